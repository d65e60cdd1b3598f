package standings

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"arbiter/internal/base/table"
	"arbiter/internal/rules/game"
)

// CSV has a row for each engine, with all its figures; of a tune, for each parameter.
func (s *Summary) CSV() string {
	if s.Tuning != nil {
		return s.csv()
	}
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
	for _, title := range s.Standings[0].PlaceTitles() {
		header = append(header, strings.ToLower(title))
	}
	rows := [][]string{header}
	for _, r := range s.Standings {
		rows = append(rows, append(r.cells(reasons, opponents), r.PlaceCells()...))
	}
	return table.CSV(rows)
}

func (r Row) cells(reasons []game.Reason, opponents []Row) []string {
	cells := table.Cells(r.Engine, r.Games, r.Wins, r.Draws, r.Losses, r.Points,
		r.Elo, r.EloError, r.Group, r.Note, r.Forfeits, r.SonnebornBerger,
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
