// Package workers spreads a run over machines through NATS.
//
// The coordinator's pool has a remote slot for each slot of a worker. A remote slot offers its encounter in a JetStream
// work queue, and waits. A worker leases the encounter, plays it on its own pool, hands the games in by request, and then
// acknowledges it. The queue is only a convenience: it is rebuilt whenever it is lost, and an encounter that is handed in
// twice is stored once.
package workers

import (
	"encoding/json"
	"errors"
	"strings"
	"time"

	"arbiter/internal/base/text"
	"arbiter/internal/pool"
	"arbiter/internal/rules/game"
)

const (
	// protocol changes whenever a message does, unless it only gains a field that may be ignored.
	protocol       = "1"
	protocolHeader = "Arbiter-Protocol"
	proofHeader    = "Arbiter-Proof"
	// refusalHeader says why a request is refused. It needs no proof, since the reason may be the token.
	refusalHeader = "Arbiter-Refusal"

	greetEvery     = time.Second
	requestTimeout = 5 * time.Second
	retryAfter     = 250 * time.Millisecond
	// mostGames keeps an encounter's results within the 1 MB that a NATS server takes by default.
	mostGames = pool.LongestEncounter
)

// The topics of requests to the coordinator, and of its one broadcast.
const (
	greetTopic  = "greet"
	resultTopic = "result"
	fileTopic   = "file"
	endTopic    = "end"
)

// message is what travels. Its kind is signed with it, so that none can pass for another.
type message interface{ kind() string }

// The kinds of message. Released workers know these words, and the names of the messages' fields.
const (
	greetingKind    = "greeting"
	answerKind      = "answer"
	jobKind         = "job"
	resultKind      = "result"
	fileRequestKind = "fileRequest"
	endingKind      = "ending"
)

func (greeting) kind() string    { return greetingKind }
func (answer) kind() string      { return answerKind }
func (job) kind() string         { return jobKind }
func (result) kind() string      { return resultKind }
func (fileRequest) kind() string { return fileRequestKind }
func (ending) kind() string      { return endingKind }

// ending tells workers that a run is over.
type ending struct{ Digest string }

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
	Stats    []byte `json:"Thoughts"`
	Nodes    []byte `json:",omitempty"`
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
	return playedGame{
		Number:   r.Number,
		Moves:    strings.Join(moves, " "),
		Stats:    game.AppendMoveStats(nil, r.Moves),
		Nodes:    game.AppendNodes(nil, r.Moves),
		Verdict:  r.Verdict,
		Started:  r.Started,
		Duration: r.Duration,
		Fault:    r.Fault,
		Voided:   r.Voided,
	}
}

func (g *playedGame) unpack() (*game.Record, error) {
	moves := strings.Fields(g.Moves)
	r := &game.Record{
		Moves:    make([]game.Move, len(moves)),
		Verdict:  g.Verdict,
		Started:  g.Started,
		Duration: g.Duration,
		Fault:    g.Fault,
		Voided:   g.Voided,
	}
	for i, move := range moves {
		r.Moves[i].Text = move
	}
	if f := r.Fault; f != nil {
		for _, evidence := range []*string{&f.Detail, &f.Move, &f.Commands, &f.Dialogue, &f.Stderr, &f.Exit} {
			*evidence = text.CleanLines(*evidence)
		}
	}
	if !game.ReadMoveStats(g.Stats, r.Moves) || !game.ReadNodes(g.Nodes, r.Moves) || g.Duration < 0 {
		return nil, errors.New("its scores and times are damaged")
	}
	return r, nil
}
