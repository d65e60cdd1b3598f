package conduct

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"arbiter/internal/engines/player"
	"arbiter/internal/rules/chess"
)

// progress is what an engine has said of its search. Zero means that it has not said.
type progress struct{ depth, nodes int64 }

// search is one go, followed to its bestmove.
type search struct {
	*interview
	progress
	board    chess.Position
	asked    time.Time
	took     time.Duration // until the bestmove, less the time for which we stood still
	answered bool
	readyok  bool
}

// begin sets up a position and starts a search.
func (s *interview) begin(p position, limits string) (*search, error) {
	if err := s.withinBudget(); err != nil {
		return nil, err
	}
	board, err := p.board()
	if err != nil {
		panic(err) // the positions are constants
	}
	s.sent, s.received = p.command(), ""
	if err := s.ready(p.command()+"\n", s.patience); err != nil {
		return nil, err
	}
	return &search{interview: s, board: board, asked: time.Now()}, s.send("go " + limits)
}

// ask runs a search that must end by itself within the time allowed, and some patience.
func (s *interview) ask(p position, limits string, allowed time.Duration) (*search, error) {
	q, err := s.begin(p, limits)
	if err != nil {
		return nil, err
	}
	return q, q.finish(allowed + s.patience)
}

// follow reads until the bestmove comes, the time is up or enough, which may be nil, says so.
// It fails if the engine dies or names an illegal move.
func (q *search) follow(limit time.Duration, enough func() bool) error {
	deadline := time.Now().Add(limit)
	for !q.answered && (enough == nil || !enough()) {
		line, err := q.engine.ReadLine(deadline)
		if errors.Is(err, player.ErrLate) {
			return nil
		}
		if err != nil {
			return q.explain(err)
		}
		if err := q.hear(strings.Fields(line)); err != nil {
			return err
		}
	}
	return nil
}

// finish wants exactly one bestmove within the limit.
func (q *search) finish(limit time.Duration) error {
	if err := q.follow(limit, nil); err != nil {
		return err
	}
	if !q.answered {
		return fmt.Errorf("no bestmove came within %v", limit)
	}
	return q.ready("", q.patience)
}

func (q *search) stop() error {
	if err := q.send("stop"); err != nil {
		return err
	}
	return q.finish(q.patience)
}

func (q *search) hear(words []string) error {
	if len(words) == 0 {
		return nil
	}
	switch words[0] {
	case "readyok":
		q.readyok = true
	case "info":
		q.received = strings.Join(words, " ")
		return legalLine(q.board, q.read(words[1:]))
	case "bestmove":
		q.answered, q.took = true, max(0, time.Since(q.asked)-q.pauses.Since(q.asked))
		q.received = strings.Join(words, " ")
		return legalAnswer(q.board, words[1:])
	}
	return nil
}

// read takes in the words after "info", and returns their variation.
func (p *progress) read(words []string) (variation []string) {
	if at := slices.Index(words, "string"); at >= 0 {
		words = words[:at]
	}
	number := func(field string) int64 {
		at := slices.Index(words, field) + 1
		if at == 0 || at == len(words) {
			return 0
		}
		if n, err := strconv.ParseInt(words[at], 10, 64); err == nil {
			return n
		}
		return 0
	}
	p.nodes = max(p.nodes, number("nodes"))
	at := slices.Index(words, "pv")
	// A bare depth may announce an iteration that is never searched.
	if at >= 0 || slices.Contains(words, "score") {
		p.depth = max(p.depth, number("depth"))
	}
	if at < 0 {
		return nil
	}
	variation = words[at+1:]
	if end := slices.IndexFunc(variation, endsVariation); end >= 0 {
		return variation[:end]
	}
	return variation
}

// endsVariation tells a null move, or the name of another field, from a move.
func endsVariation(word string) bool {
	return word == "0000" || !strings.ContainsAny(word, "12345678")
}

func legalLine(board chess.Position, variation []string) error {
	for i, word := range variation {
		move, err := board.ParseUCI(word)
		if err != nil {
			return fmt.Errorf("move %d of the variation, %.20q, is illegal in %s", i+1, word, board.FEN())
		}
		board.Make(move)
	}
	return nil
}

// legalAnswer judges the words after "bestmove".
func legalAnswer(board chess.Position, words []string) error {
	if len(words) == 0 {
		return errors.New("bestmove names no move")
	}
	if _, err := board.ParseUCI(words[0]); err != nil {
		return fmt.Errorf("bestmove %.20q is not a legal move in %s", words[0], board.FEN())
	}
	return nil
}
