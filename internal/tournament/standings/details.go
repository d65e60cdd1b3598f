package standings

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"arbiter/internal/base/table"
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
	var sections []Section
	if len(s.Workers) > 0 {
		sections = append(sections, Section{"Workers", s.WorkerTable()})
	}
	if s.Tuning != nil {
		return sections
	}
	if len(s.Pairings) > 0 {
		sections = append(sections, Section{"Pairings", s.pairingTable()})
	}
	if len(s.Standings) <= widestCrosstable {
		sections = append(sections, Section{"Crosstable", s.crosstable()})
	}
	return append(sections, Section{"Results by colour", s.colours()}, Section{"How games ended", s.endings()})
}

func (s *Summary) colours() *table.Table {
	t := table.New("<Engine", "As White", "Score", "As Black", "Score", "Sonneborn-Berger")
	for _, r := range s.Standings {
		tieBreak := fmt.Sprintf("%.2f", r.SonnebornBerger)
		t.Add(r.Engine, r.White.record(), r.White.Percent(), r.Black.record(), r.Black.Percent(), tieBreak)
	}
	return t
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
			t.Add(r.Engine, string(reason),
				strconv.Itoa(score.Wins), strconv.Itoa(score.Draws), strconv.Itoa(score.Losses))
		}
	}
	return t
}

// FullText is Text with the details.
func (s *Summary) FullText() string { return FullText(s, 0) }

// FullText is Text with the details.
func FullText(s *Summary, columns int) string {
	out := Text(s, columns)
	for _, section := range s.Details() {
		out += "\n" + section.Heading + "\n" + layout(columns).Text(section.Table)
	}
	return out
}
