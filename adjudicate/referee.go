package adjudicate

import (
	"slices"

	"arbiter/internal/rules/game"
)

// Referee follows one game.
type Referee struct {
	adjudicator *Adjudicator
	board       Board
	trackers    []tracker // in order of precedence
}

// Follow starts on a game whose book moves, so many plies, have been played.
func (a *Adjudicator) Follow(board Board, bookPlies int) *Referee {
	var trackers []tracker
	if rule := a.settings.Resign; rule != nil {
		if rule.TwoSided && a.conventions.ResignLooksOnlyAtSize {
			trackers = append(trackers, &lopsidedTracker{ResignRule: *rule})
		} else {
			trackers = append(trackers, &resignTracker{ResignRule: *rule})
		}
	}
	if rule := a.settings.Draw; rule != nil {
		trackers = append(trackers, &drawTracker{DrawRule: *rule, conventions: &a.conventions, plies: bookPlies})
	}
	if a.conventions.DrawComesBeforeResign {
		slices.Reverse(trackers)
	}
	if a.settings.MaxMoves > 0 {
		limit := &moveLimit{pliesLeft: 2 * a.settings.MaxMoves}
		if a.conventions.MoveLimitIncludesBook {
			limit.pliesLeft -= bookPlies
		}
		trackers = append(trackers, limit)
	}
	return &Referee{adjudicator: a, board: board, trackers: trackers}
}

// After judges the game after a move, given what the mover said of it.
func (r *Referee) After(move *Move) (Verdict, error) {
	verdict, err := r.adjudicator.Position(r.board)
	if err != nil || verdict.Over() {
		return verdict, err
	}
	score := r.scoreThatCounts(move)
	for _, tracker := range r.trackers {
		if verdict := tracker.after(r.board, score); verdict.Over() {
			return verdict, nil
		}
	}
	return game.Playing(), nil
}

func (r *Referee) scoreThatCounts(move *Move) Score {
	conventions := &r.adjudicator.conventions
	if conventions.ScoreNeedsDepth && move.Depth == 0 {
		return Score{}
	}
	score := move.Score
	if conventions.BoundsAdjudicate {
		score.Bound = false
	}
	return score
}
