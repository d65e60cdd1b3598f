// Package workers spreads a run over machines through NATS.
//
// The coordinator keeps a JetStream work queue stocked with encounters. A worker leases one, plays it, hands the games in
// by request, and then acknowledges it. The queue is only a convenience: it is rebuilt from the database whenever it is lost,
// and an encounter that is handed in twice is stored once.
package workers

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"time"

	"github.com/nats-io/nats.go"

	"arbiter/internal/base/text"
	"arbiter/internal/engines/proc"
	"arbiter/internal/rules/game"
)

const (
	// protocol changes whenever a message does.
	protocol       = "1"
	protocolHeader = "Arbiter-Protocol"
	proofHeader    = "Arbiter-Proof"
	// refusalHeader says why a request is refused. It needs no proof, since the reason may be the token.
	refusalHeader = "Arbiter-Refusal"

	greetEvery     = time.Second
	requestTimeout = 5 * time.Second
	retryAfter     = 250 * time.Millisecond
	// mostGames keeps an encounter's results within the 1 MB that a NATS server takes by default.
	mostGames = 100
)

// The topics of requests to the coordinator, and of its one broadcast.
const (
	greetTopic  = "greet"
	resultTopic = "result"
	fileTopic   = "file"
	endTopic    = "end"
)

// greeting is a worker's sign of life.
type greeting struct {
	ID, Name string
	Slots    int
	Knows    string // the digest of the manifest that it has
	Leaving  string // why it is leaving, if it is
}

// answer is the coordinator's reply to any request.
type answer struct {
	Digest   string
	Manifest json.RawMessage `json:",omitempty"` // if the worker does not know it
}

// job is an encounter in the queue.
type job struct {
	Digest   string
	Fixtures []game.Fixture
}

// result is a played encounter, with any voided attempts.
type result struct {
	Digest, Worker string
	First          int // the number of its first game
	TimeFactor     float64
	Games          []playedGame
}

// playedGame is what cannot be worked out from the fixture.
type playedGame struct {
	Number   int
	Moves    string
	Thoughts []byte
	Verdict  game.Verdict
	Started  time.Time
	Duration time.Duration
	Fault    *game.Fault
	Voided   bool
}

func pack(r *game.Record) playedGame {
	moves := make([]string, len(r.Moves))
	for i := range r.Moves {
		moves[i] = r.Moves[i].Text
	}
	return playedGame{r.Number, strings.Join(moves, " "), game.AppendMoveStats(nil, r.Moves), r.Verdict, r.Started, r.Duration, r.Fault, r.Voided}
}

func (g *playedGame) unpack() (*game.Record, error) {
	moves := strings.Fields(g.Moves)
	r := &game.Record{Moves: make([]game.Move, len(moves)), Verdict: g.Verdict, Started: g.Started, Duration: g.Duration, Fault: g.Fault, Voided: g.Voided}
	for i, move := range moves {
		r.Moves[i].Text = move
	}
	if f := r.Fault; f != nil {
		for _, evidence := range []*string{&f.Detail, &f.Move, &f.Commands, &f.Dialogue, &f.Stderr, &f.Exit} {
			*evidence = text.CleanLines(*evidence)
		}
	}
	if !game.ReadMoveStats(g.Thoughts, r.Moves) || g.Duration < 0 {
		return nil, errors.New("its scores and times are damaged")
	}
	return r, nil
}

var errWrongToken = errors.New("the token is wrong; use the coordinator's, in " + proc.TokenVariable + " or --token-file")

// channel is a connection on which every message proves the token. A NATS server that we did not start may let anyone in.
type channel struct {
	*nats.Conn
	queue, token string
}

func (c channel) subject(topic string) string { return "arbiter." + c.queue + "." + topic }

// proof covers the kind of message, so that none can pass for another.
func (c channel) proof(kind string, data []byte) string {
	mac := hmac.New(sha256.New, []byte(c.token))
	mac.Write([]byte(c.queue + " " + kind + " "))
	mac.Write(data)
	return hex.EncodeToString(mac.Sum(nil))
}

func (c channel) seal(subject string, value any) *nats.Msg {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // only our own plain types come here
	}
	kind := reflect.TypeOf(value).Name()
	return &nats.Msg{Subject: subject, Data: data, Header: nats.Header{protocolHeader: {protocol}, proofHeader: {c.proof(kind, data)}}}
}

func open[T any](c channel, header nats.Header, data []byte) (value T, err error) {
	switch theirs := header.Get(protocolHeader); {
	case header.Get(refusalHeader) != "":
		return value, errors.New(text.Clean(header.Get(refusalHeader)))
	case theirs != protocol:
		return value, fmt.Errorf("one side speaks protocol version %.20q and the other %q; use the same release of Arbiter on both", theirs, protocol)
	case !hmac.Equal([]byte(header.Get(proofHeader)), []byte(c.proof(reflect.TypeFor[T]().Name(), data))):
		return value, errWrongToken
	}
	return value, json.Unmarshal(data, &value)
}

// refusal is a no that asking again will not change.
type refusal struct{ error }

func (r refusal) Unwrap() error { return r.error }

func isRefusal(err error) bool { return errors.As(err, new(refusal)) }

// ask sends a request once. An error that is no refusal means that nobody answered.
func (c channel) ask(ctx context.Context, topic string, request any, patience time.Duration) (answer, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	reply, err := c.RequestMsgWithContext(ctx, c.seal(c.subject(topic), request))
	if errors.Is(err, nats.ErrMaxPayload) {
		return answer{}, refusal{errors.New("a result is too large for the NATS server; raise its max_payload")}
	} else if err != nil {
		return answer{}, err
	}
	a, err := open[answer](c, reply.Header, reply.Data)
	if err != nil {
		return a, refusal{fmt.Errorf("refused by the coordinator: %w", err)}
	}
	return a, nil
}

// rest tells whether the context outlasts a pause.
func rest(ctx context.Context, pause time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(pause):
		return true
	}
}
