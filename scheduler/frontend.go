package scheduler

import (
	"cmp"
	"slices"

	"arbiter/arena"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/tournament/runs"
	"arbiter/results"
)

// FrontEnd keeps a run's score and files itself, as the drop-in modes do. Each game is then committed as it ends,
// and its slot starts no other until the observer has seen it. No forfeit stops the run unless the front end does.
type FrontEnd interface {
	// Played holds the games that an earlier process has played and reported.
	Played() results.GameSet
	// Format writes a game's PGN.
	Format(*arena.Record, results.Opening) string
	// Enough is asked after each game, and ends the run.
	Enough() bool
	// Remark brings what the tournament's checks find.
	Remark(arena.Remark)
	// LogLine lays out a line of traffic.
	LogLine(engine string, process int64, mark, line string) string
}

// judge is a front end that has an SPRT of its own, which the run is to store.
type judge interface {
	// Test is nil without one.
	Test() *results.Test
}

// foreignTest is nil unless a front end judges one.
func (o *Options) foreignTest() *results.Test {
	if front, judges := o.frontEnd().(judge); judges {
		return front.Test()
	}
	return nil
}

// Guest is the earlier name of FrontEnd.
//
// Deprecated: Use [FrontEnd].
type Guest = FrontEnd

// reporting is all that a front end can change about a run. The rest of the scheduler sees only this.
type reporting struct {
	lockstep bool            // games are dealt, committed and shown one by one
	played   results.GameSet // games to leave out besides those that are stored
	format   func(*arena.Record, results.Opening) string
	check    func(*arena.Record) error // may be nil
	enough   func() bool
}

func (o *Options) frontEnd() FrontEnd { return cmp.Or(o.FrontEnd, o.Guest) }

// withWholeProfiles adds what a front end prints of each engine and a stored run does not keep, such as its Hash.
func (r *Runner) withWholeProfiles(stored []runs.Engine) []runs.Engine {
	engines := slices.Clone(stored)
	for player, profile := range r.arena.Profiles() {
		engines[player].Profile = profile
	}
	return engines
}

func (r *Runner) reportingOf(c *claim) reporting {
	if front := r.options.frontEnd(); front != nil {
		return reporting{lockstep: true, played: front.Played(), format: front.Format, enough: front.Enough}
	}
	formatter := &pgn.Formatter{Tournament: r.namedAs(&c.run), RunKey: c.run.Key}
	forfeits := &forfeitWatch{tournament: r.tournament, strict: r.options.Strict, idle: map[int]int{}}
	check := forfeits.check
	if c.run.Tune != nil && !r.options.Strict {
		check = (&tuneWatch{tally: c.tally}).check
	}
	return reporting{format: formatter.Format, check: check, enough: func() bool { return false }}
}
