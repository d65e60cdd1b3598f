package scheduler

import (
	"context"
	"sync"
	"time"

	"arbiter/internal/base/fail"
	"arbiter/internal/dispatch"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/progress"
)

// backlog is how many deliveries of games may wait for the writer before play waits too.
const backlog = 256

// startSlots plays the feed. The channel closes when all slots have stopped and their engines have ended.
// A slot that fails halts the run.
func (r *Runner) startSlots(source *feed, outline progress.Outline) <-chan []*game.Record {
	finished := make(chan []*game.Record, backlog)
	var group sync.WaitGroup
	start := func(play func() error) {
		group.Go(func() {
			if err := play(); err != nil {
				r.halt(err)
			}
		})
	}
	if r.options.Dispatch != nil {
		start(func() (err error) {
			defer fail.Recover(&err)
			return r.options.Dispatch(r.playing, dispatch.Work{
				Tournament: r.tournament, Key: outline.Run.Key, Arena: r.arena, Seating: r.seating, Drain: r.options.Drain,
				Next:    func(ctx context.Context) ([]game.Fixture, error) { return source.next(ctx, r.options.Drain) },
				Deliver: func(records []*game.Record) { finished <- records },
			})
		})
	}
	for slot := 0; slot < r.seating.Slots && r.options.Dispatch == nil; slot++ {
		start(func() error { return r.playSlot(slot, source, finished) })
	}
	go func() {
		group.Wait()
		close(finished)
	}()
	return finished
}

func (r *Runner) playSlot(slot int, source *feed, finished chan<- []*game.Record) (err error) {
	table := r.arena.NewSlot(r.seating.CPUsOf(slot))
	defer table.Close()
	defer func() {
		if err != nil {
			r.halt(err) // at once, since closing the table takes time
		}
	}()
	defer fail.Recover(&err)
	for {
		encounter, err := source.next(r.playing, r.options.Drain)
		if encounter == nil {
			return err
		}
		for len(encounter) > 0 {
			if r.draining() || r.playing.Err() != nil {
				return nil
			}
			record, err := table.Play(r.playing, encounter[0])
			if err != nil {
				return err
			}
			if finished <- []*game.Record{record}; !record.Voided {
				encounter = encounter[1:]
			}
			r.rest()
		}
	}
}

// rest passes the time between a slot's games.
func (r *Runner) rest() {
	if r.shown != nil {
		select {
		case <-r.shown:
		case <-r.playing.Done():
		}
	}
	if r.tournament.Wait > 0 {
		select {
		case <-time.After(r.tournament.Wait):
		case <-r.playing.Done():
		}
	}
}

func (r *Runner) draining() bool {
	select {
	case <-r.options.Drain:
		return true
	default:
		return false
	}
}
