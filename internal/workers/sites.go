package workers

import (
	"context"
	"errors"
	"fmt"
	"math"

	"arbiter/internal/pool"
)

// ownName is the coordinator's name as a worker.
const ownName = "local"

// ownSite is the coordinator's machine. Its slots play as a worker's do, under a name and with scaled clocks.
type ownSite struct{ *Coordinator }

func (s ownSite) Admit(ctx context.Context, run *pool.Run) (pool.Terms, error) {
	if !s.settings.ForQueue {
		s.SetOwnSlots(run.Placement.Slots)
	}
	slots := int(s.ownSlots.Load())
	if slots == 0 {
		run.Arena.DismissSpares()
	}
	if run.Placement.Slots == 0 {
		return pool.Terms{}, nil
	}
	factor, err := timeFactor(ctx, run.Tournament, max(1, slots), run.Note)
	if err != nil {
		return pool.Terms{}, err
	}
	local := &pool.Local{Worker: ownName, TimeFactor: factor, Shared: s.settings.ForQueue}
	terms, err := local.Admit(ctx, run)
	open := terms.Open
	terms.Open = func(number int) pool.Slot {
		s.countOwnSlots(run, +1)
		return ownSlot{open(number), s.Coordinator, run}
	}
	terms.Room = func() int {
		if run.Roster.MayPlay(ownName) {
			return math.MaxInt
		}
		return 0
	}
	return terms, err
}

// ownSlot is a local slot that the coordinator keeps count of.
type ownSlot struct {
	pool.Slot
	coordinator *Coordinator
	run         *pool.Run
}

func (s ownSlot) Play(ctx context.Context, e pool.Encounter) error {
	if s.run.Roster.IsProven(ownName) {
		e.Trust()
	}
	err := s.Slot.Play(ctx, e)
	s.coordinator.restIfOvertaken(ctx, s.run, ownName)
	return err
}

func (s ownSlot) Close() {
	s.Slot.Close()
	s.coordinator.countOwnSlots(s.run, -1)
}

// countOwnSlots also notices the end of a drain.
func (c *Coordinator) countOwnSlots(run *pool.Run, change int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	s := c.runs[run]
	if s == nil {
		return
	}
	s.ownOpen += change
	if s.ownOpen == 0 && run.Draining() && !closed(s.drained) {
		close(s.drained)
	}
}

// restIfOvertaken takes the context of a slot that has stopped playing an encounter.
func (c *Coordinator) restIfOvertaken(ctx context.Context, run *pool.Run, worker string) {
	if worker != "" && errors.Is(context.Cause(ctx), pool.ErrOvertaken) && run.Roster.Overtaken(worker) {
		c.notices.note(fmt.Sprintf("Worker %s is too slow for %s: another has played its encounter in far less time. "+
			"It sits out for a while.", worker, run.Tournament.Name))
	}
}
