package standings

import (
	"fmt"
	"slices"
	"strings"

	"arbiter/internal/base/text"
	"arbiter/rating"
)

// Result is what a run of two engines says about the first; in a test, from the games that the test took.
// It is nil for any other run.
func Result(s *Summary) *Match {
	if s.SPRT != nil {
		return &s.SPRT.Match
	}
	return s.Match
}

// ShownRows are the standings as a person reads them. The fit puts two engines on either side of their average,
// where each shows half of the difference; here one of them is fixed, and the other shows all of it.
func ShownRows(s *Summary) []Row {
	rows := wholeDifference(s)
	if len(s.Anchors()) > 0 {
		rows = slices.Clone(rows)
		for i := range rows {
			Anchor(&rows[i].Rating)
		}
	}
	return rows
}

func wholeDifference(s *Summary) []Row {
	m := Result(s)
	anchors := s.Anchors()
	if m == nil || s.Games == 0 || len(anchors) > 1 {
		return s.Standings
	}
	fixed := m.Opponent
	origin := Figure(anchors[1])
	lead := m.Estimate
	if anchor, anchored := anchors[0]; anchored {
		fixed = m.Engine
		origin = Figure(anchor)
		lead = Estimate{Elo: -m.Elo, EloError: m.EloError, AtLeast: -m.AtMost, AtMost: -m.AtLeast}
	}
	rows := slices.Clone(s.Standings)
	for i := range rows {
		row := &rows[i]
		if row.Engine == fixed {
			row.fix(origin)
			continue
		}
		row.Elo = origin + lead.Elo
		row.EloError = lead.EloError
		row.AtLeast = origin + lead.AtLeast
		row.AtMost = origin + lead.AtMost
	}
	return rows
}

// fix makes the rating the one that the other is measured from.
func (r *Rating) fix(elo Figure) {
	r.Elo = elo
	r.EloError = None()
	r.AtLeast = None()
	r.AtMost = None()
}

// LeftOut says which of the games of two engines are scored but not in their Elo, if any are.
// Repeats have a remark of their own.
func LeftOut(s *Summary) string {
	m := Result(s)
	if m == nil {
		return ""
	}
	var reasons []string
	halves := m.Waiting
	if s.Match != nil && (s.SPRT == nil || !s.SPRT.Foreign) {
		halves = min(halves, s.Match.Waiting) // a test also counts whole pairs that it has not taken
	}
	switch {
	case halves == 1:
		reasons = append(reasons, "1 game that is waiting for the other half of its pair")
	case halves > 1:
		reasons = append(reasons, fmt.Sprintf("%d games that are waiting for the other halves of their pairs", halves))
	}
	if later := m.Waiting - halves; later > 0 {
		reasons = append(reasons, text.Count(later, "later game")+" that the test has not taken")
	}
	unpaired := s.Games - s.Repeats - halves - 2*rating.Counts(m.Pentanomial).Samples()
	if s.SPRT == nil && m.Pentanomial != nil && unpaired > 0 {
		reasons = append(reasons, text.Count(unpaired, "unpaired game"))
	}
	if reasons == nil {
		return ""
	}
	return "Elo leaves out " + strings.Join(reasons, ", and ") + "."
}

// Figures lists the estimates.
func (e Estimate) Figures() string { return Figures(e, nil) }

// Figures lists the estimates. The counts that they come from, if given, tell why some are missing.
func Figures(e Estimate, counts rating.Counts) string {
	samples := counts.Samples()
	switch {
	case e.AtLeast > 0:
		return e.AtLeast.Format("won every game, so Elo is above %+.0f with 95%% confidence")
	case e.AtMost < 0:
		return e.AtMost.Format("lost every game, so Elo is below %+.0f with 95%% confidence")
	case samples > 0 && counts[len(counts)-1] == samples:
		return "won every game, but too few games for an Elo"
	case samples > 0 && counts[0] == samples:
		return "lost every game, but too few games for an Elo"
	case !e.Elo.Exists():
		return "too few games for an Elo"
	}
	figures := "Elo " + WithMargin(e.Elo, e.EloError)
	switch {
	case e.EloError.Exists():
	case e.NElo.Exists() || samples == 1:
		figures = e.Elo.Format("Elo %+.1f (too few games for a margin)")
	default: // only samples that are all alike have no nElo
		figures = e.Elo.Format("Elo %+.1f (no margin, since the results are all alike)")
	}
	if e.NElo.Exists() && e.NEloError.Exists() {
		figures += ", nElo " + WithMargin(e.NElo, e.NEloError)
	}
	if e.LOS.Exists() {
		figures += ", LOS " + losText(e.LOS)
	}
	return figures
}

// Sentence says whom the figures are about.
func (m *Match) Sentence() string {
	sentence := fmt.Sprintf("%s against %s: %s", m.Engine, m.Opponent, Figures(m.Estimate, m.Pentanomial))
	if m.Pentanomial != nil {
		sentence += "; pentanomial " + m.pentanomialText()
	}
	return sentence + "."
}

func (m *Match) pentanomialText() string {
	return strings.ReplaceAll(fmt.Sprint(m.Pentanomial), " ", ", ")
}
