package uci

import (
	"bytes"
	"errors"
	"os"
	"time"

	"arbiter/internal/engines/pause"
	"arbiter/internal/engines/proc"
)

const (
	// MaxLine is where a line from an engine is cut; the rest of it is dropped as it arrives.
	MaxLine     = 64 << 10
	firstBuffer = 8 << 10
)

// The ways in which an engine fails to answer. Any other error is ours.
var (
	ErrLate = errors.New("no answer in time")
	ErrGone = errors.New("the engine is gone")
)

// pipe carries lines to and from a process in bounded memory. The goroutine that plays the game
// reads it directly: a channel in between would double the cost of a move.
type pipe struct {
	process               *proc.Process
	buffer                []byte
	start, end            int  // the unread part of buffer
	dropping              bool // inside a line that was cut
	readArmed, writeArmed time.Time
	transcript            transcript
	pauses                *pause.Watch // may be nil
	asked                 time.Time    // when the current question was sent
	log                   func(mark string, data []byte)
}

func classify(err error) error {
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		return ErrLate
	case proc.IsGone(err):
		return ErrGone
	}
	return err
}

// arm makes sure that the file's timer fires no later than the deadline. Deadlines mostly move
// later, so a timer is left alone until it fires early; that saves two timer updates a move.
func arm(armed *time.Time, deadline time.Time, set func(time.Time) error) {
	if armed.IsZero() || deadline.Before(*armed) {
		*armed = deadline
		_ = set(deadline) // fails only on a closed file, which the read or write then reports
	}
}

// firedEarly tells whether an error came from a timer set for an earlier deadline, and if so disarms it.
func firedEarly(err error, armed *time.Time, deadline time.Time) bool {
	if !errors.Is(err, os.ErrDeadlineExceeded) || !armed.Before(deadline) {
		return false
	}
	*armed = time.Time{}
	return true
}

// extended moves a deadline back by as long as we stood still while the engine had the question.
func (p *pipe) extended(deadline time.Time) time.Time {
	if p.pauses == nil {
		return deadline
	}
	return deadline.Add(pause.Allowance(p.pauses.Since(p.asked)))
}

func (p *pipe) note(mark string, data []byte) {
	p.transcript.add(mark, data)
	if p.log != nil {
		p.log(mark, data)
	}
}

func (p *pipe) write(data []byte, deadline time.Time) error {
	p.note(sentMark, data)
	for until := deadline; ; {
		arm(&p.writeArmed, until, p.process.In.SetWriteDeadline)
		n, err := p.process.In.Write(data)
		if err == nil {
			return nil
		}
		data = data[n:]
		if until = p.extended(deadline); !firedEarly(err, &p.writeArmed, until) {
			return classify(err)
		}
	}
}

// line returns the next whole line that has arrived. It stays valid until the next fill.
func (p *pipe) line() ([]byte, bool) {
	for {
		unread := p.buffer[p.start:p.end]
		length := bytes.IndexByte(unread, '\n')
		switch {
		case length >= 0 && p.dropping:
			p.start, p.dropping = p.start+length+1, false
		case length >= 0:
			p.start += length + 1
			return unread[:length], true
		case p.dropping:
			p.start = p.end
			return nil, false
		case len(unread) >= MaxLine:
			p.start, p.dropping = p.end, true
			return unread, true
		default:
			return nil, false
		}
	}
}

// fill waits for more output.
func (p *pipe) fill(deadline time.Time) error {
	for until := deadline; ; {
		arm(&p.readArmed, until, p.process.Out.SetReadDeadline)
		err := p.read()
		if err == nil {
			return nil
		}
		if until = p.extended(deadline); !firedEarly(err, &p.readArmed, until) {
			return classify(err)
		}
	}
}

// read reads once, under whatever deadline the file has.
func (p *pipe) read() error {
	unread := p.buffer[p.start:p.end]
	if p.end == len(p.buffer) && len(p.buffer) < MaxLine {
		p.buffer = make([]byte, max(firstBuffer, 2*len(p.buffer)))
	}
	p.start, p.end = 0, copy(p.buffer, unread)
	n, err := p.process.Out.Read(p.buffer[p.end:])
	if n == 0 {
		return err
	}
	p.note(receivedMark, p.buffer[p.end:p.end+n])
	p.end += n
	return nil
}

// next waits for the next line.
func (p *pipe) next(deadline time.Time) ([]byte, error) {
	for {
		if line, ok := p.line(); ok {
			return line, nil
		}
		if err := p.fill(deadline); err != nil {
			return nil, err
		}
	}
}
