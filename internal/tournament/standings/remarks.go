package standings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"arbiter/internal/base/text"
	"arbiter/internal/rules/game"
)

// Remarks are the sentences that go with the table.
func (s *Summary) Remarks() []string {
	var ratings []Rating
	for _, row := range s.Standings {
		ratings = append(ratings, row.Rating)
	}
	origin := "relative to the average"
	if len(s.Anchors()) > 0 {
		origin = "on the scale of the ratings that the config fixes, whose own errors are not counted"
	}
	remarks := append([]string{"Elo is " + origin + "; +/- is the 95% margin."}, caveats(ratings, s.Repeats)...)
	if s.Games > 0 {
		remarks = append(remarks, "Endings: "+listReasons(s.Terminations)+".")
	}
	if s.Forfeits > 0 {
		remarks = append(remarks, s.ForfeitWarning())
	}
	remarks = append(remarks, s.WorkerWarnings()...)
	if s.Replayed > 0 {
		games := text.Count(s.Replayed, "game")
		remarks = append(remarks, games+" voided and replayed, since Arbiter itself was suspended or starved.")
	}
	if s.Winner != "" {
		remarks = append(remarks, s.Winner+" wins the knockout.")
	}
	if s.Note != "" {
		remarks = append(remarks, "Stopped: "+s.Note)
	}
	if s.SPRT != nil {
		remarks = append(remarks, s.SPRT.remarks(s.Status)...)
	} else if s.Match != nil && s.Games > 0 {
		remarks = append(remarks, s.Match.Sentence())
	}
	return remarks
}

// Footnotes are the remarks without the verdict and the warnings, for layouts that put those first.
func (s *Summary) Footnotes() []string {
	shownFirst := append(s.WorkerWarnings(), s.ForfeitWarning())
	if s.SPRT != nil {
		shownFirst = append(shownFirst, s.SPRT.Conclusion(s.Status))
	}
	return slices.DeleteFunc(s.Remarks(), func(remark string) bool { return slices.Contains(shownFirst, remark) })
}

func caveats(ratings []Rating, repeats int) (remarks []string) {
	if repeats > 0 {
		remarks = append(remarks, text.Count(repeats, "game")+" repeated earlier ones move for move: "+
			"scored, but not counted as new evidence.")
	}
	if slices.ContainsFunc(ratings, func(r Rating) bool { return r.Group > 1 }) {
		remarks = append(remarks, "The groups have not taken points from each other both ways, "+
			"so each has its own scale: compare only inside a group.")
	}
	if slices.ContainsFunc(ratings, func(r Rating) bool { return r.Group == 0 && r.Note != "no games" }) {
		remarks = append(remarks, "A perfect or zero score has no finite rating; "+
			"> and < give a limit that holds with 95% confidence, where there is one.")
	}
	return remarks
}

// ForfeitWarning says how many games were decided by faults.
func (s *Summary) ForfeitWarning() string {
	forfeits := maps.Clone(s.Terminations)
	maps.DeleteFunc(forfeits, func(reason game.Reason, _ int) bool { return !reason.IsForfeit() })
	return fmt.Sprintf("WARNING: %s (%s); for the evidence, run: arbiter forfeits %d",
		text.Count(s.Forfeits, "forfeit"), listReasons(forfeits), s.ID)
}

func listReasons(counts map[game.Reason]int) string {
	commonestFirst := func(a, b game.Reason) int { return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b)) }
	var items []string
	for _, reason := range slices.SortedFunc(maps.Keys(counts), commonestFirst) {
		items = append(items, fmt.Sprintf("%s %d", reason, counts[reason]))
	}
	return strings.Join(items, ", ")
}

// Figures lists the estimates.
func (e Estimate) Figures() string {
	switch {
	case e.AtLeast.Exists():
		return e.AtLeast.Format("won every game, so Elo is above %+.0f with 95%% confidence")
	case e.AtMost.Exists():
		return e.AtMost.Format("lost every game, so Elo is below %+.0f with 95%% confidence")
	case e.LOS.Exists():
		return fmt.Sprintf("Elo %s, nElo %s, LOS %s",
			WithMargin(e.Elo, e.EloError), WithMargin(e.NElo, e.NEloError), (100 * e.LOS).Format("%.1f%%"))
	}
	return "Elo " + WithMargin(e.Elo, e.EloError)
}

// Sentence says whom the figures are about.
func (m *Match) Sentence() string {
	sentence := fmt.Sprintf("%s against %s: %s", m.Engine, m.Opponent, m.Figures())
	if m.Pentanomial != nil {
		sentence += "; pentanomial " + strings.ReplaceAll(fmt.Sprint(m.Pentanomial), " ", ", ")
	}
	return sentence + "."
}
