package standings

import (
	"fmt"

	"arbiter/internal/tournament/runs"
	"arbiter/rating"
)

// Unit names what the test's bounds measure.
func Unit(test rating.SPRT) string {
	if test.Model == rating.Normalized {
		return "nElo"
	}
	return "Elo"
}

// Gauge shows the ratio between its bounds.
func (t *TestState) Gauge() string {
	const width = 21
	gauge := []byte("----------+----------")
	share := (t.LLR - t.Lower) / (t.Upper - t.Lower)
	share = min(max(share, 0), 1)
	gauge[int(share*(width-1)+0.5)] = '#'
	return fmt.Sprintf("LLR %.2f  (H0 %.2f [%s] %.2f H1)", t.LLR, t.Lower, gauge, t.Upper)
}

// Conclusion is the verdict as a plain sentence.
func (t *TestState) Conclusion(status runs.Status) string {
	evidence := fmt.Sprintf("(%s model, LLR %.2f with bounds %.2f and %.2f, %d games)",
		t.Model, t.LLR, t.Lower, t.Upper, t.Games)
	unit := Unit(t.SPRT)
	switch {
	case t.Verdict == rating.H1:
		return fmt.Sprintf("H1 accepted: %s passes against %s; its lead is %g %s or more, rather than %g or less %s.",
			t.Engine, t.Opponent, t.Elo1, unit, t.Elo0, evidence)
	case t.Verdict == rating.H0:
		return fmt.Sprintf("H0 accepted: %s fails against %s; its lead is %g %s or less, rather than %g or more %s.",
			t.Engine, t.Opponent, t.Elo0, unit, t.Elo1, evidence)
	case t.Exhausted:
		return fmt.Sprintf("SPRT undecided: %s and %s repeated a whole pass of the book move for move, "+
			"so more games would add no evidence; use a larger book or a clock %s.",
			t.Engine, t.Opponent, evidence)
	case status == runs.Finished:
		return fmt.Sprintf("SPRT undecided: the test of %s against %s reached its cap; "+
			"raise that and run again to go on %s.", t.Engine, t.Opponent, evidence)
	}
	return fmt.Sprintf("SPRT undecided so far: %s against %s %s.", t.Engine, t.Opponent, evidence)
}

func (t *TestState) remarks(status runs.Status) []string {
	remarks := []string{t.Sentence()}
	if t.Verdict != rating.Undecided {
		remarks = append(remarks, "An estimate taken at a stop is biased; "+
			"to publish a gain, measure it again with a fixed number of games.")
	}
	return append(remarks, t.Conclusion(status))
}

// TestState is where a run's SPRT stands. Its estimates cover just the games that the test has taken.
type TestState struct {
	rating.SPRT
	Match
	LLR       float64        `json:"llr"`
	Lower     float64        `json:"lower"`
	Upper     float64        `json:"upper"`
	Verdict   rating.Verdict `json:"verdict"`
	Games     int            `json:"games"`
	Exhausted bool           `json:"only_repeats"`      // it stopped because a whole pass of the book repeated itself
	Caution   string         `json:"caution,omitempty"` // a warning that the model does not suit these games
	GamesLeft int            `json:"-"`
	Path      []Step         `json:"-"` // evenly thinned, and ending at the present
}

// Step is the ratio after so many games.
type Step struct {
	Games int     `json:"games"`
	LLR   float64 `json:"llr"`
}
