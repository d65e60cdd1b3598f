package results

import (
	"database/sql"
	"encoding/json"

	"arbiter/internal/base/version"
	"arbiter/internal/tournament/spec"
)

// largestLiveSnapshot is the most engines for which each commit saves one. It grows with their square.
const largestLiveSnapshot = 40

// mostSnapshotRows counts the rows of the standings and of each engine's opponents. An import may have millions,
// whose JSON would take gigabytes, and hold up every other writer.
const mostSnapshotRows = 50_000

type snapshot struct {
	Summary *Summary `json:"summary"`
	Path    []Step   `json:"llr_path"`
	// Anchors are those of the fit. A claim can change the run's own, and then commit nothing.
	Anchors map[int]float64 `json:"anchors"`
}

func saveSnapshot(tx *sql.Tx, s *Summary) error {
	if s.Status == Running && len(s.Standings) > largestLiveSnapshot {
		return nil
	}
	rows := len(s.Standings)
	for i := range s.Standings {
		rows += len(s.Standings[i].Opponents)
	}
	if s.Format == spec.Import && rows > mostSnapshotRows {
		return nil
	}
	taken := snapshot{Summary: s, Anchors: s.Anchors()}
	if s.SPRT != nil {
		taken.Path = s.SPRT.Path
	}
	content, err := json.Marshal(taken)
	if err != nil {
		return err
	}
	_, err = tx.Exec(`INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?, ?)`,
		s.ID, version.Number, s.Games, string(content))
	return err
}

// Snapshot is Summary at once: it takes the figures of the last commit, where they are stored and current.
func (s *Store) Snapshot(run Run) (*Summary, error) {
	var content []byte
	var taken snapshot
	err := s.db.QueryRow(`SELECT summary FROM snapshots WHERE run = ? AND version = ? AND games >= ?`,
		run.ID, version.Number, run.Games).Scan(&content)
	if err != nil || json.Unmarshal(content, &taken) != nil || taken.Summary == nil {
		return s.Summary(run)
	}
	summary := taken.Summary
	run.Games = summary.Games
	summary.Run = run
	if summary.SPRT != nil {
		summary.SPRT.Path = taken.Path
	}
	return summary, nil
}
