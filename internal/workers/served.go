package workers

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"arbiter/internal/pool"
)

// served is a run while it is in a coordinator's pool.
type served struct {
	run      *pool.Run
	digest   string
	manifest json.RawMessage
	room     atomic.Int32   // the slots of the workers that play it
	reviews  sync.WaitGroup // of results, which need its arena

	// The coordinator's mutex guards these.
	owner    int64
	wantedAt time.Time // when it last had an encounter for a further slot; zero once it has handed out its last
	ownOpen  int       // how many of this machine's slots are open for it
	deserted bool      // nobody can play it, and that has been said
	// drained closes when a drain has let this machine's games finish.
	drained chan struct{}
}

func digestOf(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// remoteSite is all the workers. It has as many slots as they have together.
type remoteSite struct{ *Coordinator }

func (site remoteSite) Admit(ctx context.Context, run *pool.Run) (pool.Terms, error) {
	c := site.Coordinator
	s, err := c.newServed(run)
	if s == nil {
		return pool.Terms{}, err
	}
	if err := c.ensure(ctx, s.digest); isRefusal(err) {
		return pool.Terms{}, fmt.Errorf("making the queue in NATS: %w", err)
	}
	c.mutex.Lock()
	c.runs[run] = s
	c.mutex.Unlock()
	var keeping sync.WaitGroup
	keeping.Go(func() { c.keepQueue(ctx, s) })
	return pool.Terms{
		MostSlots:    math.MaxInt,
		Room:         func() int { return int(s.room.Load()) },
		ManyMachines: true,
		Whole:        true,
		Open:         func(int) pool.Slot { return remoteSlot{c, s} },
		Leave: func() {
			keeping.Wait()
			c.leave(s)
		},
	}, nil
}

// newServed is nil for a run that has not been described, and so is played here alone.
func (c *Coordinator) newServed(run *pool.Run) (*served, error) {
	c.mutex.Lock()
	d := c.described[run.Tournament]
	c.mutex.Unlock()
	if d == nil {
		return nil, nil
	}
	m := *d.manifest
	m.Key = run.Key
	m.Tables = run.Arena.Tablebases()
	encoded, err := json.Marshal(m)
	if err != nil {
		return nil, err
	}
	return &served{run: run, digest: digestOf(encoded), manifest: encoded, drained: make(chan struct{})}, nil
}

// keepQueue makes the run's queue again whenever a server has lost it.
func (c *Coordinator) keepQueue(ctx context.Context, s *served) {
	const worthSaying = 3 // failures in a row; an election in a cluster causes fewer
	failures := 0
	for rest(ctx, greetEvery) {
		err := c.ensure(ctx, s.digest)
		if err == nil {
			failures = 0
			continue
		}
		if failures++; failures == worthSaying && ctx.Err() == nil {
			c.notices.warn(fmt.Sprintf("the NATS server does not serve the queue (%v); the workers go on when it does", err))
		}
	}
}

func (c *Coordinator) leave(s *served) {
	c.mutex.Lock()
	delete(c.runs, s.run)
	c.line = slices.DeleteFunc(c.line, func(other *served) bool { return other == s })
	for _, w := range c.workers {
		if w.assigned == s {
			w.assigned = nil
		}
	}
	c.mutex.Unlock()
	c.callWorkers()
	s.reviews.Wait()
	c.removeConsumer(s.digest)
}
