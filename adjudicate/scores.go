package adjudicate

import (
	"math"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/conventions"
	"arbiter/internal/tournament/spec"
)

// tracker follows one game for one rule.
// It sees the board after each move that an engine makes, with that engine's score.
type tracker interface {
	after(board game.Board, score game.Score) game.Verdict
}

// centipawns puts a mate beyond any other score.
func centipawns(score game.Score) int {
	if score.Kind == game.MateIn {
		return int(math.Copysign(math.MaxInt32, float64(score.Value)))
	}
	return int(score.Value)
}

func size(score game.Score) int { return max(centipawns(score), -centipawns(score)) }

// extend lengthens a streak, or breaks it.
func extend(streak *int, holds bool) {
	if holds {
		*streak++
	} else {
		*streak = 0
	}
}

type drawTracker struct {
	spec.DrawRule
	conventions *conventions.Conventions
	level       int // plies in a row
	plies       int // of the whole game
}

func (t *drawTracker) after(board game.Board, score game.Score) game.Verdict {
	halfmoves, moveNumber := board.Counters()
	if halfmoves == 0 && t.conventions.DrawCounterRestarts {
		t.level = 0
	}
	t.plies++
	if t.conventions.DrawCountsPliesPlayed {
		moveNumber = t.plies/2 + 1
	}
	extend(&t.level, score.Exact() && size(score) <= t.Score)
	if t.level >= 2*t.Moves && moveNumber > t.AfterMove {
		return game.Verdict{Result: game.Draw, Reason: game.AdjudicatedDraw}
	}
	return game.Playing()
}

type resignTracker struct {
	spec.ResignRule
	onlyMover       bool
	losing, winning [2]int // each side's own moves in a row
}

func (t *resignTracker) after(board game.Board, score game.Score) game.Verdict {
	mover := board.Turn().Other()
	extend(&t.losing[mover], score.Exact() && centipawns(score) <= -t.Score)
	extend(&t.winning[mover], score.Exact() && centipawns(score) >= t.Score)
	for _, loser := range [...]game.Color{mover, mover.Other()} {
		if t.onlyMover && loser != mover {
			break
		}
		if t.losing[loser] >= t.Moves && (!t.TwoSided || t.winning[loser.Other()] >= t.Moves) {
			return game.Verdict{Result: game.LossFor(loser), Reason: game.AdjudicatedWin}
		}
	}
	return game.Playing()
}

// lopsidedTracker is a two-sided rule that looks only at the size of the opponent's scores.
type lopsidedTracker struct {
	spec.ResignRule
	lopsided int // plies in a row
}

func (t *lopsidedTracker) after(board game.Board, score game.Score) game.Verdict {
	extend(&t.lopsided, score.Exact() && size(score) >= t.Score)
	if t.lopsided >= 2*t.Moves && score.Value < 0 {
		return game.Verdict{Result: game.LossFor(board.Turn().Other()), Reason: game.AdjudicatedWin}
	}
	return game.Playing()
}

// trustTracker takes a side's word for a mate.
type trustTracker struct{ side game.Color }

func (t trustTracker) after(board game.Board, score game.Score) game.Verdict {
	const longestMate, leastMateScore = 100, 999_800 // some engines give a mate in centipawns, down from a million
	mates := score.Kind == game.MateIn && score.Value > 0 && score.Value <= longestMate ||
		score.Kind == game.Centipawns && score.Value >= leastMateScore
	if mates && !score.Bound && board.Turn() != t.side {
		return game.Verdict{Result: game.LossFor(board.Turn()), Reason: game.AdjudicatedWin}
	}
	return game.Playing()
}

// behindTracker is a one-sided rule under which only a negative score resigns. That matters at a threshold of 0.
type behindTracker struct {
	spec.ResignRule
	losing [2]int // each side's own moves in a row
}

func (t *behindTracker) after(board game.Board, score game.Score) game.Verdict {
	mover := board.Turn().Other()
	extend(&t.losing[mover], score.Exact() && centipawns(score) <= -t.Score)
	if max(t.losing[mover], t.losing[mover.Other()]) >= t.Moves && score.Value < 0 {
		return game.Verdict{Result: game.LossFor(mover), Reason: game.AdjudicatedWin}
	}
	return game.Playing()
}

type moveLimit struct{ pliesLeft int }

func (t *moveLimit) after(game.Board, game.Score) game.Verdict {
	t.pliesLeft--
	if t.pliesLeft <= 0 {
		return game.Verdict{Result: game.Draw, Reason: game.MaxMoves}
	}
	return game.Playing()
}
