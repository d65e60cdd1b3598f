package standings

import (
	"fmt"

	"arbiter/internal/tournament/runs"
)

// What a finding about two engines rests on.
const (
	ByBench = "bench"
	ByGames = "games"
)

// manyTimes is the factor from which a difference in speed reads better as "times" than in percent.
const manyTimes = 2

// Slowdown says that one of two engines is clearly slower than the other.
type Slowdown struct {
	Engine   string `json:"engine"` // the slower
	Opponent string `json:"opponent"`
	// Factor is how many times as long it takes. Low and High are its 95% interval.
	Factor Figure `json:"factor"`
	Low    Figure `json:"low"`
	High   Figure `json:"high"`
	Source string `json:"source"` // "bench", or "games" for the thinking time in them
}

// SlowerWarnings name the engines that are clearly slower.
func SlowerWarnings(s *Summary) (warnings []string) {
	for _, slowdown := range s.Slower {
		warning := "WARNING: " + slowdown.words(s)
		if searchesAreFixed(&s.Run) {
			warning += "; games at fixed nodes or depth cannot see that, so test with a clock"
		}
		warnings = append(warnings, warning+".")
	}
	return warnings
}

func (d Slowdown) words(s *Summary) string {
	amount := func(factor Figure) string { return (100 - 100/factor).Format("%.0f%%") }
	unit := ""
	if d.Factor >= manyTimes {
		amount = func(factor Figure) string { return factor.Format("%.1f") }
		unit = " times"
	}
	source := "by its thinking time in the games"
	switch {
	case d.Source == ByBench && differentBench(s.Builds):
		source = "by its bench, which is a different search"
	case d.Source == ByBench:
		source = "by its bench"
	}
	return fmt.Sprintf("%s is %s%s slower than %s (%s to %s%s, %s)",
		d.Engine, amount(d.Factor), unit, d.Opponent, amount(d.Low), amount(d.High), unit, source)
}

func searchesAreFixed(run *runs.Run) bool {
	for player := range run.Engines {
		if !runs.FixedSearch(runs.ConditionsOfPlayer(run, player)) {
			return false
		}
	}
	return true
}

func (s *Summary) identicalRemarks() []string {
	switch s.Identical {
	case ByGames:
		const words = "%s and %s play identically: the two games of every pair have the same moves."
		return []string{fmt.Sprintf(words, s.Match.Engine, s.Match.Opponent)}
	case ByBench:
		const words = "The bench counts are equal, so %s and %s probably play identically apart from speed."
		return []string{fmt.Sprintf(words, s.Match.Engine, s.Match.Opponent)}
	}
	return nil
}
