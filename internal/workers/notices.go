package workers

import (
	"time"

	"arbiter/internal/tournament/progress"
)

// notices passes messages to an observer from a goroutine of its own. A terminal or a pipe that nobody reads then
// holds up no worker; it only misses some news.
type notices struct {
	observer progress.Observer
	pending  chan func()
	closing  chan struct{}
	closed   chan struct{}
}

func startNotices(observer progress.Observer) *notices {
	const backlog = 1000
	n := &notices{observer, make(chan func(), backlog), make(chan struct{}), make(chan struct{})}
	go n.serve()
	return n
}

func (n *notices) serve() {
	defer close(n.closed)
	for !closed(n.closing) || len(n.pending) > 0 {
		select {
		case tell := <-n.pending:
			tell()
		case <-n.closing:
		}
	}
}

func (n *notices) note(message string) { n.add(func() { n.observer.Note(message) }) }

func (n *notices) warn(message string) { n.add(func() { n.observer.Warn(message) }) }

func (n *notices) add(tell func()) {
	select {
	case n.pending <- tell:
	default:
	}
}

// close waits a moment for those that are pending.
func (n *notices) close() {
	close(n.closing)
	select {
	case <-n.closed:
	case <-time.After(time.Second):
	}
}
