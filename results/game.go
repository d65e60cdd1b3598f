package results

import (
	"database/sql"
	"fmt"
	"strings"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/runs"
)

const recordQuery = `SELECT number, coalesce(pair, 0), round, white, black, result, termination, book_plies,
	start_fen, final_fen, moves, thoughts, pgn FROM outcomes JOIN game_texts USING (run, number) WHERE run = ? AND number BETWEEN ? AND ? ORDER BY number`

// Records visits a run's games from one number to another. They lack the moves' notation, the times of day and the fault.
func (s *Store) Records(run runs.Run, first, last int, visit func(*game.Record) error) error {
	return s.each(func(rows *sql.Rows) error {
		var r game.Record
		var moves string
		var thoughts []byte
		err := rows.Scan(&r.Number, &r.Pair, &r.Round, &r.Players[0], &r.Players[1], (*string)(&r.Result), (*string)(&r.Reason), &r.BookPlies,
			&r.StartFEN, &r.FinalFEN, &moves, &thoughts, &r.PGN)
		for move := range strings.FieldsSeq(moves) {
			r.Moves = append(r.Moves, game.Move{Text: move})
		}
		if err == nil && !game.ReadMoveStats(thoughts, r.Moves) {
			err = fmt.Errorf("game %d is damaged", r.Number)
		}
		if err != nil {
			return s.failure("reading", err)
		}
		return visit(&r)
	}, recordQuery, run.ID, first, last)
}
