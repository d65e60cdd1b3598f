package adjudicate

import (
	"math"
	"slices"

	"arbiter/internal/rules/game"
)

// Referee follows one game.
type Referee struct {
	adjudicator *Adjudicator
	board       Board
	trackers    []tracker // in order of precedence
	searched    [2]Move   // each side's last move that came from a search
}

// Follow starts on a game whose book moves, so many plies, have been played.
func (a *Adjudicator) Follow(board Board, bookPlies int) *Referee {
	var trackers []tracker
	if rule := a.settings.Resign; rule != nil {
		if rule.TwoSided && a.conventions.ResignLooksOnlyAtSize {
			trackers = append(trackers, &lopsidedTracker{ResignRule: *rule})
		} else if a.conventions.ResignerIsBehind {
			trackers = append(trackers, &behindTracker{ResignRule: *rule})
		} else {
			trackers = append(trackers, &resignTracker{ResignRule: *rule, onlyMover: a.conventions.OnlyMoverResigns})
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

// Trust lets a side win by reporting a mate. Call it before the first move.
func (r *Referee) Trust(side Color) {
	beforeLimit := len(r.trackers)
	if r.adjudicator.settings.MaxMoves > 0 {
		beforeLimit--
	}
	r.trackers = slices.Insert(r.trackers, beforeLimit, tracker(trustTracker{side}))
}

// After judges the game after a move, given what the mover said of it.
func (r *Referee) After(move *Move) (Verdict, error) {
	verdict, err := r.adjudicator.Position(r.board)
	if err != nil || verdict.Over() {
		return verdict, err
	}
	score, judged := r.scoreThatCounts(move)
	for _, tracker := range r.trackers {
		if verdict := tracker.after(r.board, score); verdict.Over() && judged {
			return verdict, nil
		}
	}
	return game.Playing(), nil
}

// scoreThatCounts also tells whether the move can end the game.
func (r *Referee) scoreThatCounts(move *Move) (score Score, judged bool) {
	conventions := &r.adjudicator.conventions
	if conventions.DepthStandsForScore {
		// A move from the engine's book is judged by the engine's last search.
		last := &r.searched[r.board.Turn().Other()]
		if !move.Book {
			*last = *move
		}
		move = last
		if move.Depth == 0 {
			return Score{}, false
		}
		if move.Score.Kind == game.NoScore {
			return Score{Kind: game.Centipawns, Value: math.MaxInt32}, true
		}
	}
	score = move.Score
	if conventions.BoundsAdjudicate {
		score.Bound = false
	}
	return score, true
}
