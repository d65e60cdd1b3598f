package scheduler

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"arbiter/internal/base/text"
	"arbiter/internal/formats/book"
	"arbiter/internal/rules/game"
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
	news    chan struct{} // closes when the plan learns a result
}

// next returns nil when there is nothing more to play, or if a stop comes while it waits for a round's results.
func (f *feed) next(ctx context.Context, drain <-chan struct{}) ([]game.Fixture, error) {
	for {
		encounter, news, err := f.poll()
		if news == nil {
			return encounter, err
		}
		select {
		case <-news:
		case <-drain:
			return nil, nil
		case <-ctx.Done():
			return nil, nil
		}
	}
}

// poll returns the next encounter, or else what to wait for.
func (f *feed) poll() (encounter []game.Fixture, news <-chan struct{}, err error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for {
		bookings, wait := f.plan.next()
		if wait {
			if f.news == nil {
				f.news = make(chan struct{})
			}
			return nil, f.news, nil
		}
		if bookings == nil {
			return nil, nil, nil
		}
		if bookings = slices.DeleteFunc(bookings, func(b booking) bool { return f.stored.Has(b.Number) }); len(bookings) > 0 {
			encounter, err = f.withOpenings(bookings)
			return encounter, nil, err
		}
	}
}

// learn tells the plan a committed result.
func (f *feed) learn(o game.Outcome) {
	if f.plan.bracket == nil {
		return
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.plan.bracket.Add(o); f.news != nil {
		close(f.news)
		f.news = nil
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
		encounter = append(encounter, game.Fixture{Seat: booked.Seat, Opening: opening, Seed: f.seed})
	}
	return encounter, nil
}
