package standings

import (
	"fmt"
	"strconv"
	"strings"

	"arbiter/internal/base/table"
	"arbiter/internal/base/text"
)

// SwissPlace is what ranks an engine in a Swiss.
type SwissPlace struct {
	Score    float64 `json:"score"` // its points, with those for byes
	Byes     int     `json:"byes"`
	Buchholz float64 `json:"buchholz"`
}

// KnockoutPlace is what ranks an engine in a knockout.
type KnockoutPlace struct {
	Round int `json:"round"` // the last that it got to; the winner's is one past the final
	Byes  int `json:"byes"`
}

// Pairing is a match in a Swiss or a knockout.
type Pairing struct {
	Round     int        `json:"round"`
	Engines   [2]string  `json:"engines"`
	Points    [2]float64 `json:"points"`
	TieBreaks int        `json:"tie_breaks"`
	Winner    string     `json:"winner,omitempty"`
}

// PlaceTitles head the columns that the row's format adds to the table.
func (r Row) PlaceTitles() []string {
	switch {
	case r.Swiss != nil:
		return []string{"Byes", "Total", "Buchholz"}
	case r.Knockout != nil:
		return []string{"Byes", "Round"}
	}
	return nil
}

// PlaceCells fill them.
func (r Row) PlaceCells() []string {
	switch {
	case r.Swiss != nil:
		return []string{strconv.Itoa(r.Swiss.Byes), points(r.Swiss.Score), points(r.Swiss.Buchholz)}
	case r.Knockout != nil:
		return []string{strconv.Itoa(r.Knockout.Byes), strconv.Itoa(r.Knockout.Round)}
	}
	return nil
}

func (s *Summary) pairingTable() *table.Table {
	t := table.New("Round", "<First", "<Second", "Score", "<")
	for _, p := range s.Pairings {
		var notes []string
		if p.Winner != "" {
			notes = append(notes, p.Winner+" wins")
		}
		if p.Winner != "" && p.Points[0] == p.Points[1] {
			notes = append(notes, "as the better seed")
		}
		if p.TieBreaks > 0 {
			notes = append(notes, "after "+text.Count(p.TieBreaks, "tie-break"))
		}
		score := fmt.Sprintf("%g-%g", p.Points[0], p.Points[1])
		t.Add(strconv.Itoa(p.Round), p.Engines[0], p.Engines[1], score, strings.Join(notes, " "))
	}
	return t
}
