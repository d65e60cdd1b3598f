package standings

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"arbiter/internal/base/table"
	"arbiter/internal/base/text"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/runs"
)

// Breakdown splits a run's results by opening or by start position.
type Breakdown struct {
	runs.Run
	Groups []*OpeningRow `json:"openings"`

	byName map[string]*OpeningRow
}

// OpeningRow is the results of one opening or start position.
type OpeningRow struct {
	Opening string     `json:"opening"`
	White   Score      `json:"as_white"`
	Engines []Opponent `json:"engines"` // those that played it, each with its own score
}

// NewBreakdown starts an empty breakdown.
func NewBreakdown(run runs.Run) *Breakdown {
	return &Breakdown{Run: run, Groups: []*OpeningRow{}, byName: map[string]*OpeningRow{}}
}

// Add counts a game under an opening.
func (b *Breakdown) Add(opening string, players [2]int, result game.Result) {
	row := b.byName[opening]
	if row == nil {
		row = &OpeningRow{Opening: opening}
		b.byName[opening] = row
		b.Groups = append(b.Groups, row)
	}
	row.White.Count(result.HalfPoints(game.White))
	for side, player := range players {
		name := b.Engines[player].Name
		at := slices.IndexFunc(row.Engines, func(o Opponent) bool { return o.Engine == name })
		if at < 0 {
			at = len(row.Engines)
			row.Engines = append(row.Engines, Opponent{Engine: name})
		}
		row.Engines[at].Count(result.HalfPoints(game.Color(side)))
	}
}

// Sort puts the most played first.
func (b *Breakdown) Sort() {
	slices.SortStableFunc(b.Groups, func(x, y *OpeningRow) int { return cmp.Compare(y.White.Games, x.White.Games) })
}

func (b *Breakdown) table() *table.Table {
	engines := b.Engines[:min(len(b.Engines), widestCrosstable)]
	titles := []string{"<Opening", "Games", "White", "Score"}
	for _, engine := range engines {
		titles = append(titles, " "+engine.Name) // a name must not be read as an alignment
	}
	t := table.New(titles...)
	for _, row := range b.Groups {
		white := row.White
		cells := []string{text.Clip(row.Opening, 100), strconv.Itoa(white.Games), white.record(), white.Percent()}
		for _, engine := range engines {
			score := Row{Opponents: row.Engines}.Against(engine.Name)
			cells = append(cells, fmt.Sprintf("%g/%d", score.Points, score.Games))
		}
		t.Add(cells...)
	}
	return t
}

// Text is the breakdown for a terminal.
func (b *Breakdown) Text() string { return BreakdownText(b, 0) }

// BreakdownText is the breakdown in so many columns.
func BreakdownText(b *Breakdown, columns int) string {
	return table.Layout{Columns: columns, WholeNames: true}.Text(b.table())
}

// Markdown is the breakdown for a web page.
func (b *Breakdown) Markdown() string { return b.table().Markdown() }

// CSV has a row for each opening and engine.
func (b *Breakdown) CSV() string {
	rows := [][]string{{"opening", "engine", "games", "wins", "draws", "losses", "points"}}
	for _, row := range b.Groups {
		for _, e := range row.Engines {
			rows = append(rows, table.Cells(row.Opening, e.Engine, e.Games, e.Wins, e.Draws, e.Losses, e.Points))
		}
	}
	return table.CSV(rows)
}
