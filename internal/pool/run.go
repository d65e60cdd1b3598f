package pool

import (
	"context"
	"errors"
	"time"

	"arbiter/arena"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/placement"
	"arbiter/internal/tournament/roster"
	"arbiter/internal/tournament/spec"
)

// LongestEncounter is the most games that a run hands over at once. A longer encounter comes in parts.
const LongestEncounter = 100

// ErrNoMore says that a run has handed over its last encounter.
var ErrNoMore = errors.New("the run has no more encounters")

// Run is what a pool needs to know to get games played.
type Run struct {
	Tournament *spec.Tournament
	Key        string // tells the run from all others
	Arena      *arena.Arena
	Placement  placement.Plan // on this machine
	// Roster knows the machines that play it. It is nil for a run that stays on this one.
	Roster *roster.Roster
	// Sequential says that its games count in the order of the schedule.
	Sequential bool
	// HangTime is the longest that an engine can hang before it forfeits, apart from the time on its clock.
	HangTime time.Duration
	// SplitPairs lets two slots share the games of a pair.
	SplitPairs bool

	// Next returns the next encounter, and does not wait. If it has none yet, it returns one without fixtures, and
	// later sends on News. After the last it returns ErrNoMore. The pool never makes two calls at once.
	Next func() (Encounter, error)
	News <-chan struct{}
	// Drain, once closed, asks that no more games start.
	Drain <-chan struct{}
	// Waiting, if not nil, is told whether a run that shares the pool with other owners' has no game in play.
	// It must not call the pool.
	Waiting func(bool)
	// Note, if not nil, is told why no games start.
	Note func(string)
}

// Encounter is one or more games between two engines.
type Encounter struct {
	Fixtures []game.Fixture
	// Deliver takes finished games, with any voided attempts at them. The pool delivers each game at most once.
	Deliver func([]*game.Record)
	// Dropped, if not nil, ends when the games are no longer needed. Their slot then stops, and the run goes on.
	Dropped context.Context

	// The pool sets these.
	ctx      context.Context
	unwanted func() bool
	runner   *runner // nil in a pool of one site
}

// Trust says that the machine which plays the encounter is known to be quick.
func (e Encounter) Trust() {
	if e.runner != nil {
		e.runner.trusted.Store(true)
	}
}

// Unwanted tells a slot to start no more of the encounter's games, since it or its run has been set aside.
func (e Encounter) Unwanted() bool { return e.unwanted != nil && e.unwanted() }

// Work carries a run through the scheduler's public options without showing its fields there.
type Work struct{ run *Run }

// Work wraps the run for [Pool.Play].
func (r *Run) Work() Work { return Work{r} }

// Draining tells whether the run wants no more games started.
func (r *Run) Draining() bool {
	select {
	case <-r.Drain:
		return true
	default:
		return false
	}
}

// Site is a place that has slots: this machine, or a coordinator's workers. It must be comparable.
type Site interface {
	// Admit readies the site for a run, before any slot takes from it. The context ends when the run is stopped.
	Admit(ctx context.Context, run *Run) (Terms, error)
}

// Terms say how a site plays one run.
type Terms struct {
	// MostSlots is how many of the site's slots may play the run at once.
	MostSlots int
	// Room, if not nil, lowers that from moment to moment. It must not wait, or call the pool.
	Room func() int
	// ManyMachines says that one of its slots may be far quicker than another.
	ManyMachines bool
	// Pinned gives the run only the slots whose numbers are below that.
	Pinned bool
	// Weight is how many of the site's slots one game stands for, as with engines of several threads.
	// With 0, the run's games are not counted against the site's size.
	Weight int
	// Whole gives a slot whole encounters. Otherwise slots share a long one, pair by pair.
	// It must be set in a pool of several sites.
	Whole bool
	// Open readies the slot with a number, from 0, for the run.
	Open func(number int) Slot
	// Leave, if not nil, is called after the run's last slot has been closed, and its context has ended.
	Leave func()
}

// Slot plays one run's encounters, one at a time.
type Slot interface {
	// Play returns when the games have been delivered, or the run is stopped or drained. It returns ErrHandedBack
	// if it has delivered nothing and another slot should try, and Rest for a part. Any other error stops the run.
	Play(ctx context.Context, e Encounter) error
	// Close comes when the slot turns to another run, or has no more to play.
	Close()
}

// ErrHandedBack gives an encounter back to the pool.
var ErrHandedBack = errors.New("the encounter was handed back")

// Rest gives the last games of an encounter back to the pool.
type Rest []game.Fixture

func (Rest) Error() string { return "a part of the encounter was handed back" }
