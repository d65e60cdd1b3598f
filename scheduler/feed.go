package scheduler

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"arbiter/internal/book"
	"arbiter/internal/game"
	"arbiter/internal/text"
)

// feed hands the plan's encounters, with their openings, to whichever slot asks first.
type feed struct {
	mutex   sync.Mutex
	plan    *plan
	book    *book.Book
	stored  game.Set // games that an earlier attempt at the run has played
	seed    uint64
	warn    func(string)
	wrapped bool
}

// next returns nil when there is nothing more to play.
func (f *feed) next() ([]game.Fixture, error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for {
		bookings := f.plan.next()
		if bookings == nil {
			return nil, nil
		}
		if bookings = slices.DeleteFunc(bookings, func(b booking) bool { return f.stored.Has(b.Number) }); len(bookings) > 0 {
			return f.withOpenings(bookings)
		}
	}
}

func (f *feed) withOpenings(bookings []booking) (encounter []game.Fixture, err error) {
	for _, booked := range bookings {
		if booked.opening >= f.book.Len && !f.wrapped {
			f.wrapped = true
			f.warn(fmt.Sprintf("the book wraps around after its %s, so deterministic engines will repeat their games", text.Count(f.book.Len, "opening")))
		}
		opening, err := f.book.Draw(booked.opening, f.seed)
		if err != nil {
			return nil, errors.New(err.Error()) // games have been played, so this is no longer mere bad input
		}
		encounter = append(encounter, game.Fixture{Seat: booked.Seat, Opening: opening})
	}
	return encounter, nil
}
