package scheduler

import (
	"fmt"
	"strconv"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/formats/pgnfile"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/identity"
	"arbiter/internal/tournament/roster"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/tally"
	"arbiter/internal/tournament/tune"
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
	roster *roster.Roster

	tookOver   bool   // it has just taken games over from earlier runs
	whyNew     string // of a new run: ends a sentence
	surprising bool   // the user may have expected it to resume
	moveNote   string // of a resumed run: says that its engines work elsewhere now
}

// complete tells whether there is nothing left to play.
func (c *claim) complete() bool { return c.tally.TestOver() || c.feed.finished() }

// claimRun takes up the stored run with this identity, or begins a new one and says why.
func (r *Runner) claimRun(store *results.Store, run runs.Run) (*claim, error) {
	if store == nil {
		return r.load(results.Unrecorded(run), run)
	}
	c, err := r.choose(store, store.Claim, run)
	if err != nil {
		return nil, err
	}
	r.noteRenames(&c.run)
	if c.surprising {
		r.options.Observer.Note("Starting a new run, since " + c.whyNew)
	}
	if c.moveNote != "" {
		r.options.Observer.Note(c.moveNote)
	}
	return c, nil
}

// ledgerSource claims a run's ledger, or only previews it.
type ledgerSource func(results.Wanted) (*results.Ledger, error)

// choose decides between a stored run and a new one.
func (r *Runner) choose(store *results.Store, take ledgerSource, run runs.Run) (*claim, error) {
	if err := r.inherit(store, &run); err != nil {
		return nil, err
	}
	wanted := results.Wanted{Run: run, AnySeed: r.tournament.Seed == nil, Fresh: r.options.Fresh}
	wanted.Run.ID = r.options.Resume
	preview, err := store.Preview(wanted)
	if err != nil {
		return nil, err
	}
	if r.options.Resume != 0 && !preview.Resumed {
		return nil, r.cannotResume(store, run)
	}
	// Its test is no part of its identity, but more games would change the verdict.
	judgedByOther := preview.Resumed && runs.IsForeign(preview.Run.Test) && !runs.IsForeign(run.Test)
	wanted.Fresh = wanted.Fresh || judgedByOther
	namesake, findErr := store.Find(run.Name)
	c, err := r.takeAndLoad(take, wanted)
	switch {
	case err != nil:
		return nil, err
	case c.complete() && r.options.PlayAgain:
		return r.playAgain(take, wanted, c)
	case c.ledger.Resumed:
		c.moveNote = identity.MoveNote(&preview.Run, new(identity.AsStored(&preview.Run, run)))
	case judgedByOther:
		c.whyNew = fmt.Sprintf("run %d is the SPRT of a drop-in mode, and is kept.", preview.Run.ID)
		c.surprising = true
	case findErr == nil && namesake.Name == run.Name:
		c.whyNew = r.whyNew(namesake, run)
		c.surprising = r.options.Key == "" // else the caller keeps track of its runs
	default:
		c.whyNew = noNamesake(run) + "."
	}
	return c, nil
}

func (r *Runner) playAgain(take ledgerSource, wanted results.Wanted, finished *claim) (*claim, error) {
	finished.ledger.Release()
	wanted.Fresh = true
	c, err := r.takeAndLoad(take, wanted)
	if err != nil {
		return nil, err
	}
	c.whyNew = fmt.Sprintf("run %d is the same and is finished, and nothing is to rest on old evidence; "+
		"--reuse takes the stored result.", finished.run.ID)
	c.surprising = true
	return c, nil
}

func (r *Runner) takeAndLoad(take ledgerSource, wanted results.Wanted) (*claim, error) {
	ledger, err := take(wanted)
	if err != nil {
		return nil, err
	}
	return r.load(ledger, wanted.Run)
}

