package main

import (
	"fmt"
	"strings"

	"arbiter/internal/base/table"
	"arbiter/internal/base/text"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
	"arbiter/internal/tournament/workload"
)

// outcomeText is a workload's result for stdout. It leaves out the summaries of the first stages that are shown already.
func outcomeText(w *workload.Workload, played []workload.Played, shown int) string {
	columns := stdoutColumns()
	if w.SpeedOnly && w.Measures.Speed != nil {
		remarks := standings.BuildRemarks(w.Measures.Builds, w.Measures.Speed)
		return table.Wrap(text.CleanLines(strings.Join(remarks, "\n")), columns) + "\n"
	}
	var parts []string
	for _, p := range played[shown:] {
		parts = append(parts, standings.Text(p.Summary, columns))
		if p.Summary.Tuning != nil && p.Summary.Status == runs.Finished {
			parts = append(parts, tunedValuesText(p.Summary))
		}
	}
	if w.IsTest && cameToAnEnd(w, played) {
		parts = append(parts, commitMessage(w, played)...)
	}
	return strings.Join(parts, "\n")
}

// cameToAnEnd is false of a test that was stopped, be it between two stages.
func cameToAnEnd(w *workload.Workload, played []workload.Played) bool {
	if len(played) == 0 {
		return false
	}
	last := played[len(played)-1].Summary
	return last.Status == runs.Finished && (len(played) == len(w.Stages) || !workload.Passed(last))
}

// commitMessage has a block for each stage that was played.
func commitMessage(w *workload.Workload, played []workload.Played) (parts []string) {
	if skipped := w.Stages[len(played):]; len(skipped) > 0 {
		last := played[len(played)-1]
		parts = append(parts, fmt.Sprintf("Stage %s did not pass, so %s was not played.\n", last.Stage, skipped[0].Name))
	}
	parts = append(parts, "For the commit message:\n")
	for _, p := range played {
		block, err := standings.CommitBlock(p.Summary)
		if err != nil {
			block = err.Error() + "\n"
		}
		if len(played) > 1 {
			block = p.Stage + ":\n" + block
		}
		parts = append(parts, block)
	}
	return parts
}
