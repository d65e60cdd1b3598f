package standings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"arbiter/internal/base/table"
	"arbiter/internal/base/text"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/runs"
)

// Format writes the figure with a format for one float, or "-" if it does not exist.
func (f Figure) Format(format string) string {
	if !f.Exists() {
		return "-"
	}
	written := fmt.Sprintf(format, float64(f))
	if !strings.ContainsAny(written, "123456789") {
		return fmt.Sprintf(format, 0.0) // no "-0.0"
	}
	return written
}

// EloText is the rating, or else its limits.
func (r Rating) EloText() string {
	switch {
	case r.AtLeast.Exists() && r.AtMost.Exists():
		return r.AtLeast.Format("%+.0f") + ".." + r.AtMost.Format("%+.0f")
	case r.AtLeast.Exists():
		return r.AtLeast.Format(">%+.0f")
	case r.AtMost.Exists():
		return r.AtMost.Format("<%+.0f")
	}
	return r.Elo.Format("%+.1f")
}

// Percent is the share of the points.
func (s Score) Percent() string { return Figure(100 * s.Points / float64(s.Games)).Format("%.1f%%") }

func points(p float64) string { return strconv.FormatFloat(p, 'f', 1, 64) }

// Title names the run and its state.
func (s *Summary) Title() string {
	games := text.Count(s.Games, "game")
	if s.Status != runs.Finished && s.Planned > s.Games && s.SPRT == nil {
		games = fmt.Sprintf("%d of %d games", s.Games, s.Planned)
	}
	title := fmt.Sprintf("Run %d, %s: %s, %s", s.ID, text.Clean(s.Name), games, s.Status)
	if s.Stored {
		title += " (a stored result)"
	}
	return title
}

// Table is the main table.
func (s *Summary) Table() *table.Table {
	titles, _ := s.Standings[0].placeColumns()
	t := table.New(slices.Concat([]string{"#", "<Engine", "Elo", "+/-", "Games", "Wins", "Draws", "Losses", "Points", "Score"}, titles, []string{"<"})...)
	for i, r := range s.Standings {
		note := r.Note
		if r.Forfeits > 0 {
			note = strings.TrimSuffix(text.Count(r.Forfeits, "forfeit")+"; "+note, "; ")
		}
		_, place := r.placeColumns()
		t.Add(slices.Concat([]string{strconv.Itoa(i + 1), r.Engine, r.EloText(), r.EloError.Format("%.1f"), strconv.Itoa(r.Games),
			strconv.Itoa(r.Wins), strconv.Itoa(r.Draws), strconv.Itoa(r.Losses), points(r.Points), r.Percent()}, place, []string{note})...)
	}
	return t
}

// Text is the summary for a terminal.
func (s *Summary) Text() string {
	return s.Title() + "\n\n" + s.Table().Text() + "\n" + text.CleanLines(strings.Join(s.Remarks(), "\n")) + "\n"
}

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
		remarks = append(remarks, text.Count(s.Replayed, "game")+" voided and replayed, since Arbiter itself was suspended or starved.")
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
	return slices.DeleteFunc(s.Remarks(), func(remark string) bool {
		return remark == s.ForfeitWarning() || slices.Contains(s.WorkerWarnings(), remark) || s.SPRT != nil && remark == s.SPRT.Conclusion(s.Status)
	})
}

func caveats(ratings []Rating, repeats int) (remarks []string) {
	if repeats > 0 {
		remarks = append(remarks, text.Count(repeats, "game")+" repeated earlier ones move for move: scored, but not counted as new evidence.")
	}
	if slices.ContainsFunc(ratings, func(r Rating) bool { return r.Group > 1 }) {
		remarks = append(remarks, "The groups have not taken points from each other both ways, so each has its own scale: compare only inside a group.")
	}
	if slices.ContainsFunc(ratings, func(r Rating) bool { return r.Group == 0 && r.Note != "no games" }) {
		remarks = append(remarks, "A perfect or zero score has no finite rating; > and < give a limit that holds with 95% confidence, where there is one.")
	}
	return remarks
}

// ForfeitWarning says how many games were decided by faults.
func (s *Summary) ForfeitWarning() string {
	forfeits := maps.Clone(s.Terminations)
	maps.DeleteFunc(forfeits, func(reason game.Reason, _ int) bool { return !reason.IsForfeit() })
	return fmt.Sprintf("WARNING: %s (%s); for the evidence, run: arbiter forfeits %d", text.Count(s.Forfeits, "forfeit"), listReasons(forfeits), s.ID)
}

func listReasons(counts map[game.Reason]int) string {
	var items []string
	for _, reason := range slices.SortedFunc(maps.Keys(counts), func(a, b game.Reason) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
	}) {
		items = append(items, fmt.Sprintf("%s %d", reason, counts[reason]))
	}
	return strings.Join(items, ", ")
}

// WithMargin writes an estimate as "+12.3 +/- 4.5".
func WithMargin(value, margin Figure) string {
	if !value.Exists() {
		return "not known"
	}
	if !margin.Exists() {
		return value.Format("%+.1f") + " (no margin)"
	}
	return value.Format("%+.1f") + " +/- " + margin.Format("%.1f")
}

// Figures lists the estimates.
func (e Estimate) Figures() string {
	switch {
	case e.AtLeast.Exists():
		return e.AtLeast.Format("won every game, so Elo is above %+.0f with 95%% confidence")
	case e.AtMost.Exists():
		return e.AtMost.Format("lost every game, so Elo is below %+.0f with 95%% confidence")
	case e.LOS.Exists():
		return fmt.Sprintf("Elo %s, nElo %s, LOS %s", WithMargin(e.Elo, e.EloError), WithMargin(e.NElo, e.NEloError), (100 * e.LOS).Format("%.1f%%"))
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
