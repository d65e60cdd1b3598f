package scheduler

import (
	"sync"
	"time"

	"arbiter/arena"
	"arbiter/internal/fail"
	"arbiter/internal/game"
)

// backlog is how many finished games may wait for the writer before play waits too.
const backlog = 256

// startSlots plays the feed. The channel closes when all slots have stopped and their engines have ended.
// A slot that fails halts the run.
func (r *Runner) startSlots(source *feed) <-chan *game.Record {
	finished := make(chan *game.Record, backlog)
	var group sync.WaitGroup
	for slot := range r.seating.slots {
		group.Go(func() {
			table := r.arena.NewTable(r.seating.cpusOf(slot))
			defer table.Close()
			if err := r.playSlot(table, source, finished); err != nil {
				r.halt(err)
			}
		})
	}
	go func() {
		group.Wait()
		close(finished)
	}()
	return finished
}

func (r *Runner) playSlot(table *arena.Table, source *feed, finished chan<- *game.Record) (err error) {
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
			if finished <- record; !record.Voided {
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
