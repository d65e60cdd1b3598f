package arena

import (
	"errors"
	"fmt"
	"slices"

	"arbiter/internal/rules/game"
)

// Review replays a game that was played elsewhere, and fails unless the referee comes to the same end at the same move.
// It fills in all that follows from the fixture and the moves.
func (a *Arena) Review(fixture game.Fixture, r *game.Record) error {
	board, err := a.tournament.Variant.NewBoard(fixture.Opening.FEN)
	if err != nil {
		return err
	}
	opening := fixture.Opening.Moves
	if len(r.Moves) < len(opening) || !slices.EqualFunc(r.Moves[:len(opening)], opening, func(m game.Move, text string) bool { return m.Text == text }) {
		return errors.New("it does not start with its opening")
	}
	r.Seat, r.StartFEN, r.BookPlies = fixture.Seat, board.FEN(), len(opening)
	referee, verdict := a.panel.Follow(board, r.BookPlies), game.Playing()
	for i := range r.Moves {
		move := &r.Moves[i]
		if verdict.Over() {
			return fmt.Errorf("it goes on after %s at ply %d", verdict.Reason, i)
		}
		if move.Notation, err = board.Play(move.Text); err != nil {
			return fmt.Errorf("ply %d is the %w %.50q", i+1, err, move.Text)
		}
		if move.Elapsed < 0 || move.Depth < 0 {
			return fmt.Errorf("ply %d has a negative time or depth", i+1)
		}
		if i >= r.BookPlies {
			if verdict, err = referee.After(move); err != nil {
				return err
			}
		}
	}
	if r.FinalFEN = board.FEN(); !verdict.Over() && r.Fault != nil && r.Fault.Side == board.Turn() && r.Reason.IsForfeit() {
		if verdict = a.panel.Forfeit(board, board.Turn(), r.Reason); r.Reason == game.IllegalMove {
			if _, err := board.Play(r.Fault.Move); err == nil {
				return fmt.Errorf("it calls the legal move %s illegal", r.Fault.Move)
			}
		}
	}
	if !verdict.Over() || verdict != r.Verdict || (r.Fault != nil) != r.Reason.IsForfeit() || r.Voided && r.Reason != game.TimeForfeit {
		return fmt.Errorf("it claims %.9q by %.20q, but the referee finds %s (%s)", r.Result, r.Reason, verdict.Result, verdict.Reason)
	}
	return nil
}
