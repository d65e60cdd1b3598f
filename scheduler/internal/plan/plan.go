// Package plan says which games a tournament has, and in what order.
//
// A plan is a pure function of the tournament, the seed and the committed results that it is told, so a resumed run
// goes on as an unbroken one would. Stored runs depend on its order, so a change needs a new version.
package plan

import (
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/bracket"
	"arbiter/internal/tournament/conventions"
	"arbiter/internal/tournament/spec"
)

// Plan yields a tournament's encounters lazily. One goroutine at a time may use it.
type Plan interface {
	// Next returns the next games of the schedule, at most so many and all of one encounter.
	// It returns none after the last, and none with wait set while it needs results to go on.
	Next(most int) (games []Game, wait bool)
	// Learn brings a committed result. Each comes once, in any order.
	Learn(game.Outcome)
	// Length is the number of games in the whole schedule as far as it is known, or 0 if it has no end.
	Length() int
}

// Game is a planned game.
type Game struct {
	game.Seat
	// Opening is a place in the order of the book, from 0.
	Opening int
	// Options holds, by colour, the values that apply in this game alone.
	Options [2][]game.Setting
}

// The versions of the rules of scheduling. A run keeps the one that it began with.
const (
	FirstVersion = iota
	// BalancedColours shares White out among the engines of a round, where encounters have an odd number of games.
	BalancedColours
	// GameForGame follows a dialect's manager more closely in colours, rounds, brackets and random choices.
	GameForGame

	LatestVersion = GameForGame
)

// VersionFor is the version that a new run begins with. A gauntlet of an even number of rounds is balanced as it is,
// and keeps the order in which a seed has one colour for a whole round.
func VersionFor(t *spec.Tournament) int {
	if t.Dialect != "" {
		return GameForGame
	}
	if t.Format == spec.Gauntlet && t.Rounds%2 == 0 && t.Cap() == 0 {
		return FirstVersion
	}
	return BalancedColours
}

// RunsOn tells whether each game's colours and opening follow from those of the games before it.
func RunsOn(t *spec.Tournament, version int) bool {
	return version >= GameForGame && conventions.Of(t.Dialect).ScheduleRunsOn
}

// BracketOf is nil for a format whose pairings are fixed beforehand. The book's shuffle takes so many draws.
func BracketOf(t *spec.Tournament, version, shuffleDraws int) *bracket.Rules {
	rules := bracket.RulesOf(t)
	if t.Format == spec.Knockout && version >= GameForGame && conventions.Of(t.Dialect).KnockoutMatchesRace {
		rules.Race = bracket.Race{On: true, OneByOne: t.Concurrency == 1, DrawsBefore: shuffleDraws}
	}
	return rules
}

// New returns the plan for a tournament's format.
func New(t *spec.Tournament, seed uint64, version int) Plan {
	return WithBracket(t, seed, version, BracketOf(t, version, 0))
}

// WithBracket is New for a run that has its bracket's rules, which are nil if it has none.
func WithBracket(t *spec.Tournament, seed uint64, version int, rules *bracket.Rules) Plan {
	l := layout{tournament: t, conventions: conventions.Of(t.Dialect)}
	if RunsOn(t, version) && t.Format != spec.Swiss { // whose bracket chooses the colours
		l.running = newRunning(t)
	}
	if rules != nil && rules.Race.On {
		return &race{running: newRunning(t), bracket: bracket.New(*rules, seed)}
	}
	if rules != nil {
		return &staged{layout: l, bracket: bracket.New(*rules, seed)}
	}
	ownColours := !l.conventions.ColoursFollowListing && !l.conventions.ColoursFollowPairing
	return &fixed{layout: l, pairings: pairingsOf(t, l.conventions), balanced: ownColours && version >= BalancedColours}
}
