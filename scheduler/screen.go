package scheduler

import (
	"context"
	"slices"
	"sync"
	"time"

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
	roster *roster.Roster // nil lets all pass
	feed   *feed
	store  func([]*game.Record)
	stop   context.CancelCauseFunc

	mutex sync.Mutex
	found *suspension
}

func (s *screen) deliver(records []*game.Record) {
	if s.roster == nil || records[0].Worker == "" {
		s.store(records)
	} else {
		s.carryOut(s.roster.Screen(records))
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
	for s.roster != nil {
		select {
		case <-ctx.Done():
			return
		case <-time.After(every):
		}
		if s.feed.isStuck() {
			s.carryOut(s.roster.Settle())
		} else {
			s.carryOut(s.roster.Review())
		}
		if requested, _ := ledger.Requested(); len(requested) > 0 { // a store that fails also fails the next commit
			s.suspend(&suspension{workers: requested})
		}
	}
}

// settle is for when the last game has come in.
func (s *screen) settle() {
	if s.roster != nil {
		s.carryOut(s.roster.Settle())
	}
}
