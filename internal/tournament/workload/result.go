package workload

import (
	"cmp"

	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
	"arbiter/rating"
)

// unnamedStage is what JSON calls the one stage of a project that has none.
const unnamedStage = "default"

// Played is a stage with the summary of its run.
type Played struct {
	Stage   string
	Summary *standings.Summary
}

// Passed tells whether a run lets the next stage begin.
func Passed(s *standings.Summary) bool {
	if s.SPRT != nil {
		return s.Status == runs.Finished && s.SPRT.Verdict == rating.H1
	}
	return s.Status == runs.Finished && !runs.ReachedTimeCap(s.Run)
}

// Verdict is nil for a run without an SPRT.
func Verdict(s *standings.Summary) *rating.Verdict {
	if s.SPRT == nil {
		return nil
	}
	return &s.SPRT.Verdict
}

type testResult struct {
	*standings.Summary
	Stages []stageResult `json:"stages"`
}

type stageResult struct {
	Name    string          `json:"name"`
	Run     int64           `json:"run"`
	Verdict *rating.Verdict `json:"verdict"`
}

// Result is what the workload's command prints as JSON. It is nil if there is nothing to show.
func (w *Workload) Result(played []Played) any {
	switch {
	case w.SpeedOnly && w.Measures.Speed != nil:
		return w.Measures
	case len(played) == 0:
		return nil
	case !w.IsTest:
		return played[0].Summary
	}
	result := testResult{Summary: played[len(played)-1].Summary}
	for _, p := range played {
		result.Stages = append(result.Stages, stageResult{cmp.Or(p.Stage, unnamedStage), p.Summary.ID, Verdict(p.Summary)})
	}
	return result
}
