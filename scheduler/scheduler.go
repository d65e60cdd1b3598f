// Package scheduler runs a tournament: which games, in what order, on which slot, and when to stop.
//
// Slots draw encounters from the plan and play them. One writer commits the finished games, and all
// that is shown derives from what it has committed.
package scheduler

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"arbiter/arena"
	"arbiter/internal/book"
	"arbiter/internal/eco"
	"arbiter/internal/identity"
	"arbiter/internal/proc"
	"arbiter/internal/progress"
	"arbiter/internal/spec"
	"arbiter/internal/standings"
	"arbiter/internal/variant"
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
}

// Runner is a tournament whose book and engines have been checked.
type Runner struct {
	tournament *spec.Tournament
	options    Options
	book       *book.Book
	identity   *identity.Identity
	arena      *arena.Arena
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
	if r.arena, err = arena.Open(r.playing, tournament, arena.Options{Warn: options.Observer.Warn}); err != nil {
		return nil, err
	}
	for player, profile := range r.arena.Profiles() {
		r.identity.Engines[player].Profile = profile
	}
	return r, nil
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
	run := standings.Run{Name: t.Name, Status: standings.Running, Format: t.Format, Variant: t.Variant, Planned: newPlan(t).games(),
		Seed: uint64(rand.Uint32()), Identity: r.identity.Digest(), Settings: r.identity.Settings, Engines: r.identity.Engines}
	if t.Seed != nil {
		run.Seed = *t.Seed
	}
	if t.SPRT != nil {
		run.Test = &standings.Test{SPRT: *t.SPRT, Pass: r.book.Len * max(2, min(t.Encounter.Repeat, t.Encounter.Games))}
	}
	return progress.Outline{Run: run, Tournament: t, Openings: r.book.Len, Concurrency: r.concurrency()}
}

func (r *Runner) concurrency() int {
	if r.tournament.Concurrency > 0 {
		return r.tournament.Concurrency
	}
	cpus := proc.CPUs()
	if slices.ContainsFunc(r.tournament.Engines, func(e spec.Engine) bool { return e.Limits.Timed() }) {
		cpus-- // the manager must be free to stop a clock
	}
	return max(1, cpus/r.threadsPerGame())
}

func (r *Runner) threadsPerGame() int {
	threads := 1
	for _, engine := range r.identity.Engines {
		threads = max(threads, engine.Profile.Threads)
	}
	return threads
}

// Run plays the tournament into the store, once. Whenever a run was begun, there is a summary, even with an error.
func (r *Runner) Run(store *results.Store) (*standings.Summary, error) {
	if r.tournament.Variant == variant.Standard {
		eco.Prepare()
	}
	outline := r.Outline()
	file, err := openPGN(r.tournament.PGN)
	if err != nil {
		return nil, err
	}
	defer file.close()
	ledger, err := store.Begin(outline.Run)
	if err != nil {
		return nil, err
	}
	outline.Run = ledger.Run()
	r.options.Observer.Begin(outline)
	w := newWriter(r, ledger, file)
	source := &feed{plan: newPlan(r.tournament), book: r.book, seed: outline.Run.Seed, warn: r.options.Observer.Warn}
	if limit := r.tournament.MaxTime; limit > 0 {
		defer time.AfterFunc(limit, func() { r.halt(errTimeCap) }).Stop()
	}
	return w.finish(w.drain(r.startSlots(source, outline.Concurrency)))
}
