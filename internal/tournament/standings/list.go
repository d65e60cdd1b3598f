package standings

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/table"
	"arbiter/internal/base/text"
	"arbiter/internal/rules/game"
	"arbiter/rating"
)

// Pool gathers games from several runs or files for one rating list.
type Pool struct {
	names   []string
	players map[string]int
	scores  []Score
	sampler sampler
	pool    rating.Pool
	repeats int
}

// NewPool starts an empty pool.
func NewPool() *Pool { return &Pool{players: map[string]int{}, sampler: newSampler()} }

// Player returns the index of the player with a name, who is added if new.
func (p *Pool) Player(name string) int {
	player, known := p.players[name]
	if !known {
		player = len(p.names)
		p.players[name], p.names, p.scores = player, append(p.names, name), append(p.scores, Score{})
	}
	return player
}

// Add counts a game between two of the pool's players. A game against oneself is ignored.
func (p *Pool) Add(o game.Outcome) {
	if o.Players[0] == o.Players[1] {
		return
	}
	for side, player := range o.Players {
		p.scores[player].add(o.Result.HalfPoints(game.Color(side)))
	}
	if sample, complete := p.sampler.add(o); complete {
		if p.pool.Add(sample); sample.Repeat {
			p.repeats += gamesIn(sample)
		}
	}
}

// EndSource must follow the games of each run or file, since pair numbers mean nothing across them.
func (p *Pool) EndSource() {
	for _, half := range p.sampler.halves {
		p.pool.Add(single(half))
	}
	clear(p.sampler.halves)
}

// Listed is one line of a rating list.
type Listed struct {
	Engine string `json:"engine"`
	Score
	Rating
	LOS Figure `json:"los"` // that it is stronger than the next in the list

	player int
}

// List is a rating list.
type List struct {
	Ratings             []Listed `json:"ratings"`
	Games               int      `json:"games"`
	Repeats             int      `json:"repeated_games"`
	WhiteAdvantage      Figure   `json:"white_advantage"`
	WhiteAdvantageError Figure   `json:"white_advantage_error"`

	options rating.FitOptions
}

// Rate fits the pool. Anchors are given ratings, by name.
func (p *Pool) Rate(anchors map[string]float64, whiteAdvantage bool) (*List, error) {
	options := rating.FitOptions{Anchors: map[int]float64{}, WhiteAdvantage: whiteAdvantage}
	for name, elo := range anchors {
		player, known := p.players[name]
		if !known {
			return nil, fail.Inputf("the anchor %q is not in the pool; %s", name, text.Suggest(name, p.names))
		}
		options.Anchors[player] = elo
	}
	fit := p.pool.Fit(len(p.names), options)
	list := &List{Ratings: []Listed{}, Repeats: p.repeats, options: options,
		WhiteAdvantage: Figure(fit.WhiteAdvantage), WhiteAdvantageError: Figure(fit.WhiteAdvantageError)}
	for player, name := range p.names {
		row := Listed{Engine: name, Score: p.scores[player], Rating: ratingOf(fit, player, p.scores[player]), LOS: None(), player: player}
		if _, anchored := options.Anchors[player]; anchored {
			row.Note = strings.TrimSuffix("anchor; "+row.Note, "; ")
		}
		list.Ratings, list.Games = append(list.Ratings, row), list.Games+row.Games
	}
	list.Games /= 2
	slices.SortFunc(list.Ratings, func(a, b Listed) int {
		return cmp.Or(cmp.Compare(a.block(), b.block()), cmp.Compare(b.Elo, a.Elo), cmp.Compare(b.Points, a.Points), cmp.Compare(a.Engine, b.Engine))
	})
	for i := 1; i < len(list.Ratings); i++ {
		list.Ratings[i-1].LOS = Figure(fit.Superiority(list.Ratings[i-1].player, list.Ratings[i].player))
	}
	return list, nil
}

// block orders the list: perfect scores, then each group, then the rest of those without a rating.
func (l Listed) block() int {
	if l.Group == 0 && (l.Games == 0 || l.Wins < l.Games) {
		return rating.MaxPlayers
	}
	return l.Group
}

func (l *List) table() *table.Table {
	t := table.New("#", "<Engine", "Elo", "+/-", "LOS", "Games", "Points", "Score", "<")
	for i, r := range l.Ratings {
		t.Add(strconv.Itoa(i+1), r.Engine, r.EloText(), r.EloError.Format("%.1f"), (100 * r.LOS).Format("%.1f%%"),
			strconv.Itoa(r.Games), points(r.Points), r.Percent(), r.Note)
	}
	return t
}

func (l *List) remarks() []string {
	origin := "the average"
	if len(l.options.Anchors) > 0 {
		origin = "the anchors"
	}
	remarks := []string{fmt.Sprintf("%s. Elo is relative to %s; +/- is the 95%% margin; LOS is the likelihood of being stronger than the next in the list.",
		text.Count(l.Games, "game"), origin)}
	if l.options.WhiteAdvantage {
		remarks = append(remarks, "White's advantage: "+WithMargin(l.WhiteAdvantage, l.WhiteAdvantageError)+".")
	}
	var ratings []Rating
	for _, row := range l.Ratings {
		ratings = append(ratings, row.Rating)
	}
	return append(remarks, caveats(ratings, l.Repeats)...)
}

// Text is the list for a terminal.
func (l *List) Text() string { return l.table().Text() + "\n" + strings.Join(l.remarks(), "\n") + "\n" }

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
		rows = append(rows, table.Cells(r.Engine, r.Games, r.Points, r.Elo, r.EloError, r.LOS, r.Group, r.AtLeast, r.AtMost, r.Note))
	}
	return table.CSV(rows)
}
