package standings

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"arbiter/internal/base/table"
	"arbiter/internal/base/text"
	"arbiter/internal/rules/game"
)

// widestCrosstable is the most engines that a crosstable shows. JSON always has every pairing.
const widestCrosstable = 40

// Section is a table with its heading.
type Section struct {
	Heading string
	*table.Table
}

func (s Score) record() string { return fmt.Sprintf("+%d =%d -%d", s.Wins, s.Draws, s.Losses) }

// Against is the engine's score against an opponent.
func (r Row) Against(opponent string) Score {
	if i := slices.IndexFunc(r.Opponents, func(o Opponent) bool { return o.Engine == opponent }); i >= 0 {
		return r.Opponents[i].Score
	}
	return Score{}
}

// Details are the tables that follow the main one.
func (s *Summary) Details() []Section {
	colours := table.New("<Engine", "As White", "Score", "As Black", "Score", "Sonneborn-Berger")
	for _, r := range s.Standings {
		colours.Add(r.Engine, r.White.record(), r.White.Percent(), r.Black.record(), r.Black.Percent(), fmt.Sprintf("%.2f", r.SonnebornBerger))
	}
	sections := []Section{{"Results by colour", colours}, {"How games ended", s.endings()}}
	if len(s.Standings) <= widestCrosstable {
		sections = slices.Insert(sections, 0, Section{"Crosstable", s.crosstable()})
	}
	if len(s.Pairings) > 0 {
		sections = slices.Insert(sections, 0, Section{"Pairings", s.pairingTable()})
	}
	if len(s.Workers) > 0 {
		sections = slices.Insert(sections, 0, Section{"Workers", s.WorkerTable()})
	}
	return sections
}

func (s *Summary) crosstable() *table.Table {
	titles := []string{"#", "<Engine"}
	for i := range s.Standings {
		titles = append(titles, strconv.Itoa(i+1))
	}
	t := table.New(titles...)
	for i, r := range s.Standings {
		cells := []string{strconv.Itoa(i + 1), r.Engine}
		for _, other := range s.Standings {
			cell := "-"
			if score := r.Against(other.Engine); score.Games > 0 {
				cell = fmt.Sprintf("%g/%d", score.Points, score.Games)
			}
			cells = append(cells, cell)
		}
		t.Add(cells...)
	}
	return t
}

func (s *Summary) endings() *table.Table {
	t := table.New("<Engine", "<Reason", "Wins", "Draws", "Losses")
	for _, r := range s.Standings {
		for _, reason := range slices.Sorted(maps.Keys(r.Endings)) {
			score := r.Endings[reason]
			t.Add(r.Engine, string(reason), strconv.Itoa(score.Wins), strconv.Itoa(score.Draws), strconv.Itoa(score.Losses))
		}
	}
	return t
}

// FullText is Text with the details.
func (s *Summary) FullText() string {
	out := s.Text()
	for _, section := range s.Details() {
		out += "\n" + section.Heading + "\n" + section.Text()
	}
	return out
}

// Markdown is the whole summary for a pull request or a CI page. The verdict comes first.
func (s *Summary) Markdown() string {
	out := "## " + text.Markdown(s.Title()) + "\n\n"
	if s.SPRT != nil {
		out += "**" + text.Markdown(s.SPRT.Conclusion(s.Status)) + "**\n\n"
	}
	if s.Forfeits > 0 {
		out += "**" + text.Markdown(s.ForfeitWarning()) + "**\n\n"
	}
	out += s.Table().Markdown() + "\n"
	for _, remark := range s.Remarks() {
		if line := text.Markdown(remark); !strings.Contains(out, line) {
			out += "- " + line + "\n"
		}
	}
	for _, section := range s.Details() {
		out += "\n### " + section.Heading + "\n\n" + section.Markdown()
	}
	return out
}

// CSV has a row for each engine, with all its figures.
func (s *Summary) CSV() string {
	reasons := slices.Sorted(maps.Keys(s.Terminations))
	opponents := s.Standings
	if len(opponents) > widestCrosstable {
		opponents = nil
	}
	header := strings.Fields(`engine games wins draws losses points elo elo_error group note forfeits sonneborn_berger
		white_wins white_draws white_losses black_wins black_draws black_losses`)
	for _, reason := range reasons {
		header = append(header, "ended_"+string(reason))
	}
	for _, other := range opponents {
		header = append(header, "points_against_"+other.Engine)
	}
	titles, _ := s.Standings[0].placeColumns()
	rows := [][]string{append(header, strings.Fields(strings.ToLower(strings.Join(titles, " ")))...)}
	for _, r := range s.Standings {
		_, place := r.placeColumns()
		rows = append(rows, append(r.cells(reasons, opponents), place...))
	}
	return table.CSV(rows)
}

func (r Row) cells(reasons []game.Reason, opponents []Row) []string {
	cells := table.Cells(r.Engine, r.Games, r.Wins, r.Draws, r.Losses, r.Points, r.Elo, r.EloError, r.Group, r.Note, r.Forfeits, r.SonnebornBerger,
		r.White.Wins, r.White.Draws, r.White.Losses, r.Black.Wins, r.Black.Draws, r.Black.Losses)
	for _, reason := range reasons {
		cells = append(cells, strconv.Itoa(r.Endings[reason].Games))
	}
	for _, other := range opponents {
		cell := ""
		if score := r.Against(other.Engine); score.Games > 0 {
			cell = points(score.Points)
		}
		cells = append(cells, cell)
	}
	return cells
}
