package pgn

import (
	"math"
	"slices"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/conventions"
)

// convention is what a tool means by a score.
type convention struct {
	forWhite   bool // else it is from the mover's side
	centipawns bool // else pawns
	matePlies  bool // M counts plies; else moves, as # always does
	afterMove  bool // it judges the position after the move, and not the one that the mover searched
}

// ScoreConventions are the names that a ScoreReader takes. The first is the default.
func ScoreConventions() []string {
	tools := []string{"c-chess-cli", "arena", "banksia", "chessbase", "ccrl", "tcec", "lichess"}
	plain := []string{"mover-pawns", "white-pawns", "mover-centipawns", "white-centipawns", "none"}
	return slices.Concat([]string{"auto", "cutechess"}, conventions.Dialects(), tools, plain)
}

// writesAsWeDo is true of the managers that Arbiter stands in for.
func writesAsWeDo(name string) bool {
	return name == "cutechess" || slices.Contains(conventions.Dialects(), name)
}

// CheckScoreConvention refuses a name that a ScoreReader does not take.
func CheckScoreConvention(name string) error {
	if name == "" || slices.Contains(ScoreConventions(), name) {
		return nil
	}
	return fail.Inputf("unknown convention of scores %q; %s", name, text.Suggest(name, ScoreConventions()))
}

// namedConvention is that of a tool, for comments of some syntax.
func namedConvention(name string, in syntax) convention {
	if writesAsWeDo(name) {
		return convention{matePlies: true}
	}
	switch name {
	case "c-chess-cli", "mover-centipawns":
		return convention{centipawns: true}
	case "chessbase":
		return convention{forWhite: true, centipawns: in == embedded}
	case "tcec":
		return convention{forWhite: true, matePlies: true}
	case "lichess":
		return convention{forWhite: true, afterMove: true}
	case "white-pawns":
		return convention{forWhite: true, afterMove: in == embedded}
	case "white-centipawns":
		return convention{forWhite: true, centipawns: true}
	}
	return convention{}
}

// score is a note's, from the mover's side.
func (c convention) score(n *note, mover game.Color) game.Score {
	value := n.score.value
	if c.forWhite && mover == game.Black {
		value = -value
	}
	switch {
	case n.mate != 0 && value == 0:
		return game.Score{}
	case n.mate == 'M' && c.matePlies:
		return game.Score{Kind: game.MateIn, Value: int32(math.Copysign(math.Ceil(math.Abs(value)/2), value))}
	case n.mate != 0:
		return game.Score{Kind: game.MateIn, Value: int32(value)}
	case !c.centipawns:
		value *= 100
	}
	return game.Score{Kind: game.Centipawns, Value: int32(math.Round(value))}
}

// habits counts the ways in which a game's scores of one syntax are written.
type habits struct {
	scores, ofBlack      int // ofBlack leaves out zeros, which are the same from both sides
	whole, fractional    int // neither counts a mate or a whole zero
	plus, unsigned       int // of those above zero
	depths               int
	unitTimes, bareTimes int
	fineTimes            int // with a unit and a fraction
	lineFirst, moveLast  int
	matesInMoves         int // those that cannot be plies: a mover mates in an odd number, and is mated in an even one
}

func habitsOf(notes []note, in syntax, first game.Color) (h habits) {
	count := func(counter *int, holds bool) {
		if holds {
			*counter++
		}
	}
	for ply := range notes {
		n := &notes[ply]
		if n.syntax != in {
			continue
		}
		value := n.score.value
		h.scores++
		count(&h.ofBlack, moverOf(ply, first) == game.Black && value != 0)
		count(&h.whole, n.mate == 0 && n.score.decimals == 0 && value != 0)
		count(&h.fractional, n.score.decimals > 0)
		count(&h.plus, n.score.sign == '+')
		count(&h.unsigned, n.score.sign == 0 && value > 0 && n.mate != 'M')
		count(&h.depths, n.hasDepth)
		count(&h.unitTimes, n.spent.hasUnit)
		count(&h.bareTimes, n.spent.given && !n.spent.hasUnit)
		count(&h.fineTimes, n.spent.hasUnit && n.spent.hasFraction)
		count(&h.lineFirst, n.lineFirst)
		count(&h.moveLast, n.moveLast)
		count(&h.matesInMoves, n.mate == 'M' && (int(value)%2 == 0) == (value > 0))
	}
	return h
}

func moverOf(ply int, first game.Color) game.Color { return first ^ game.Color(ply&1) }

// view is whose side scores are from.
type view uint8

const (
	unknownView view = iota
	moversView
	whitesView
)

// view is the view of the tools that write so.
func (h habits) view() view {
	switch {
	case h.plus > 0 && h.unsigned > 0 || h.depths == 0:
		return unknownView
	case h.plus > 0 || h.lineFirst > 0 || h.unitTimes > 0 && h.unsigned == 0:
		return moversView
	case h.unitTimes == 0 && (h.moveLast > 0 || h.unsigned > 0 && h.bareTimes > 0):
		return whitesView
	}
	return unknownView
}

// viewByValues compares the scores of consecutive moves, in pawns. Two engines mostly agree on who stands better,
// so the signs alternate from the mover's side, and stay from White's. It needs a clear majority of the evidence.
func viewByValues(notes []note) view {
	const decisive, leastEvidence = 5.0, 1.0
	pawns := func(n *note) float64 {
		if n.mate != 0 {
			return math.Copysign(decisive, n.score.value)
		}
		return min(max(n.score.value, -decisive), decisive)
	}
	var moversMisfit, whitesMisfit float64
	for ply := 1; ply < len(notes); ply++ {
		if notes[ply-1].syntax == slashed && notes[ply].syntax == slashed {
			before, after := pawns(&notes[ply-1]), pawns(&notes[ply])
			moversMisfit += math.Abs(before + after)
			whitesMisfit += math.Abs(before - after)
		}
	}
	switch {
	case moversMisfit > 2*whitesMisfit+leastEvidence:
		return whitesView
	case whitesMisfit > 2*moversMisfit+leastEvidence:
		return moversView
	}
	return unknownView
}
