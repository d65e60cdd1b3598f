package pool

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"arbiter/internal/base/fail"
)

// job is a run while it is in a pool.
type job struct {
	run   *Run
	owner int64           // 0 for none
	ctx   context.Context // ending it stops the run's games
	stop  context.CancelCauseFunc
	terms map[Site]Terms
	// changed wakes the goroutine that waits in Play.
	changed chan struct{}

	// The pool's mutex guards these.
	waiting   []Encounter  // taken from the run and not yet by a slot, oldest first
	exhausted bool         // the run has no more
	held      bool         // it is to start no games
	slots     int          // how many are open for it
	open      map[Site]int // the same by site
	playing   map[Site]int // how many of those have an encounter
	races     *races       // nil in a pool of one site
}

func newJob(ctx context.Context, run *Run, owner int64) *job {
	j := &job{
		run:     run,
		owner:   owner,
		terms:   map[Site]Terms{},
		changed: make(chan struct{}, 1),
		open:    map[Site]int{},
		playing: map[Site]int{},
	}
	j.ctx, j.stop = context.WithCancelCause(ctx)
	return j
}

func (j *job) enterSites(sites []Site) (err error) {
	defer fail.Recover(&err)
	for _, site := range sites {
		terms, err := site.Admit(j.ctx, j.run)
		if err != nil {
			return cmp.Or(context.Cause(j.ctx), err)
		}
		j.terms[site] = terms
	}
	return nil
}

func (j *job) leaveSites() {
	j.stop(nil)
	for _, terms := range j.terms {
		if terms.Leave != nil {
			terms.Leave()
		}
	}
}

func (j *job) notify() {
	select {
	case j.changed <- struct{}{}:
	default: // the last has yet to be heard
	}
}

func (j *job) halted() bool { return j.ctx.Err() != nil || j.run.Draining() }

// over tells whether the job has nothing more for a slot, unless one hands something back.
func (j *job) over() bool { return j.halted() || j.exhausted && len(j.waiting) == 0 }

// hasSlotsToSpare tells whether more slots keep the job's engines than may play it.
func (j *job) hasSlotsToSpare(site Site) bool { return j.open[site] > j.terms[site].MostSlots }

func (j *job) inPlay() (encounters int) {
	for _, playing := range j.playing {
		encounters += playing
	}
	return encounters
}

func (j *job) reportWaiting() {
	if j.owner != 0 && j.run.Waiting != nil {
		j.run.Waiting(j.inPlay() == 0)
	}
}

// refill asks the run for an encounter if none is waiting.
func (j *job) refill() {
	if len(j.waiting) > 0 || j.over() {
		return
	}
	if j.races != nil && j.run.Sequential && j.races.isTooFarAhead() {
		return
	}
	encounter, err := j.next()
	switch {
	case errors.Is(err, ErrNoMore):
		j.exhausted = true
		j.notify()
	case err != nil:
		j.stop(err)
	case len(encounter.Fixtures) > 0:
		j.waiting = append(j.waiting, encounter)
	}
}

func (j *job) next() (_ Encounter, err error) {
	defer fail.Recover(&err)
	return j.run.Next()
}

// hasWorkFor tells whether the slot could take an encounter.
func (j *job) hasWorkFor(at address) bool {
	terms := j.terms[at.site]
	playing := j.playing[at.site]
	switch {
	case j.halted() || j.held || playing >= terms.MostSlots:
		return false
	case terms.Pinned && at.number >= terms.MostSlots:
		return false
	case terms.Room != nil && playing >= terms.Room():
		return false
	}
	j.refill()
	return len(j.waiting) > 0 || j.races != nil && j.races.overdueFor(at.site, terms) >= 0
}

// take returns the games that a slot is to play next. Some must be waiting.
func (j *job) take(site Site) Encounter {
	terms := j.terms[site]
	first := &j.waiting[0]
	count := len(first.Fixtures)
	if !terms.Whole {
		count = j.shareOf(first)
	}
	taken := Encounter{Fixtures: first.Fixtures[:count], Deliver: first.Deliver, Dropped: first.Dropped, ctx: j.ctx}
	first.Fixtures = first.Fixtures[count:]
	if len(first.Fixtures) == 0 {
		j.waiting = slices.Delete(j.waiting, 0, 1)
	}
	return taken
}

// shareOf counts the games that one slot takes from the start of an encounter: a pair, or else one game.
func (j *job) shareOf(e *Encounter) int {
	games := e.Fixtures
	if !j.run.SplitPairs && len(games) > 1 && games[0].Pair != 0 && games[0].Pair == games[1].Pair {
		return 2
	}
	return 1
}

// putBack keeps the order of the schedule, since a sequential test waits for the oldest game.
func (j *job) putBack(e Encounter) {
	at, _ := slices.BinarySearchFunc(j.waiting, e, func(a, b Encounter) int {
		return cmp.Compare(a.Fixtures[0].Number, b.Fixtures[0].Number)
	})
	j.waiting = slices.Insert(j.waiting, at, e)
}
