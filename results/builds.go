package results

import (
	"database/sql"
	"encoding/json"

	"arbiter/internal/tournament/spec"
)

// saveTested stores what the run says of its builds and conditions. Where it says nothing, what is stored stays.
func saveTested(tx *sql.Tx, r *Run) error {
	if r.Conditions != nil {
		if err := setJSON(tx, r.ID, "conditions", r.Conditions); err != nil {
			return err
		}
	}
	if len(r.Builds) == 0 && r.Speed == nil {
		return nil
	}
	// The speed goes with the builds, so new builds without one leave none.
	if err := setJSON(tx, r.ID, "speed", r.Speed); err != nil {
		return err
	}
	return replaceBuilds(tx, r)
}

func setJSON(tx *sql.Tx, run int64, column string, value any) error {
	encoded, err := json.Marshal(value)
	if err != nil {
		return err
	}
	_, err = tx.Exec(`UPDATE runs SET `+column+` = ? WHERE id = ?`, string(encoded), run)
	return err
}

func replaceBuilds(tx *sql.Tx, r *Run) error {
	const statement = `INSERT INTO builds (run, position, engine, ref, commit_id, subject, uncommitted, bench, nps)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`
	if _, err := tx.Exec(`DELETE FROM builds WHERE run = ?`, r.ID); err != nil {
		return err
	}
	for position, b := range r.Builds {
		_, err := tx.Exec(statement,
			r.ID, position, b.Engine, b.Ref, b.Commit, b.Subject, b.Uncommitted, b.Bench, b.NPS)
		if err != nil {
			return err
		}
	}
	return nil
}

// buildsWhere returns, by run, the builds of the runs that meet a condition.
func (s *Store) buildsWhere(condition string, args ...any) (map[int64][]spec.Build, error) {
	query := `SELECT run, engine, ref, commit_id, subject, uncommitted, bench, nps FROM builds
		WHERE run IN (SELECT id FROM runs WHERE ` + condition + `) ORDER BY run, position`
	var builds map[int64][]spec.Build
	err := s.read(func() error {
		builds = map[int64][]spec.Build{}
		return eachRow(s.db, func(rows *sql.Rows) error {
			var run int64
			var b spec.Build
			err := rows.Scan(&run, &b.Engine, &b.Ref, &b.Commit, &b.Subject, &b.Uncommitted, &b.Bench, &b.NPS)
			builds[run] = append(builds[run], b)
			return err
		}, query, args...)
	})
	return builds, err
}
