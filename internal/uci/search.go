package uci

import (
	"time"

	"arbiter/internal/text"
)

const longestMove = 80

// Reply is an engine's answer to go.
type Reply struct {
	Move string // whatever followed bestmove; the referee judges it
	Info
}

// search is the state of the question that the engine is working on.
type search struct {
	request []byte
	fenced  bool // readyok has come, so what follows answers this question
	info    Info
	unread  [][]byte // info lines of the current read, not yet parsed
}

// Go asks for a move. The position and go lines come without their line ends.
//
// An isready goes between them, in the same write. All output before its readyok is left from earlier
// questions and is discarded, which costs a third of a separate round trip.
func (e *Engine) Go(position, limits []byte, deadline time.Time) error {
	s := &e.search
	s.fenced, s.info, e.asked = false, Info{}, time.Now()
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
	for {
		move, answered := e.scan()
		e.search.info.latest(e.search.unread)
		if answered {
			return Reply{Move: move, Info: e.search.info}, nil
		}
		if err := e.fill(deadline); err != nil {
			return Reply{}, err
		}
	}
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
				s.unread = append(s.unread, rest)
			}
		case "bestmove":
			if s.fenced {
				word, _ = nextWord(rest)
				return text.Clip(string(word), longestMove), true
			}
			e.StaleMoves++
		}
	}
	return "", false
}
