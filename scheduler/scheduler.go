// Package scheduler runs a tournament: which games, in what order, on which slot, and when to stop.
//
// Slots draw encounters from the plan and play them. One writer commits the finished games, and all
// that is shown derives from what it has committed.
package scheduler

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"time"

	"arbiter/arena"
	"arbiter/internal/dispatch"
	"arbiter/internal/formats/book"
	"arbiter/internal/formats/eco"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
	"arbiter/internal/tournament/bracket"
	"arbiter/internal/tournament/identity"
	"arbiter/internal/tournament/placement"
	"arbiter/internal/tournament/progress"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/standings"
	"arbiter/results"
)

// Reasons to halt that are no failure.
var (
	errTestOver = errors.New("the test needs no more games")
	errTimeCap  = errors.New("it reached its time cap")
)

// Options are what a run needs besides its tournament.
type Options struct {
	// Observer is told what happens. It may be nil.
	Observer progress.Observer
	// Fresh begins a new run even where a stored one could be resumed.
	Fresh bool
	// PlayAgain begins a new run where the stored one is finished.
	PlayAgain bool
	// Strict stops the run at the first forfeit.
	Strict bool
	// Drain, once closed, lets the running games finish and starts no more.
	Drain <-chan struct{}
	// Log gets all traffic with the engines, from several goroutines. It may be nil.
	Log io.Writer
	// Watch is told of each game that starts on this machine. It may be nil, and may return nil.
	Watch func(game.Fixture) game.Spectator
	// Dispatch, if not nil, gets the games played in place of this machine's slots. It returns when there is no more work.
	Dispatch func(context.Context, dispatch.Work) error
	// Idle leaves all the games to other machines.
	Idle bool
	// Guest may be nil.
	Guest Guest
}

// Runner is a tournament whose book and engines have been checked.
type Runner struct {
	tournament *spec.Tournament
	options    Options
	book       *book.Book
	identity   *identity.Identity
	arena      *arena.Arena
	seating    placement.Plan
	shown      chan struct{} // with a guest, gets a token for each game that has been shown
	halt       context.CancelCauseFunc
	playing    context.Context // ending it kills the engines
}

// Prepare opens the book, and starts each engine to check its options. It writes nothing.
// When the context ends, the run stops at once. The caller must Close the runner.
func Prepare(ctx context.Context, tournament *spec.Tournament, options Options) (_ *Runner, err error) {
	if options.Observer == nil {
		options.Observer = progress.Silent{}
	}
	r := &Runner{tournament: tournament, options: options}
	r.playing, r.halt = context.WithCancelCause(ctx)
	defer func() {
		if err != nil {
			r.Close()
		}
	}()
	if r.book, err = book.Open(tournament.Openings, tournament.Variant); err != nil {
		return nil, err
	}
	if r.identity, err = identity.Of(tournament, r.book.Digest); err != nil {
		return nil, err
	}
	if r.arena, err = arena.Open(r.playing, tournament, r.arenaOptions()); err != nil {
		return nil, r.causeOf(err)
	}
	r.identity.IgnoreLogs()
	r.identity.SetTablebases(r.arena.Tablebases())
	if options.Idle {
		r.arena.DismissSpares()
	} else if r.seating, err = placement.Of(tournament, r.arena.Profiles(), options.Observer.Warn); err != nil {
		return nil, err
	}
	for player, profile := range r.arena.Profiles() {
		r.identity.Engines[player].Profile = profile
	}
	return r, nil
}

// causeOf prefers the reason for a halt to the error that the halt brought about.
func (r *Runner) causeOf(err error) error { return cmp.Or(context.Cause(r.playing), err) }

func (r *Runner) arenaOptions() arena.Options {
	options := arena.Options{Warn: r.options.Observer.Warn, BeforeRestart: r.identity.Verify, Watch: r.options.Watch}
	if guest := r.options.Guest; guest != nil {
		options.Remark, options.LogLine = guest.Remark, guest.LogLine
	}
	if r.options.Log != nil {
		options.Log = func(lines []byte) {
			if _, err := r.options.Log.Write(lines); err != nil {
				r.halt(fmt.Errorf("the log: %w", err))
			}
		}
	}
	return options
}

// Close ends the engines and releases the book.
func (r *Runner) Close() {
	if r.arena != nil {
		r.arena.Close()
	}
	if r.book != nil {
		r.book.Close()
	}
	r.halt(nil)
}

// Outline describes the run that would be played.
func (r *Runner) Outline() progress.Outline {
	t := r.tournament
	run := runs.Run{Name: t.Name, Status: runs.Running, Format: t.Format, Variant: t.Variant, Planned: newPlan(t, 0).games(), Bracket: bracket.RulesOf(t),
		Seed: uint64(rand.Uint32()), Identity: r.identity.Digest(), Settings: r.identity.Settings, Engines: r.identity.Engines}
	if t.Seed != nil {
		run.Seed = *t.Seed
	}
	if t.SPRT != nil {
		run.Test = &runs.Test{SPRT: *t.SPRT, Pass: r.book.Len * max(2, min(t.Encounter.Repeat, t.Encounter.Games))}
	}
	return progress.Outline{Run: run, Tournament: t, Openings: r.book.Len, Concurrency: r.seating.Slots}
}

// Run plays the tournament into the store, or resumes it there. Call it once. With a nil store nothing is kept.
// Whenever a run was begun, there is a summary, even with an error. An interrupted run's error is context.Canceled.
func (r *Runner) Run(store *results.Store) (*standings.Summary, error) {
	outline := r.Outline()
	c, err := r.claimRun(store, outline.Run)
	if err != nil {
		return nil, err
	}
	defer c.ledger.Release()
	if r.options.Guest != nil {
		r.shown = make(chan struct{}, r.seating.Slots)
	}
	w := newWriter(r, c)
	if err := r.mendPGN(c); err != nil {
		return w.finish(err)
	}
	if r.options.Strict && w.committed.Forfeits > 0 {
		return w.finish(fmt.Errorf("run %d already has a forfeit, and --strict makes that fatal; --fresh starts anew", c.run.ID))
	}
	if c.complete() && r.options.Guest == nil {
		r.options.Observer.Note(fmt.Sprintf("Run %d is already finished, so this is its stored result; --fresh plays it again.", c.run.ID))
		w.committed.Stored = true
		return w.finish(nil)
	}
	if err := c.ledger.Commit(nil, w.committed); err != nil {
		return w.finish(err)
	}
	if r.tournament.Variant == variant.Standard {
		eco.Prepare()
	}
	outline.Run = c.run
	r.options.Observer.Begin(outline)
	if limit := r.tournament.MaxTime; limit > 0 {
		defer time.AfterFunc(limit, func() { r.halt(errTimeCap) }).Stop()
	}
	c.feed.stored = slices.Clone(c.numbers)
	return w.finish(w.drain(r.startSlots(c.feed, outline)))
}
