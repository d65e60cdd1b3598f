package standings

import (
	"fmt"
	"strconv"
	"strings"

	"arbiter/internal/base/table"
	"arbiter/internal/base/text"
	"arbiter/internal/tournament/runs"
	"arbiter/rating"
)

// EloText is the rating, or else its limits.
func (r Rating) EloText() string {
	whole, exact := "%+.0f", "%+.1f"
	if r.anchored {
		whole, exact = "%.0f", "%.1f"
	}
	switch {
	case r.AtLeast.Exists() && r.AtMost.Exists():
		return r.AtLeast.Format(whole) + ".." + r.AtMost.Format(whole)
	case r.AtLeast.Exists():
		return r.AtLeast.Format(">" + whole)
	case r.AtMost.Exists():
		return r.AtMost.Format("<" + whole)
	}
	return r.Elo.Format(exact)
}

// Anchor marks a rating as one of a fit with anchors. Those set the scale of the first group, and of all limits.
func Anchor(r *Rating) { r.anchored = r.Group <= 1 }

// Percent is the share of the points.
func (s Score) Percent() string { return Figure(100 * s.Points / float64(s.Games)).Format("%.1f%%") }

func points(p float64) string { return strconv.FormatFloat(p, 'f', 1, 64) }

// Title names the run and its state.
func (s *Summary) Title() string {
	games := text.Count(s.Games, "game")
	if s.Status != runs.Finished && s.Planned > s.Games && s.SPRT == nil {
		games = fmt.Sprintf("%d of %d games", s.Games, s.Planned)
	}
	title := fmt.Sprintf("Run %d, %s: %s, %s", s.ID, text.Clean(s.Name), games, StatusText(s))
	if s.Stored {
		title += " (a stored result)"
	}
	return title
}

// StatusText is the run's status for a reader, who would take "finished" alone to mean that a test is settled.
func StatusText(s *Summary) string {
	if s.Status == runs.Finished && s.SPRT != nil && s.SPRT.Verdict == rating.Undecided {
		return "finished undecided"
	}
	return runStatusText(s.Run)
}

func runStatusText(run runs.Run) string {
	if runs.ReachedTimeCap(run) {
		return "finished early"
	}
	return string(run.Status)
}

// Table is the main table. Of two engines it shows the whole difference, and of a tune its parameters.
func (s *Summary) Table() *table.Table {
	if s.Tuning != nil {
		return parameterTable(s.Parameters)
	}
	titles := []string{"#", "<Engine", "Elo", "+/-", "Games", "Wins", "Draws", "Losses", "Points", "Score"}
	titles = append(titles, s.Standings[0].PlaceTitles()...)
	t := table.New(append(titles, "<")...)
	for i, r := range ShownRows(s) {
		cells := []string{
			strconv.Itoa(i + 1), r.Engine, r.EloText(), r.EloError.Format("%.1f"),
			strconv.Itoa(r.Games), strconv.Itoa(r.Wins), strconv.Itoa(r.Draws), strconv.Itoa(r.Losses),
			points(r.Points), r.Percent(),
		}
		cells = append(cells, r.PlaceCells()...)
		note := r.Note
		if r.Forfeits > 0 {
			note = strings.TrimSuffix(text.Count(r.Forfeits, "forfeit")+"; "+note, "; ")
		}
		t.Add(append(cells, note)...)
	}
	return t
}

// Text is the summary for a terminal.
func (s *Summary) Text() string { return Text(s, 0) }

// Text is the summary in so many columns. With 0, each sentence is one line, and the table fits 80.
func Text(s *Summary, columns int) string {
	return table.Wrap(s.Title(), columns) + "\n\n" + TableText(s, columns) + "\n" + sentences(s.Remarks(), columns)
}

// TableText is the main table in so many columns.
func TableText(s *Summary, columns int) string { return layout(columns).Text(s.Table()) }

func layout(columns int) table.Layout {
	short := map[string]string{"Wins": "W", "Draws": "D", "Losses": "L", "Points": "Pts", "Sonneborn-Berger": "S-B"}
	return table.Layout{Columns: columns, Short: short}
}

func sentences(remarks []string, columns int) string {
	return table.Wrap(text.CleanLines(strings.Join(remarks, "\n")), columns) + "\n"
}
