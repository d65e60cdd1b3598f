package workers

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"sync"
	"time"

	"arbiter/internal/pool"
	"arbiter/internal/rules/game"
)

// ownName is the coordinator's name as a worker.
const ownName = "local"

// ownSite is the coordinator's machine. Its slots play as a worker's do, under a name and with scaled clocks.
type ownSite struct{ *Coordinator }

func (s ownSite) Admit(ctx context.Context, run *pool.Run) (pool.Terms, error) {
	slots := run.Placement.Slots
	if slots == 0 {
		return pool.Terms{}, nil
	}
	factor, err := timeFactor(run.Tournament.ReferenceSpeed, slots)
	if err != nil {
		return pool.Terms{}, err
	}
	s.pool.Resize(s, slots)
	local := &pool.Local{Worker: ownName, TimeFactor: factor}
	terms, err := local.Admit(ctx, run)
	open := terms.Open
	terms.Open = func(number int) pool.Slot {
		s.countOwnSlots(+1)
		return ownSlot{open(number), s.Coordinator}
	}
	return terms, err
}

// ownSlot is a local slot that the coordinator keeps count of.
type ownSlot struct {
	pool.Slot
	coordinator *Coordinator
}

func (s ownSlot) Close() {
	s.Slot.Close()
	s.coordinator.countOwnSlots(-1)
}

// countOwnSlots also notices the end of a drain.
func (c *Coordinator) countOwnSlots(change int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.ownSlots += change
	if c.ownSlots == 0 && c.run.Draining() && !closed(c.drained) {
		close(c.drained)
	}
}

// remoteSite is all the workers. It has as many slots as they have together.
type remoteSite struct{ *Coordinator }

func (s remoteSite) Admit(ctx context.Context, run *pool.Run) (terms pool.Terms, err error) {
	c := s.Coordinator
	c.run = run
	c.manifest.Key = run.Key
	c.manifest.Tables = run.Arena.Tablebases()
	if c.description, err = json.Marshal(c.manifest); err != nil {
		return terms, err
	}
	c.digest = digestOf(c.description)
	c.began = time.Now()
	if _, err := c.ensure(ctx, c.manifest.Lease); err != nil {
		return terms, fmt.Errorf("making the queue in NATS: %w", err)
	}
	if err := c.listen(ctx); err != nil {
		c.stop()
		return terms, err
	}
	var supervising sync.WaitGroup
	supervising.Go(func() { c.supervise(ctx) })
	return pool.Terms{
		MostSlots: math.MaxInt,
		Whole:     true,
		Open:      func(int) pool.Slot { return remoteSlot{c} },
		Leave: func() {
			supervising.Wait()
			c.stop()
		},
	}, nil
}

func (c *Coordinator) stop() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.stopped = true
}

// countSlots makes the pool follow the workers that are present. The mutex must be held.
func (c *Coordinator) countSlots() {
	if c.stopped {
		return
	}
	c.remoteSlots = 0
	for _, w := range c.workers {
		c.remoteSlots += w.Slots
	}
	c.pool.Resize(remoteSite{c}, c.remoteSlots)
}

// offer is an encounter that waits for a worker.
type offer struct {
	fixtures []game.Fixture
	// settled is closed under the coordinator's mutex, when a worker hands the games in or the offer is recalled.
	settled chan struct{}
	records []*game.Record // nil after a recall
}

// remoteSlot stands for one slot of some worker.
type remoteSlot struct{ *Coordinator }

func (s remoteSlot) Play(ctx context.Context, e pool.Encounter) error {
	o := &offer{fixtures: e.Fixtures, settled: make(chan struct{})}
	first := e.Fixtures[0].Number
	s.mutex.Lock()
	s.offers[first] = o
	s.mutex.Unlock()
	s.publish(job{Digest: s.digest, Fixtures: e.Fixtures})
	s.await(ctx, o)
	s.mutex.Lock()
	settled := closed(o.settled)
	delete(s.offers, first)
	s.mutex.Unlock()
	switch {
	case !settled:
	case o.records == nil:
		return pool.ErrHandedBack
	default:
		e.Deliver(o.records)
	}
	return nil
}

// await returns when the offer is settled, or the run ends. A drain does not wait for workers, but takes what they
// hand in while this machine's games finish.
func (s remoteSlot) await(ctx context.Context, o *offer) {
	select {
	case <-o.settled:
		return
	case <-ctx.Done():
		return
	case <-s.run.Drain:
	}
	s.countOwnSlots(0) // there may be none to wait for
	select {
	case <-o.settled:
	case <-ctx.Done():
	case <-s.drained:
	}
}

func (remoteSlot) Close() {}
