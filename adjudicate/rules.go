// Package adjudicate decides whether a game is over, and why. It is pure: it sees boards and scores, never time.
package adjudicate

import "arbiter/internal/rules/game"

// Rules is the verdict of the variant's own rules on the position.
func Rules(board Board) Verdict {
	switch reason := board.Ending(); reason {
	case game.Ongoing:
		return game.Playing()
	case game.Checkmate:
		return Verdict{Result: game.LossFor(board.Turn()), Reason: reason}
	default:
		return Verdict{Result: game.Draw, Reason: reason}
	}
}

// Forfeit is the verdict on a side's fault. It loses, except that a flag fall is a draw
// where the opponent's material cannot mate.
func Forfeit(board Board, offender Color, reason Reason) Verdict {
	if reason == game.TimeForfeit && !board.CanMate(offender.Other()) {
		return Verdict{Result: game.Draw, Reason: reason}
	}
	return Verdict{Result: game.LossFor(offender), Reason: reason}
}
