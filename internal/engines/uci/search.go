package uci

import (
	"bytes"
	"slices"
	"time"

	"arbiter/internal/base/text"
)

const longestMove = 80

// Reply is an engine's answer to go.
type Reply struct {
	Move   string // whatever followed bestmove; the referee judges it
	Ponder string // the answer that the engine expects, if it named one
	Info
}

// search is the state of the question that the engine is working on.
type search struct {
	request   []byte
	fenced    bool // readyok has come, so what follows answers this question
	info      Info
	unread    [][]byte // info lines of the current read, not yet parsed
	kept      []string // with KeepInfo, the info lines since the question
	keptBytes int
	ponder    string
	early     *Reply // an answer that came while the engine should have been pondering
}

// Go asks for a move. The position and go lines come without their line ends.
//
// An isready goes between them, in the same write. All output before its readyok is left from earlier
// questions and is discarded, which costs a third of a separate round trip.
func (e *Engine) Go(position, limits []byte, deadline time.Time) error {
	s := &e.search
	s.fenced, s.info, s.early, e.asked = false, Info{}, nil, time.Now()
	s.kept, s.keptBytes = s.kept[:0], 0
	s.request = append(append(s.request[:0], position...), "\nisready\n"...)
	s.request = append(append(s.request, limits...), '\n')
	return e.write(s.request, deadline)
}

// Send writes whole lines, such as stop, during a search.
func (e *Engine) Send(commands string, deadline time.Time) error {
	return e.write([]byte(commands), deadline)
}

// Await waits for the move. After ErrLate it may be called again.
func (e *Engine) Await(deadline time.Time) (Reply, error) {
	if early := e.search.early; early != nil {
		e.search.early = nil
		return *early, nil
	}
	for {
		if reply, answered := e.absorb(); answered {
			return reply, nil
		}
		if err := e.fill(deadline); err != nil {
			return Reply{}, err
		}
	}
}

// absorb takes in the lines that have arrived.
func (e *Engine) absorb() (Reply, bool) {
	move, answered := e.scan()
	s := &e.search
	s.info.latest(s.unread, e.TakeBounds)
	return Reply{Move: move, Ponder: s.ponder, Info: s.info}, answered
}

// InfoLines are those of the last search, if KeepInfo is set. They stay valid until the next.
func (e *Engine) InfoLines() []string { return e.search.kept }

// keep drops the older half of the lines when they grow too many.
func (s *search) keep(line []byte) {
	const mostBytes = 2 << 20
	if s.keptBytes += len(line); s.keptBytes > mostBytes {
		s.kept, s.keptBytes = slices.Delete(s.kept, 0, len(s.kept)/2), mostBytes/2
	}
	s.kept = append(s.kept, string(bytes.TrimSpace(line)))
}

// scan sorts the lines that have arrived, up to the answer.
func (e *Engine) scan() (move string, answered bool) {
	s := &e.search
	s.unread = s.unread[:0]
	for line, ok := e.line(); ok; line, ok = e.line() {
		switch word, rest := nextWord(line); string(word) {
		case "readyok":
			s.fenced = true
		case "info":
			if s.fenced {
				if s.unread = append(s.unread, rest); e.KeepInfo {
					s.keep(line)
				}
			}
		case "bestmove":
			if s.fenced {
				word, rest = nextWord(rest)
				if s.ponder = ""; e.Ponders {
					s.ponder = ponderMove(rest)
				}
				return text.Clip(string(word), longestMove), true
			}
			e.StaleMoves++
		}
	}
	return "", false
}
