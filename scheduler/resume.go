package scheduler

import (
	"fmt"
	"slices"
	"strings"

	"arbiter/internal/base/text"
	"arbiter/internal/formats/pgnfile"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/identity"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/tally"
	"arbiter/results"
)

// claim is a run that is ours to play, with the games that it already has.
type claim struct {
	ledger  *results.Ledger
	run     runs.Run
	tally   *tally.Tally
	numbers game.Set
	feed    *feed
}

// complete tells whether there is nothing left to play.
func (c *claim) complete() bool {
	if c.tally.TestOver() || c.run.Planned == 0 {
		return c.tally.TestOver()
	}
	for number := c.feed.plan.games(); number > 0; number-- {
		if !c.numbers.Has(number) {
			return false
		}
	}
	return true
}

// claimRun takes up the stored run with this identity, or begins a new one and says why.
func (r *Runner) claimRun(store *results.Store, run runs.Run) (*claim, error) {
	if store == nil {
		return r.begin(results.Unrecorded(run), run)
	}
	earlier, missing := store.Find(run.Name)
	wanted := results.Wanted{Run: run, AnySeed: r.tournament.Seed == nil, Fresh: r.options.Fresh}
	c, err := r.load(store, wanted)
	if err == nil && c.complete() && r.options.PlayAgain {
		r.options.Observer.Note(fmt.Sprintf("Run %d is the same and is finished. It is played again, so that nothing rests on old evidence; --reuse takes the stored result.", c.run.ID))
		c.ledger.Release()
		wanted.Fresh = true
		return r.load(store, wanted)
	}
	if err == nil && !c.ledger.Resumed && missing == nil && earlier.Name == run.Name {
		r.options.Observer.Note(r.whyNew(earlier, run))
	}
	return c, err
}

func (r *Runner) load(store *results.Store, wanted results.Wanted) (*claim, error) {
	ledger, err := store.Claim(wanted)
	if err != nil {
		return nil, err
	}
	return r.begin(ledger, wanted.Run)
}

// begin reads the ledger's games. The run keeps the caps that are wanted now.
func (r *Runner) begin(ledger *results.Ledger, wanted runs.Run) (*claim, error) {
	c := &claim{ledger: ledger, run: ledger.Run}
	c.run.Status, c.run.Note, c.run.Planned = runs.Running, "", wanted.Planned
	if c.run.Games < wanted.Planned || c.run.Format == spec.Knockout {
		c.run.Bracket = wanted.Bracket // else fewer Swiss rounds are wanted than have been played
	}
	c.tally = tally.New(&c.run)
	c.feed = &feed{plan: newPlan(r.tournament, c.run.Seed), book: r.book, seed: c.run.Seed, warn: r.options.Observer.Warn}
	// Slots share a long encounter, pair by pair. Only a worker gets one whole.
	if guest := r.options.Guest; guest != nil {
		c.numbers, c.feed.plan.portion = slices.Clone(guest.Played()), 1
	} else if r.options.Dispatch == nil {
		c.feed.plan.portion = 2
	}
	err := ledger.Outcomes(func(o game.Outcome) {
		c.add(o)
		c.feed.learn(o)
	})
	if err != nil {
		ledger.Release()
		return nil, err
	}
	return c, nil
}

func (c *claim) add(o game.Outcome) {
	c.tally.Add(o)
	c.numbers.Add(o.Number)
}

func (r *Runner) whyNew(earlier, run runs.Run) string {
	differences := identity.Differences(earlier.Settings, run.Settings)
	if r.tournament.Seed != nil && earlier.Seed != run.Seed {
		differences = append(differences, fmt.Sprintf("seed: was %d, now %d", earlier.Seed, run.Seed))
	}
	if len(differences) == 0 {
		return fmt.Sprintf("Starting a new run, as --fresh asks; run %d is kept.", earlier.ID)
	}
	return fmt.Sprintf("Starting a new run, since this one differs from run %d, which is kept:\n  %s", earlier.ID, strings.Join(differences, "\n  "))
}

func (r *Runner) mendPGN(c *claim) error {
	path := r.tournament.PGN
	if path == "" {
		return nil
	}
	if !c.ledger.Resumed {
		return pgnfile.Append(path, nil)
	}
	mended, err := c.ledger.MendPGN(path, c.numbers)
	if err == nil && mended.Added+mended.Removed > 0 {
		r.options.Observer.Note(fmt.Sprintf("Brought %s into agreement with the database: added %s, removed %d torn or extra.",
			path, text.Count(mended.Added, "game"), mended.Removed))
	}
	if mended.Displaced != "" {
		r.options.Observer.Warn("games of this run that differ from the database were moved to " + mended.Displaced)
	}
	return err
}
