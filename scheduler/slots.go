package scheduler

import (
	"sync"

	"arbiter/internal/fail"
	"arbiter/internal/game"
)

// backlog is how many finished games may wait for the writer before play waits too.
const backlog = 256

// startSlots plays the feed on so many slots. The channel closes when all have stopped and their engines have ended.
// A slot that fails halts the run.
func (r *Runner) startSlots(source *feed, slots int) <-chan *game.Record {
	finished := make(chan *game.Record, backlog)
	var group sync.WaitGroup
	for range slots {
		group.Go(func() {
			if err := r.playSlot(source, finished); err != nil {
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

func (r *Runner) playSlot(source *feed, finished chan<- *game.Record) (err error) {
	defer fail.Recover(&err)
	table := r.arena.NewTable()
	defer table.Close()
	for {
		encounter, err := source.next()
		if encounter == nil {
			return err
		}
		for _, fixture := range encounter {
			record, err := table.Play(r.playing, fixture)
			if err != nil {
				return err
			}
			finished <- record
		}
	}
}
