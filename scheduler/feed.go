package scheduler

import (
	"errors"
	"fmt"
	"sync"

	"arbiter/internal/base/text"
	"arbiter/internal/formats/book"
	"arbiter/internal/pool"
	"arbiter/internal/rules/game"
	"arbiter/scheduler/internal/plan"
)

// feed is a run's plan as the pool sees it: the games that are still to be played, with their openings.
// It is safe for concurrent use.
type feed struct {
	mutex   sync.Mutex
	plan    plan.Plan
	book    *book.Book
	dealer  dealer
	seed    uint64
	done    game.Set // games that are not to be played, since they have been
	warn    func(string)
	out     int // games that have been handed out, and have not come back
	wrapped bool
	waiting bool          // the plan needs results to go on
	news    chan struct{} // tells the pool that it may have had them
}

// next returns the next games of an encounter, as [pool.Run.Next] does.
func (f *feed) next() ([]game.Fixture, error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for {
		var games []plan.Game
		games, f.waiting = f.plan.Next(pool.LongestEncounter)
		if f.waiting {
			return nil, nil
		}
		if len(games) == 0 {
			return nil, pool.ErrNoMore
		}
		fixtures, err := f.withOpenings(games)
		if len(fixtures) > 0 || err != nil {
			f.out += len(fixtures)
			return fixtures, err
		}
	}
}

// learn takes in a committed result.
func (f *feed) learn(o game.Outcome) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.done.Add(o.Number)
	f.plan.Learn(o)
	if f.waiting {
		select {
		case f.news <- struct{}{}:
		default: // the pool has yet to hear the last
		}
	}
}

// returned takes note of games that have been played, whether or not they are stored yet.
func (f *feed) returned(records []*game.Record) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for _, record := range records {
		if !record.Voided {
			f.out--
		}
	}
}

// isStuck tells whether the plan waits for results while no game is being played.
func (f *feed) isStuck() bool {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.waiting && f.out == 0
}

// skip leaves out games whose results are kept elsewhere.
func (f *feed) skip(numbers game.Set) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for number := range numbers.All() {
		f.done.Add(number)
	}
}

// finished tells whether the plan has an end, and each of its games has been played.
func (f *feed) finished() bool {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	length := f.plan.Length()
	for number := length; number > 0; number-- {
		if !f.done.Has(number) {
			return false
		}
	}
	return length > 0
}

// withOpenings leaves out the games that are done.
func (f *feed) withOpenings(games []plan.Game) ([]game.Fixture, error) {
	fixtures := make([]game.Fixture, 0, len(games))
	for _, planned := range games {
		done := f.done.Has(planned.Number)
		if done && !f.dealer.inOrder {
			continue
		}
		if planned.Opening >= f.book.Len && !f.wrapped {
			f.wrapped = true
			f.warn(fmt.Sprintf("the book wraps around after its %s, so deterministic engines will repeat their games",
				text.Count(f.book.Len, "opening")))
		}
		opening, err := f.dealer.deal(planned)
		if err != nil {
			return nil, errors.New(err.Error()) // games have been played, so this is no longer mere bad input
		}
		if !done {
			fixture := game.Fixture{Seat: planned.Seat, Opening: opening, Seed: f.seed, Options: planned.Options}
			fixtures = append(fixtures, fixture)
		}
	}
	return fixtures, nil
}
