package uci

import "time"

// Line waits for the next line of output, for a caller that judges the dialogue itself.
// After ErrLate it may be called again.
func (e *Engine) Line(deadline time.Time) (string, error) {
	line, err := e.next(deadline)
	return string(line), err
}
