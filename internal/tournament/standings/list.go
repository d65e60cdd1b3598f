package standings

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arbiter/internal/base/table"
	"arbiter/internal/base/text"
	"arbiter/rating"
)

// Listed is one line of a rating list.
type Listed struct {
	Engine string `json:"engine"`
	Score
	Rating
	LOS Figure `json:"los"` // that it is stronger than the next in the list
}

// List is a rating list.
type List struct {
	Ratings             []Listed `json:"ratings"`
	Games               int      `json:"games"`
	Repeats             int      `json:"repeated_games"`
	WhiteAdvantage      Figure   `json:"white_advantage"`
	WhiteAdvantageError Figure   `json:"white_advantage_error"`

	Anchored  bool `json:"-"` // some ratings were given, and set the scale
	FitsWhite bool `json:"-"` // White's advantage was estimated

	second string // of two players, the one to show at 0; by default the lower
}

// SetSecond names the player that a list of two shows at 0.
func SetSecond(l *List, name string) { l.second = name }

// base is the index of the player that is shown at 0, or -1 if the list is shown as it was fitted.
func (l *List) base() int {
	switch {
	case len(l.Ratings) != 2 || l.Anchored || l.Games == 0:
		return -1
	case l.Ratings[0].Engine == l.second:
		return 0
	}
	return 1
}

// shown gives two players their whole difference. The fit puts each at half of it, with half of its margin.
func (l *List) shown() []Listed {
	base := l.base()
	if base < 0 {
		return l.Ratings
	}
	rows := slices.Clone(l.Ratings)
	other := &rows[1-base]
	other.Elo -= rows[base].Elo
	other.EloError += rows[base].EloError
	if other.Wins == other.Games || other.Losses == other.Games {
		// The fit has no rated opponent to set a limit by. To count the games as pairs errs on the safe side.
		pairs := (l.Games - l.Repeats) / 2
		counts := rating.Counts{pairs, 0, 0, 0, 0}
		if other.Wins > 0 {
			slices.Reverse(counts)
		}
		limits := EstimateOf(counts)
		other.AtLeast = limits.AtLeast
		other.AtMost = limits.AtMost
	}
	rows[base].fix(0)
	return rows
}

func (l *List) table() *table.Table {
	t := table.New("#", "<Engine", "Elo", "+/-", "LOS", "Games", "Points", "Score", "<")
	for i, r := range l.shown() {
		t.Add(strconv.Itoa(i+1), r.Engine, r.EloText(), r.EloError.Format("%.1f"), losText(r.LOS),
			strconv.Itoa(r.Games), points(r.Points), r.Percent(), r.Note)
	}
	return t
}

func (l *List) remarks() []string {
	origin := "the average"
	if l.Anchored {
		origin = "the anchors"
	}
	if base := l.base(); base >= 0 {
		origin = l.Ratings[base].Engine
	}
	legend := fmt.Sprintf("%s. Elo is relative to %s; +/- is the 95%% margin; "+
		"LOS is the likelihood of being stronger than the next in the list.", text.Count(l.Games, "game"), origin)
	remarks := []string{legend}
	if l.FitsWhite {
		remarks = append(remarks, "White's advantage: "+WithMargin(l.WhiteAdvantage, l.WhiteAdvantageError)+".")
	}
	var ratings []Rating
	for _, row := range l.shown() {
		ratings = append(ratings, row.Rating)
	}
	return append(remarks, caveats(ratings, l.Repeats)...)
}

// Text is the list for a terminal.
func (l *List) Text() string { return ListText(l, 0) }

// ListText is the list in so many columns.
func ListText(l *List, columns int) string {
	return layout(columns).Text(l.table()) + "\n" + sentences(l.remarks(), columns)
}

// Markdown is the list for a web page.
func (l *List) Markdown() string {
	out := l.table().Markdown() + "\n"
	for _, remark := range l.remarks() {
		out += "- " + text.Markdown(remark) + "\n"
	}
	return out
}

// CSV is the list for a spreadsheet.
func (l *List) CSV() string {
	rows := [][]string{strings.Fields("engine games points elo elo_error los group elo_at_least elo_at_most note")}
	for _, r := range l.Ratings {
		cells := table.Cells(r.Engine, r.Games, r.Points, r.Elo, r.EloError,
			r.LOS, r.Group, r.AtLeast, r.AtMost, r.Note)
		rows = append(rows, cells)
	}
	return table.CSV(rows)
}

// PastRating is an engine's rating in one run.
type PastRating struct {
	Run      int64  `json:"run"`
	Name     string `json:"name"`
	Created  string `json:"created"`
	Build    string `json:"build"`
	Elo      Figure `json:"elo"`
	EloError Figure `json:"elo_error"`
}
