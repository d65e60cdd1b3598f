package uci

import (
	"time"

	"arbiter/internal/base/text"
)

func ponderMove(afterMove []byte) string {
	keyword, rest := nextWord(afterMove)
	if string(keyword) != "ponder" {
		return ""
	}
	move, _ := nextWord(rest)
	return text.Clip(string(move), longestMove)
}

// Listen reads the engine's output in the background after a go ponder, since an engine whose pipe is full
// would stop thinking. Nothing else may use the engine until the returned function has been called.
func (e *Engine) Listen() (stop func()) {
	out, done := e.process.Out, make(chan struct{})
	_ = out.SetReadDeadline(time.Time{}) // here and below, a closed pipe is left for the next read to report
	go func() {
		defer close(done)
		for {
			if reply, answered := e.absorb(); answered {
				e.search.early = &reply
				return
			}
			if e.read() != nil {
				return
			}
		}
	}()
	return func() {
		_ = out.SetReadDeadline(time.Unix(1, 0))
		<-done
		e.readArmed = time.Time{}
	}
}

// Resume sends ponderhit or stop to an engine that ponders. Await then gets its move.
func (e *Engine) Resume(command string, deadline time.Time) error {
	e.asked = time.Now()
	return e.Send(command, deadline)
}
