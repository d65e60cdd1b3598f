package scheduler

import (
	"fmt"
	"strings"

	"arbiter/internal/base/text"
	"arbiter/internal/formats/pgnfile"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/identity"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/tally"
	"arbiter/results"
	"arbiter/scheduler/internal/plan"
)

// claim is a run that is ours to play, with the games that it already has.
type claim struct {
	ledger *results.Ledger
	run    runs.Run
	stored game.Set // when it was claimed
	tally  *tally.Tally
	feed   *feed
}

// complete tells whether there is nothing left to play.
func (c *claim) complete() bool { return c.tally.TestOver() || c.feed.finished() }

// claimRun takes up the stored run with this identity, or begins a new one and says why.
func (r *Runner) claimRun(store *results.Store, run runs.Run) (*claim, error) {
	if store == nil {
		return r.load(results.Unrecorded(run), run)
	}
	earlier, findErr := store.Find(run.Name)
	hasNamesake := findErr == nil && earlier.Name == run.Name
	wanted := results.Wanted{Run: run, AnySeed: r.tournament.Seed == nil, Fresh: r.options.Fresh}
	c, err := r.claimIn(store, wanted)
	if err != nil {
		return nil, err
	}
	if c.complete() && r.options.PlayAgain {
		r.options.Observer.Note(fmt.Sprintf("Run %d is the same and is finished. It is played again, "+
			"so that nothing rests on old evidence; --reuse takes the stored result.", c.run.ID))
		c.ledger.Release()
		wanted.Fresh = true
		return r.claimIn(store, wanted)
	}
	if hasNamesake && !c.ledger.Resumed {
		r.options.Observer.Note(r.whyNew(earlier, run))
	}
	return c, nil
}

func (r *Runner) claimIn(store *results.Store, wanted results.Wanted) (*claim, error) {
	ledger, err := store.Claim(wanted)
	if err != nil {
		return nil, err
	}
	return r.load(ledger, wanted.Run)
}

// load reads the ledger's games. The run keeps the caps that are wanted now.
func (r *Runner) load(ledger *results.Ledger, wanted runs.Run) (*claim, error) {
	c := &claim{ledger: ledger, run: ledger.Run}
	c.run.Status = runs.Running
	c.run.Note = ""
	c.run.Planned = wanted.Planned
	if c.run.Games < wanted.Planned || c.run.Format == spec.Knockout {
		c.run.Bracket = wanted.Bracket // else fewer Swiss rounds are wanted than have been played
	}
	c.tally = tally.New(&c.run)
	c.feed = &feed{
		plan: plan.New(r.tournament, c.run.Seed),
		book: r.book,
		seed: c.run.Seed,
		warn: r.options.Observer.Warn,
		news: make(chan struct{}, 1),
	}
	err := ledger.Outcomes(func(o game.Outcome) {
		c.stored.Add(o.Number)
		c.tally.Add(o)
		c.feed.learn(o)
	})
	if err != nil {
		ledger.Release()
		return nil, err
	}
	return c, nil
}

func (r *Runner) whyNew(earlier, run runs.Run) string {
	differences := identity.Differences(earlier.Settings, run.Settings)
	if r.tournament.Seed != nil && earlier.Seed != run.Seed {
		differences = append(differences, fmt.Sprintf("seed: was %d, now %d", earlier.Seed, run.Seed))
	}
	if len(differences) == 0 {
		return fmt.Sprintf("Starting a new run, as --fresh asks; run %d is kept.", earlier.ID)
	}
	return fmt.Sprintf("Starting a new run, since this one differs from run %d, which is kept:\n  %s",
		earlier.ID, strings.Join(differences, "\n  "))
}

// mendPGN makes the run's PGN file agree with the database, or creates it.
func (r *Runner) mendPGN(c *claim) error {
	path := r.tournament.PGN
	if path == "" {
		return nil
	}
	if !c.ledger.Resumed {
		return pgnfile.Append(path, nil)
	}
	mended, err := c.ledger.MendPGN(path, c.stored)
	if err == nil && mended.Added+mended.Removed > 0 {
		r.options.Observer.Note(fmt.Sprintf("Brought %s into agreement with the database: added %s, removed %d torn or extra.",
			path, text.Count(mended.Added, "game"), mended.Removed))
	}
	if mended.Displaced != "" {
		r.options.Observer.Warn("games of this run that differ from the database were moved to " + mended.Displaced)
	}
	return err
}
