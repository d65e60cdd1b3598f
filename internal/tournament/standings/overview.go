package standings

import (
	"strconv"
	"strings"

	"arbiter/internal/base/table"
	"arbiter/internal/base/text"
	"arbiter/internal/tournament/runs"
	"arbiter/rating"
)

// Overview is a run in a list of runs, with its result if it has two engines.
type Overview struct {
	runs.Run
	Verdict  *rating.Verdict `json:"verdict"` // nil without a test
	LLR      Figure          `json:"llr"`
	Elo      Figure          `json:"elo"` // the first engine's whole lead
	EloError Figure          `json:"elo_error"`
	// Damage says why the run's figures cannot be read, if they cannot.
	Damage string `json:"damage,omitempty"`

	atLeast, atMost Figure
}

// Overviews gives each run its result. One whose summary cannot be read is listed without.
func Overviews(stored []runs.Run, summaryOf func(runs.Run) (*Summary, error)) []Overview {
	overviews := make([]Overview, len(stored))
	for i, run := range stored {
		o := &overviews[i]
		*o = Overview{Run: run, LLR: None(), Elo: None(), EloError: None(), atLeast: None(), atMost: None()}
		if len(run.Engines) != 2 {
			continue
		}
		summary, err := summaryOf(run)
		if err != nil {
			o.Damage = err.Error()
			continue
		}
		o.Games = summary.Games
		if m := Result(summary); m != nil {
			o.Elo = m.Elo
			o.EloError = m.EloError
			o.atLeast = m.AtLeast
			o.atMost = m.AtMost
		}
		if test := summary.SPRT; test != nil {
			o.Verdict = new(test.Verdict)
			o.LLR = Figure(test.LLR)
		}
	}
	return overviews
}

// StatusText is the status for a reader.
func (o Overview) StatusText() string { return runStatusText(o.Run) }

// VerdictText is a dash without a test.
func (o Overview) VerdictText() string {
	switch {
	case o.Damage != "":
		return "damaged"
	case o.Verdict == nil:
		return "-"
	case *o.Verdict == rating.H1:
		return "H1 pass"
	case *o.Verdict == rating.H0:
		return "H0 fail"
	}
	return string(*o.Verdict)
}

// EloText is the lead, or else its limit.
func (o Overview) EloText() string {
	return Rating{Elo: o.Elo, AtLeast: o.atLeast, AtMost: o.atMost}.EloText()
}

// EnginesText names the engines. Of two, the one that the Elo is about comes first.
func (o Overview) EnginesText() string {
	const mostNamed = 4
	var names []string
	for _, engine := range o.Engines[:min(len(o.Engines), mostNamed)] {
		names = append(names, engine.Name)
	}
	if len(names) == 2 {
		return names[0] + " vs " + names[1]
	}
	if more := len(o.Engines) - len(names); more > 0 {
		return strings.Join(names, ", ") + " and " + text.Count(more, "other")
	}
	return strings.Join(names, ", ")
}

// OverviewText is a list of runs in so many columns.
func OverviewText(overviews []Overview, columns int) string {
	t := table.New("Run", "<Name", "<Status", "Games", "<Verdict", "LLR", "Elo", "+/-", "<")
	for _, o := range overviews {
		started := o.Created.Local().Format("2006-01-02 15:04")
		about := strings.Join([]string{started, string(o.Format), string(o.Variant), o.EnginesText()}, ", ")
		t.Add(strconv.FormatInt(o.ID, 10), o.Name, o.StatusText(), strconv.Itoa(o.Games),
			o.VerdictText(), o.LLR.Format("%.2f"), o.EloText(), o.EloError.Format("%.1f"), about)
	}
	return layout(columns).Text(t)
}
