package scheduler

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"arbiter/internal/pool"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/roster"
	"arbiter/results"
)

// suspension is why play has stopped: some workers' games must be set aside before it goes on.
type suspension struct {
	workers  []results.Suspension
	withheld []*game.Record // their games that were never stored
}

func (*suspension) Error() string { return "a worker is to be suspended" }

// add takes in what has been found while play was stopping.
func (s *suspension) add(later *suspension) {
	s.withheld = append(s.withheld, later.withheld...)
	for _, w := range later.workers {
		if !slices.ContainsFunc(s.workers, func(known results.Suspension) bool { return known.Worker == w.Worker }) {
			s.workers = append(s.workers, w)
		}
	}
}

// suspensionOf is nil if nobody is sick.
func suspensionOf(ruling roster.Ruling) *suspension {
	if ruling.Sick == nil {
		return nil
	}
	s := &suspension{withheld: ruling.Withheld}
	for _, finding := range ruling.Sick {
		s.workers = append(s.workers, results.Suspension{Worker: finding.Worker, Reason: finding.Reason})
	}
	return s
}

// screen stands between the slots and the writer, and carries out what the roster rules. It is safe for concurrent use.
type screen struct {
	roster *roster.Roster
	strict bool // the first forfeit ends the run, so none is held back
	feed   *feed
	store  func([]*game.Record)
	stop   context.CancelCauseFunc

	probed atomic.Bool
	mutex  sync.Mutex
	found  *suspension
}

// next is the feed's next encounter. While that has none, it may be a probe.
func (s *screen) next() (pool.Encounter, error) {
	fixtures, err := s.feed.next()
	if len(fixtures) > 0 {
		return pool.Encounter{Fixtures: fixtures, Deliver: func(records []*game.Record) { s.deliver(fixtures, records) }}, nil
	}
	isDry := err == nil || errors.Is(err, pool.ErrNoMore)
	if !isDry || !s.roster.IsProbing() {
		return pool.Encounter{}, err
	}
	s.probed.Store(true)
	witness := func(records []*game.Record) { s.carryOut(s.roster.Witness(records)) }
	return pool.Encounter{Fixtures: s.roster.Probe(), Deliver: witness}, nil
}

func (s *screen) deliver(fixtures []game.Fixture, records []*game.Record) {
	noteValues(fixtures, records)
	switch {
	case records[0].Worker == "":
		s.store(records)
	case s.strict:
		s.roster.Count(records)
		s.store(records)
	default:
		s.carryOut(s.roster.Screen(fixtures, records))
	}
	s.feed.returned(records)
}

func (s *screen) carryOut(ruling roster.Ruling) {
	s.suspend(suspensionOf(ruling))
	for _, records := range ruling.Pass {
		s.store(records)
	}
}

// suspend stops play, unless nothing has been found.
func (s *screen) suspend(found *suspension) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	switch {
	case found == nil:
	case s.found == nil:
		s.found = found
		s.stop(found)
	default:
		s.found.add(found)
	}
}

// watch lets go of held games when nobody is left to shed light on them, and takes up what a user asks for.
func (s *screen) watch(ctx context.Context, ledger *results.Ledger) {
	const every = 500 * time.Millisecond
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(every):
		}
		switch {
		case s.strict:
		case s.feed.isStuck() && !s.roster.IsProbing():
			s.carryOut(s.roster.Settle())
		default:
			s.carryOut(s.roster.Review())
		}
		if requested, _ := ledger.Requested(); len(requested) > 0 { // a store that fails also fails the next commit
			s.suspend(&suspension{workers: requested})
		}
		if s.probed.Load() && s.feed.finished() {
			s.stop(nil) // any probes that are left can show nothing that is needed
		}
	}
}

// settle is for when the last game has come in.
func (s *screen) settle() {
	if !s.strict {
		s.carryOut(s.roster.Settle())
	}
}
