package workers

import (
	"context"
	"fmt"
	"slices"
	"time"

	"arbiter/internal/pool"
	"arbiter/internal/rules/game"
)

// offer is an encounter that has been put in the queue, and has not been handed in.
type offer struct {
	served   *served
	fixtures []game.Fixture
	made     time.Time
	trust    func() // says that its holder is known to be quick
	// settled is closed under the coordinator's mutex, when a worker hands the games in or the offer is recalled.
	settled chan struct{}
	records []*game.Record // nil after a recall
}

// remoteSlot stands for one slot of some worker.
type remoteSlot struct {
	*Coordinator
	served *served
}

func (s remoteSlot) Play(ctx context.Context, e pool.Encounter) error {
	o := &offer{served: s.served, fixtures: e.Fixtures, made: time.Now(), trust: e.Trust, settled: make(chan struct{})}
	s.mutex.Lock()
	s.lastTicket++
	number := s.lastTicket
	s.offers[number] = o
	s.mutex.Unlock()
	s.publish(job{Digest: s.served.digest, Ticket: number, Fixtures: e.Fixtures})
	s.await(ctx, o)
	s.mutex.Lock()
	settled := closed(o.settled)
	holder := ""
	if !settled {
		holder = s.holderOf(number)
		delete(s.offers, number)
	}
	s.mutex.Unlock()
	switch {
	case !settled:
		s.restIfOvertaken(ctx, s.served.run, holder)
	case o.records == nil:
		return pool.ErrHandedBack
	default:
		e.Deliver(o.records)
	}
	return nil
}

// await returns when the offer is settled, or is no longer needed. A drain does not wait for workers, but takes what
// they hand in while this machine's games finish.
func (s remoteSlot) await(ctx context.Context, o *offer) {
	select {
	case <-o.settled:
		return
	case <-ctx.Done():
		return
	case <-s.served.run.Drain:
	}
	s.countOwnSlots(s.served.run, 0) // there may be none to wait for
	select {
	case <-o.settled:
	case <-ctx.Done():
	case <-s.served.drained:
	}
}

func (remoteSlot) Close() {}

// holderOf is empty if no worker has said that it plays the offer. The mutex must be held.
func (c *Coordinator) holderOf(number ticket) string {
	for _, w := range c.workers {
		if slices.Contains(w.Holds, number) {
			return w.name
		}
	}
	return ""
}

// settle ends an offer, if it is still open. With no records, its encounter goes back to the pool.
// The mutex must be held.
func (c *Coordinator) settle(number ticket, records []*game.Record) {
	if o := c.offers[number]; o != nil {
		delete(c.offers, number)
		o.records = records
		close(o.settled)
	}
}

// recallUnheld takes back the offers that nobody plays: their worker has gone, or the queue has lost them.
// The mutex must be held.
func (c *Coordinator) recallUnheld() {
	held := map[ticket]bool{}
	for _, w := range c.workers {
		for _, number := range w.Holds {
			held[number] = true
		}
	}
	for number, o := range c.offers {
		if !held[number] && time.Since(o.made) > unheldFor {
			c.settle(number, nil)
		}
	}
}

// receive takes an encounter that is on offer. Any other is stale: it has been played, or has been offered anew.
func (c *Coordinator) receive(r result) (answer, error) {
	c.mutex.Lock()
	o := c.offers[r.Ticket]
	if o != nil {
		o.served.reviews.Add(1)
		defer o.served.reviews.Done()
	}
	r.Worker = cleanName(r.Worker)
	if w := c.workers[r.ID]; w != nil && w.name != "" {
		r.Worker = w.name
	}
	c.mutex.Unlock()
	if o == nil {
		return answer{}, nil
	}
	var records []*game.Record
	var err error
	if run := o.served.run; !run.Roster.IsBarred(r.Worker) {
		records, err = review(run, o.fixtures, r)
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.settle(r.Ticket, records)
	if err != nil {
		return answer{}, fmt.Errorf("%s handed in a corrupt result: %w", r.Worker, err)
	}
	return answer{}, nil
}

func review(run *pool.Run, fixtures []game.Fixture, r result) (records []*game.Record, err error) {
	scaledUnasked := r.TimeFactor != 1 && run.Tournament.ReferenceSpeed == 0
	if r.TimeFactor < leastFactor || r.TimeFactor > mostFactor || scaledUnasked {
		return nil, fmt.Errorf("its clocks were multiplied by %g", r.TimeFactor)
	}
	for _, played := range r.Games {
		if len(fixtures) == 0 || played.Number != fixtures[0].Number {
			return nil, fmt.Errorf("game %d is not the encounter's next", played.Number)
		}
		record, err := played.unpack()
		if err == nil {
			err = run.Arena.Review(fixtures[0], record)
		}
		if err != nil {
			return nil, fmt.Errorf("game %d: %w", played.Number, err)
		}
		record.Worker = r.Worker
		record.TimeFactor = r.TimeFactor
		records = append(records, record)
		if !record.Voided {
			fixtures = fixtures[1:]
		}
	}
	if len(fixtures) > 0 {
		return nil, fmt.Errorf("game %d is missing", fixtures[0].Number)
	}
	return records, nil
}
