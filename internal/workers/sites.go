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
	return local.Admit(ctx, run)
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
	// played gets the games, or nil if the offer is recalled. Whoever removes the offer from the coordinator's map
	// may send, once.
	played chan []*game.Record
}

// remoteSlot stands for one slot of some worker.
type remoteSlot struct{ *Coordinator }

func (s remoteSlot) Play(ctx context.Context, e pool.Encounter) error {
	o := &offer{fixtures: e.Fixtures, played: make(chan []*game.Record, 1)}
	first := e.Fixtures[0].Number
	s.mutex.Lock()
	s.offers[first] = o
	s.mutex.Unlock()
	s.publish(job{Digest: s.digest, Fixtures: e.Fixtures})
	select {
	case records := <-o.played:
		if records == nil {
			return pool.ErrHandedBack
		}
		e.Deliver(records)
	case <-ctx.Done():
	case <-s.run.Drain:
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	delete(s.offers, first)
	return nil
}

func (remoteSlot) Close() {}
