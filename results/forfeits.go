package results

import (
	"cmp"
	"database/sql"
	"math"
	"slices"

	"arbiter/internal/rules/game"
)

const (
	faultFields     = `run, number, player, reason, voided, detail, commands, dialogue, stderr, exit`
	faultParameters = `?, ?, ?, ?, ?, ?, ?, ?, ?, ?`
)

func insertFault(tx *sql.Tx, run int64, r *game.Record) error {
	_, err := tx.Exec(`INSERT INTO faults (`+faultFields+`) VALUES (`+faultParameters+`)`, faultValues(run, r)...)
	return err
}

func faultValues(run int64, r *game.Record) []any {
	f := r.Fault
	return []any{
		run, r.Number, r.Players[f.Side], string(r.Reason), r.Voided,
		f.Detail, f.Commands, f.Dialogue, f.Stderr, f.Exit,
	}
}

// Forfeits visits the evidence for a run's forfeits and voided attempts, in schedule order.
// A number other than 0 picks one game.
func (s *Store) Forfeits(run Run, number int, visit func(Forfeit) error) error {
	return s.forfeits(`'' FROM faults`, run, number, visit)
}

// SetAsideForfeits is Forfeits for the games that are set aside.
func (s *Store) SetAsideForfeits(run Run, number int, visit func(Forfeit) error) error {
	return s.forfeits(`worker FROM set_aside_faults`, run, number, visit)
}

// forfeits takes the SQL that selects the worker from a table.
func (s *Store) forfeits(workerFrom string, run Run, number int, visit func(Forfeit) error) error {
	const pageSize = 100
	query := `SELECT rowid, number, player, reason, voided, detail, commands, dialogue, stderr, exit, ` + workerFrom + `
		WHERE run = ? AND (number, rowid) > (?, ?) AND number <= ? ORDER BY number, rowid LIMIT ?`
	last := cmp.Or(number, math.MaxInt)
	after := storedForfeit{Forfeit: Forfeit{Number: number}}
	for {
		page, err := collect(s, scanForfeit, query, run.ID, after.Number, after.row, last, pageSize)
		if err != nil {
			return err
		}
		for _, f := range page {
			inOrder := f.Number > after.Number || f.Number == after.Number && f.row > after.row
			if !inOrder || f.player < 0 || f.player >= len(run.Engines) || !slices.Contains(game.Reasons(), f.Reason) {
				return s.damaged(&run, f.Number, "the evidence of its forfeit makes no sense")
			}
			f.Engine = run.Engines[f.player].Name
			if err := visit(f.Forfeit); err != nil {
				return err
			}
			after = f
		}
		if len(page) < pageSize {
			return nil
		}
	}
}

type storedForfeit struct {
	Forfeit
	row    int64
	player int
}

func scanForfeit(rows *sql.Rows) (f storedForfeit, err error) {
	err = rows.Scan(&f.row, &f.Number, &f.player, &f.Reason, &f.Replayed,
		&f.Detail, &f.Commands, &f.Dialogue, &f.Stderr, &f.Exit, &f.Worker)
	return f, err
}
