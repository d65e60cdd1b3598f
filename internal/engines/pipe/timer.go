package pipe

import (
	"errors"
	"os"
	"time"
)

// timer is a file's read or write deadline. Deadlines mostly move later, so it is left alone until it fires early;
// that saves four timer updates a move.
type timer struct {
	// set fails only on a closed file, which the next read or write reports.
	set   func(time.Time) error
	armed time.Time // zero if it is not known to be set
}

// arm makes sure that the timer fires no later than the deadline.
func (t *timer) arm(deadline time.Time) {
	if t.armed.IsZero() || deadline.Before(t.armed) {
		t.armed = deadline
		_ = t.set(deadline)
	}
}

// firedEarly tells whether an error came from a setting for an earlier deadline. Then the caller should try again.
func (t *timer) firedEarly(err error, deadline time.Time) bool {
	if !errors.Is(err, os.ErrDeadlineExceeded) || !t.armed.Before(deadline) {
		return false
	}
	t.armed = time.Time{}
	return true
}

func (t *timer) disarm() {
	t.armed = time.Time{}
	_ = t.set(time.Time{})
}

// fire ends a wait of another goroutine.
func (t *timer) fire() { _ = t.set(time.Unix(1, 0)) }
