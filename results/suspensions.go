package results

import (
	"database/sql"

	"arbiter/internal/tournament/runs"
)

// Suspension names a worker whose games are to be set aside.
type Suspension struct {
	Worker string
	Reason string // ends the sentence "Worker X was suspended, since ..."
}

// removedGames is SQL for how many games have ever been taken out of the row of runs at hand.
// Whoever relies on a run's games staying where they are can tell by it that they have not.
const removedGames = `(SELECT coalesce(sum(removed), 0) FROM suspensions WHERE run = runs.id)`

// Requested lists the workers that a user wants set aside, until [Ledger.SetAside] has been given them.
// It is cheap, and may be called while another goroutine uses the ledger.
func (l *Ledger) Requested() ([]Suspension, error) {
	if l.store == nil {
		return nil, nil
	}
	return l.store.requested(l.Run.ID)
}

func (s *Store) requested(run int64) ([]Suspension, error) {
	return collect(s, func(rows *sql.Rows) (Suspension, error) {
		request := Suspension{Reason: runs.ByRequest}
		err := rows.Scan(&request.Worker)
		return request, err
	}, `SELECT worker FROM suspension_requests WHERE run = ? ORDER BY worker`, run)
}

// suspendedWhere returns, by run, the suspended workers of the runs that meet a condition.
func (s *Store) suspendedWhere(condition string, args ...any) (map[int64][]SetAside, error) {
	query := `SELECT run, worker, reason, games, forfeits, dependent FROM suspensions
		WHERE run IN (SELECT id FROM runs WHERE ` + condition + `) ORDER BY id`
	var suspended map[int64][]SetAside
	err := s.read(func() error {
		suspended = map[int64][]SetAside{}
		return eachRow(s.db, func(rows *sql.Rows) error {
			var run int64
			var w SetAside
			err := rows.Scan(&run, &w.Worker, &w.Reason, &w.Games, &w.Forfeits, &w.Dependent)
			suspended[run] = append(suspended[run], w)
			return err
		}, query, args...)
	})
	return suspended, err
}

// saveSuspension adds to what is recorded of a worker, whose first reason stays. That meets any request for it.
func saveSuspension(tx *sql.Tx, run int64, w *suspect) error {
	const statement = `INSERT INTO suspensions (run, worker, reason, games, forfeits, dependent, removed)
		VALUES (?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (run, worker) DO UPDATE SET
			games = games + excluded.games,
			forfeits = forfeits + excluded.forfeits,
			dependent = dependent + excluded.dependent,
			removed = removed + excluded.removed`
	_, err := tx.Exec(statement, run, w.Worker, w.Reason, w.Games, w.Forfeits, w.Dependent, w.removed)
	if err != nil {
		return err
	}
	_, err = tx.Exec(`DELETE FROM suspension_requests WHERE run = ? AND worker = ?`, run, w.Worker)
	return err
}
