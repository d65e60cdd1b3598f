package results

import (
	"database/sql"
	"slices"
)

// These lists, with imported and jobs, are all the tables that have rows of a run. Deleting and merging go by them.

// describingTables have a few rows for each run.
func describingTables() []string {
	return []string{"engines", "builds", "snapshots", "ratings", "suspensions", "suspension_requests"}
}

// gameTables have rows for each game that counts, and setAsideTables for the others. All have the column number.
func gameTables() []string     { return []string{"outcomes", "game_texts", "faults"} }
func setAsideTables() []string { return []string{"set_aside_games", "set_aside_faults"} }

func deleteDescription(tx *sql.Tx, run int64) error {
	for _, table := range describingTables() {
		if _, err := tx.Exec(`DELETE FROM `+table+` WHERE run = ?`, run); err != nil {
			return err
		}
	}
	return nil
}

// purge removes, in short transactions, all that is stored under an id which no run has.
func (s *Store) purge(run int64) error {
	const batchRows = 2000
	for more := true; more; {
		// Tables go in step, so that no game is ever left with a result but no moves.
		err := s.writeAndYield(func(tx *sql.Tx) error {
			more = false
			for _, table := range slices.Concat(gameTables(), setAsideTables()) {
				result, err := tx.Exec(`DELETE FROM `+table+` WHERE run = ?1 AND number IN (
					SELECT number FROM `+table+` WHERE run = ?1 ORDER BY number LIMIT ?2)`, run, batchRows)
				if err != nil {
					return err
				}
				deleted, _ := result.RowsAffected() // this driver always knows
				more = more || deleted >= batchRows
			}
			return deleteDescription(tx, run)
		})
		if err != nil {
			return err
		}
	}
	return s.discardFingerprints(run)
}
