package workers

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"arbiter/internal/base/text"
	"arbiter/internal/rules/game"
)

// result is a played encounter, with any voided attempts.
type result struct {
	Ticket     ticket
	ID, Worker string
	TimeFactor float64
	Games      []playedGame
}

// playedGame is what cannot be worked out from the fixture.
type playedGame struct {
	Number   int
	Moves    string `json:"-"`
	Stats    []byte `json:"-"`
	Nodes    []byte `json:"-"`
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
	r := &game.Record{
		Moves:    make([]game.Move, 0, strings.Count(g.Moves, " ")+1),
		Verdict:  g.Verdict,
		Started:  g.Started,
		Duration: g.Duration,
		Fault:    g.Fault,
		Voided:   g.Voided,
	}
	for move := range strings.FieldsSeq(g.Moves) {
		r.Moves = append(r.Moves, game.Move{Text: move})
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

// MarshalBinary writes a line of JSON, and then each game's moves and figures with their lengths.
// Inside the JSON they would cost a coordinator as much to read as to referee.
func (r result) MarshalBinary() ([]byte, error) {
	head, err := json.Marshal(r)
	parts := [][]byte{head, []byte("\n")}
	for _, g := range r.Games {
		for _, part := range [][]byte{[]byte(g.Moves), g.Stats, g.Nodes} {
			parts = append(parts, binary.AppendUvarint(nil, uint64(len(part))), part)
		}
	}
	return bytes.Join(parts, nil), err
}

// UnmarshalBinary keeps parts of the data.
func (r *result) UnmarshalBinary(data []byte) error {
	head, rest, _ := bytes.Cut(data, []byte("\n"))
	if err := json.Unmarshal(head, r); err != nil {
		return err
	}
	for i := range r.Games {
		g := &r.Games[i]
		var moves []byte
		for _, part := range []*[]byte{&moves, &g.Stats, &g.Nodes} {
			length, size := binary.Uvarint(rest)
			if size <= 0 || length > uint64(len(rest)-size) {
				return errors.New("the result is cut short")
			}
			*part = rest[size:][:length]
			rest = rest[size:][length:]
		}
		g.Moves = string(moves)
	}
	return nil
}
