package tally

import (
	"maps"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
)

// fewestAlike is how many pairs it takes to say that two engines play identically.
const fewestAlike = 4

// likeness counts the pairs whose two games have the same moves, and those whose games do not.
type likeness struct{ same, different int }

func (l *likeness) add(o, partner game.Outcome) {
	switch {
	case !showsPlay(o) || !showsPlay(partner):
	case o.Digest == partner.Digest:
		l.same++
	default:
		l.different++
	}
}

// showsPlay tells whether a game says how its engines choose moves.
func showsPlay(o game.Outcome) bool { return o.Digest != 0 && !o.BookOnly && !o.Reason.IsForfeit() }

// identical is the evidence that two engines play identically, or nothing.
func (t *Tally) identical(run *runs.Run) string {
	switch {
	case t.likeness.same >= fewestAlike && t.likeness.different == 0:
		return standings.ByGames
	case standings.SameBench(run.Builds) && onEqualClocks(run):
		return standings.ByBench // on a clock, even the games of one program differ
	}
	return ""
}

// onEqualClocks also wants the same options, since a bench is run without them.
func onEqualClocks(run *runs.Run) bool {
	first, second := runs.ConditionsOfPlayer(run, 0), runs.ConditionsOfPlayer(run, 1)
	return runs.Timed(first) && runs.SameLimits(first, second) && maps.Equal(first.Options, second.Options)
}
