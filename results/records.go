package results

import (
	"database/sql"
	"fmt"
	"strings"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/tally"
)

// Records visits a run's games from one number to another.
// They lack the moves' notation, the times of day and the fault.
func (s *Store) Records(run Run, first, last int, visit func(*game.Record) error) error {
	const query = `SELECT number, coalesce(pair, 0), round, white, black, result, termination, book_plies,
			coalesce(variant, ?), coalesce(worker, ''), coalesce(time_factor, 0),
			start_fen, final_fen, moves, thoughts, nodes, pgn
		FROM outcomes JOIN game_texts USING (run, number)
		WHERE run = ? AND number BETWEEN ? AND ? ORDER BY number`
	return s.each(func(rows *sql.Rows) error {
		record, err := scanRecord(rows)
		if err != nil {
			return s.failure("reading", err)
		}
		return visit(record)
	}, query, run.Variant, run.ID, first, last)
}

func scanRecord(rows *sql.Rows) (*game.Record, error) {
	var r game.Record
	var moves string
	var stats, nodes []byte
	err := rows.Scan(&r.Number, &r.Pair, &r.Round, &r.Players[0], &r.Players[1], &r.Result, &r.Reason, &r.BookPlies,
		&r.Variant, &r.Worker, &r.TimeFactor,
		&r.StartFEN, &r.FinalFEN, &moves, &stats, &nodes, &r.PGN)
	if err != nil {
		return nil, err
	}
	for move := range strings.FieldsSeq(moves) {
		r.Moves = append(r.Moves, game.Move{Text: move})
	}
	if !game.ReadMoveStats(stats, r.Moves) || !game.ReadNodes(nodes, r.Moves) {
		return nil, damagedGame(r.Number)
	}
	return &r, nil
}

func damagedGame(number int) error { return fmt.Errorf("game %d is damaged", number) }

// outcomes visits a run's games in schedule order.
func (s *Store) outcomes(run int64, visit func(Outcome)) error {
	const query = `SELECT number, coalesce(pair, 0), round, white, black,
			result, termination, offender, digest, coalesce(worker, '')
		FROM outcomes WHERE run = ? ORDER BY number`
	// A run may have millions of games: these are allocated once, and scanned as plain strings to avoid reflection.
	var o Outcome
	var digest int64
	return s.each(func(rows *sql.Rows) error {
		err := rows.Scan(&o.Number, &o.Pair, &o.Round, &o.Players[0], &o.Players[1],
			(*string)(&o.Result), (*string)(&o.Reason), &o.Offender, &digest, &o.Worker)
		if err != nil {
			return s.failure("reading", err)
		}
		o.Digest = uint64(digest)
		visit(o)
		return nil
	}, query, run)
}

// Summary computes a run's standings from its games.
func (s *Store) Summary(run Run) (*Summary, error) {
	counted := tally.New(&run)
	if err := s.outcomes(run.ID, counted.Add); err != nil {
		return nil, err
	}
	return counted.Summary(run), nil
}
