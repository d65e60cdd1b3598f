package results

import (
	"database/sql"

	"arbiter/internal/rules/game"
)

func insertFault(tx *sql.Tx, run int64, r *game.Record) error {
	const statement = `INSERT INTO faults (run, number, player, reason, voided, detail, commands, dialogue, stderr, exit)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`
	f := r.Fault
	_, err := tx.Exec(statement,
		run, r.Number, r.Players[f.Side], string(r.Reason), r.Voided, f.Detail, f.Commands, f.Dialogue, f.Stderr, f.Exit)
	return err
}

// Forfeits visits the evidence for a run's forfeits and voided attempts, in schedule order.
// A number other than 0 picks one game.
func (s *Store) Forfeits(run Run, number int, visit func(Forfeit) error) error {
	const query = `SELECT number, player, reason, voided, detail, commands, dialogue, stderr, exit
		FROM faults WHERE run = ? AND ? IN (0, number) ORDER BY number, rowid`
	return s.each(func(rows *sql.Rows) error {
		var f Forfeit
		var player int
		err := rows.Scan(&f.Number, &player, &f.Reason, &f.Replayed,
			&f.Detail, &f.Commands, &f.Dialogue, &f.Stderr, &f.Exit)
		if err != nil {
			return s.failure("reading", err)
		}
		f.Engine = run.Engines[player].Name
		return visit(f)
	}, query, run.ID, number)
}
