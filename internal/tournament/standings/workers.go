package standings

import (
	"fmt"
	"strconv"

	"arbiter/internal/base/table"
)

// Worker is one machine's part in a run.
type Worker struct {
	Name      string `json:"worker"`
	Games     int    `json:"games"`
	Forfeits  int    `json:"forfeits"`
	PerMinute Figure `json:"games_per_minute"` // known only to the process that plays the run
	// Apart says how its results stand apart from the others'; it is empty if they do not.
	Apart string `json:"apart,omitempty"`
}

// WorkerTable lists the workers.
func (s *Summary) WorkerTable() *table.Table {
	t := table.New("<Worker", "Games", "A minute", "Forfeits", "<")
	for _, w := range s.Workers {
		note := ""
		if w.Apart != "" {
			note = "STANDS APART"
		}
		t.Add(w.Name, strconv.Itoa(w.Games), w.PerMinute.Format("%.1f"), strconv.Itoa(w.Forfeits), note)
	}
	return t
}

// WorkerWarnings name the workers that stand apart.
func (s *Summary) WorkerWarnings() (warnings []string) {
	for _, w := range s.Workers {
		if w.Apart != "" {
			warnings = append(warnings, fmt.Sprintf("WARNING: worker %s stands apart: %s.", w.Name, w.Apart))
		}
	}
	return warnings
}