// load reads the ledger's games. The run keeps the caps that are wanted now.
func (r *Runner) load(ledger *results.Ledger, wanted runs.Run) (*claim, error) {
	c := &claim{ledger: ledger, run: ledger.Run}
	if c.run.PlanVersion > plan.LatestVersion {
		ledger.Release()
		return nil, fail.Inputf("run %d was scheduled by a newer Arbiter; upgrade, or use --fresh", c.run.ID)
	}
	c.run.Status = runs.Running
	c.run.Note = ""
	c.run.Planned = wanted.Planned
	if wanted.Bracket != nil && c.run.Bracket != nil {
		wanted.Bracket = new(*wanted.Bracket)
		wanted.Bracket.Race = c.run.Bracket.Race // the order of its games rests on that
	}
	if c.run.Games < wanted.Planned || c.run.Format == spec.Knockout {
		c.run.Bracket = wanted.Bracket // else fewer Swiss rounds are wanted than have been played
	}
	if runs.IsForeign(wanted.Test) {
		var err error
		if c.run.Test, err = tally.WithoutStoredScore(*wanted.Test, ledger.Outcomes); err != nil {
			ledger.Release()
			return nil, err
		}
	}
	asReleased := r.tournament.Dialect != "" && c.run.PlanVersion < plan.GameForGame
	r.book.SetAsReleased(asReleased)
	if err := r.arena.SetAsReleased(asReleased); err != nil {
		ledger.Release()
		return nil, r.causeOf(err)
	}
	c.tally = tally.New(&c.run)
	c.feed = &feed{
		plan:   plan.WithBracket(r.tournament, c.run.Seed, c.run.PlanVersion, wanted.Bracket),
		dealer: r.newDealer(&c.run),
		book:   r.book,
		seed:   c.run.Seed,
		warn:   r.options.Observer.Warn,
		news:   make(chan struct{}, 1),
	}
	if c.run.Tune != nil {
		c.feed.plan = plan.WithTuner(c.feed.plan, tune.New(c.run.Tune, c.run.Seed))
	}
	c.roster = roster.New(r.tournament.Names())
	for _, suspended := range c.run.SetAside {
		c.roster.Bar(suspended.Worker)
	}
	err := ledger.Outcomes(func(o game.Outcome) {
		c.roster.Learn(o)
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

// howToPlayMore is the advice for a run that has nothing left to play.
func (r *Runner) howToPlayMore(c *claim) string {
	again := "--fresh plays it again"
	if r.options.Resume != 0 {
		again = "its original command with " + again
	}
	if limit := r.tournament.MaxGames; limit > 0 && c.run.Games >= limit && !c.tally.TestOver() {
		return fmt.Sprintf("it is capped at %s, which --max-games raises, and %s", text.Count(limit, "game"), again)
	}
	if r.tournament.Tune != nil && r.tournament.Tune.Method == spec.Adaptive {
		return "--set tune.games=N goes on to more games, and " + again
	}
	return again
}

func noNamesake(run runs.Run) string { return fmt.Sprintf("no run named %q is stored", run.Name) }

func (r *Runner) differences(stored, run runs.Run) string {
	run = identity.AsStored(&stored, run)
	differences := identity.Differences(&stored, &run)
	if r.tournament.Incremental {
		differences = identity.Changes(&stored, &run)
	}
	if r.tournament.Seed != nil && stored.Seed != run.Seed {
		differences = append(differences, fmt.Sprintf("seed: was %d, now %d", stored.Seed, run.Seed))
	}
	const mostShown = 20
	if more := len(differences) - mostShown; more > 1 {
		differences = append(differences[:mostShown], fmt.Sprintf("and %d more", more))
	}
	return strings.Join(differences, "\n  ")
}

func (r *Runner) whyNew(earlier, run runs.Run) string {
	differences := r.differences(earlier, run)
	if differences == "" {
		return fmt.Sprintf("--fresh asks for one; run %d is kept.", earlier.ID)
	}
	return fmt.Sprintf("this one differs from run %d, which is kept:\n  %s", earlier.ID, differences)
}

func (r *Runner) cannotResume(store *results.Store, run runs.Run) error {
	stored, err := store.Find(strconv.FormatInt(r.options.Resume, 10))
	if err != nil {
		return err
	}
	return fail.Inputf("run %d cannot go on, since its games would mix with others:\n  %s\nRestore what has changed, "+
		"or start a new run with its original command", stored.ID, r.differences(stored, run))
}

// mendPGN makes the run's PGN file agree with the database, or creates it.
func (r *Runner) mendPGN(c *claim) error {
	path := r.tournament.PGN
	if path == "" {
		return nil
	}
	if r.pgnStream != nil {
		r.noteUnsent(c)
		return nil
	}
	if err := r.awaitPGNFile(); err != nil {
		return err
	}
	if !c.ledger.Resumed && len(c.run.SetAside) == 0 && !c.tookOver {
		return pgnfile.Append(path, nil)
	}
	mended, err := c.ledger.MendPGN(path, c.stored)
	if mended.Displaced != "" && len(c.run.SetAside) > 0 {
		r.options.Observer.Note(fmt.Sprintf("Moved the games that no longer count from %s to %s.", path, mended.Displaced))
		return err
	}
	if err == nil && mended.Added+mended.Removed > 0 {
		r.options.Observer.Note(fmt.Sprintf("Brought %s into agreement with the database: added %s, removed %d torn or extra.",
			path, text.Count(mended.Added, "game"), mended.Removed))
	}
	if mended.Displaced != "" {
		r.options.Observer.Warn("games of this run that differ from the database were moved to " + mended.Displaced)
	}
	return err
}
