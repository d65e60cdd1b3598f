// Package adjudicate decides whether a game is over, and why. It is pure: it sees boards and scores, never time.
package adjudicate

import "arbiter/internal/rules/game"

// Rules is the verdict of the variant's own rules on the position.
func Rules(board game.Board) game.Verdict {
	switch reason := board.Ending(); reason {
	case game.Ongoing:
		return game.Playing()
	case game.Checkmate:
		return game.Verdict{Result: game.LossFor(board.Turn()), Reason: reason}
	default:
		return game.Verdict{Result: game.Draw, Reason: reason}
	}
}

// Forfeit is the verdict on a side's fault. It loses, except that a flag fall is a draw
// where the opponent's material cannot mate.
func Forfeit(board game.Board, offender game.Color, reason game.Reason) game.Verdict {
	if reason == game.TimeForfeit && !board.CanMate(offender.Other()) {
		return game.Verdict{Result: game.Draw, Reason: reason}
	}
	return game.Verdict{Result: game.LossFor(offender), Reason: reason}
}
