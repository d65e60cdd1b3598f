package pool

import (
	"context"
	"time"

	"arbiter/arena"
	"arbiter/internal/rules/game"
)

// Local is the site of this machine's own slots.
type Local struct {
	// Worker is this machine's name in a run that is spread over several; else empty. A worker plays each encounter
	// to its end and delivers its games together, so that no pair is shared between machines.
	Worker string
	// TimeFactor multiplies the clocks; 0 leaves them.
	TimeFactor float64
}

// Admit gives the run as many slots as its placement has room for.
func (l *Local) Admit(_ context.Context, run *Run) (Terms, error) {
	open := func(number int) Slot {
		return &localSlot{site: l, run: run, arena: run.Arena.NewSlot(run.Placement.CPUsOf(number))}
	}
	return Terms{MostSlots: run.Placement.Slots, Whole: l.whole(), Open: open}, nil
}

func (l *Local) whole() bool { return l.Worker != "" }

type localSlot struct {
	site  *Local
	run   *Run
	arena *arena.Slot
}

func (s *localSlot) Play(ctx context.Context, e Encounter) error {
	var records []*game.Record
	for left := e.Fixtures; len(left) > 0; {
		if ctx.Err() != nil || s.run.Draining() && !s.site.whole() {
			return nil
		}
		fixture := left[0]
		fixture.TimeFactor = s.site.TimeFactor
		record, err := s.arena.Play(ctx, fixture)
		if err != nil {
			return err
		}
		record.Worker = s.site.Worker
		records = append(records, record)
		if !record.Voided {
			left = left[1:]
		}
		if len(left) == 0 || !s.site.whole() {
			e.Deliver(records)
			records = nil
		}
		s.rest(ctx)
	}
	return nil
}

// rest passes the time that the tournament wants between a slot's games.
func (s *localSlot) rest(ctx context.Context) {
	if s.run.Tournament.Wait == 0 {
		return
	}
	select {
	case <-time.After(s.run.Tournament.Wait):
	case <-ctx.Done():
	}
}

func (s *localSlot) Close() { s.arena.Close() }
