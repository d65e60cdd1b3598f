package tally

import (
	"cmp"
	"slices"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/standings"
	"arbiter/rating"
)

// Pool gathers games from several runs or files for one rating list.
type Pool struct {
	names   []string
	players map[string]int
	scores  []standings.Score
	sampler sampler
	pool    rating.Pool
	repeats int
	ids     game.IDSet
}

// NewPool starts an empty pool.
func NewPool() *Pool {
	return &Pool{players: map[string]int{}, sampler: newSampler(), ids: game.IDSet{}}
}

// IsNew tells whether the pool meets a game for the first time. Several runs and files may hold the same one.
func IsNew(p *Pool, id game.ID) bool { return p.ids.Add(id) }

// Player returns the index of the player with a name, who is added if new.
func (p *Pool) Player(name string) int {
	player, known := p.players[name]
	if !known {
		player = len(p.names)
		p.players[name] = player
		p.names = append(p.names, name)
		p.scores = append(p.scores, standings.Score{})
	}
	return player
}

// Add counts a game between two of the pool's players. A game against oneself is ignored.
func (p *Pool) Add(o game.Outcome) {
	if o.Players[0] == o.Players[1] {
		return
	}
	for side, player := range o.Players {
		p.scores[player].Count(o.Result.HalfPoints(game.Color(side)))
	}
	sample, complete := p.sampler.add(o)
	if complete {
		p.addSample(sample)
	}
}

func (p *Pool) addSample(sample rating.Sample) {
	p.pool.Add(sample)
	if sample.Repeat {
		p.repeats += gamesIn(sample)
	}
}

// EndSource must follow the games of each run or file, since pair numbers mean nothing across them.
func (p *Pool) EndSource() {
	for _, half := range p.sampler.unpaired() {
		p.addSample(half)
	}
	p.sampler.dropHalves()
}

// Rate fits the pool. Anchors are given ratings, by name.
func (p *Pool) Rate(anchors map[string]float64, whiteAdvantage bool) (*standings.List, error) {
	options := rating.FitOptions{Anchors: map[int]float64{}, WhiteAdvantage: whiteAdvantage}
	for name, elo := range anchors {
		player, known := p.players[name]
		if !known {
			return nil, fail.Inputf("the anchor %q is not in the pool; %s", name, text.Suggest(name, p.names))
		}
		options.Anchors[player] = elo
	}
	fit := p.pool.Fit(len(p.names), options)
	list := &standings.List{
		Ratings:             []standings.Listed{},
		Repeats:             p.repeats,
		WhiteAdvantage:      standings.Figure(fit.WhiteAdvantage),
		WhiteAdvantageError: standings.Figure(fit.WhiteAdvantageError),
		Anchored:            len(anchors) > 0,
		FitsWhite:           whiteAdvantage,
	}
	for player, name := range p.names {
		score := p.scores[player]
		row := standings.Listed{Engine: name, Score: score, Rating: ratingOf(fit, player, score), LOS: standings.None()}
		if _, anchored := anchors[name]; anchored {
			row.Note = strings.TrimSuffix("anchor; "+row.Note, "; ")
		}
		list.Ratings = append(list.Ratings, row)
		list.Games += row.Games
	}
	list.Games /= 2 // each was counted for both players
	slices.SortFunc(list.Ratings, byRating)
	for i := 1; i < len(list.Ratings); i++ {
		above, below := &list.Ratings[i-1], &list.Ratings[i]
		above.LOS = standings.Figure(fit.Superiority(p.players[above.Engine], p.players[below.Engine]))
	}
	return list, nil
}

func byRating(a, b standings.Listed) int {
	return cmp.Or(
		cmp.Compare(block(a), block(b)),
		cmp.Compare(b.Elo, a.Elo),
		cmp.Compare(b.Points, a.Points),
		cmp.Compare(a.Engine, b.Engine))
}

// block orders the list: perfect scores, then each group, then the rest of those without a rating.
func block(l standings.Listed) int {
	if l.Group == 0 && (l.Games == 0 || l.Wins < l.Games) {
		return rating.MaxPlayers
	}
	return l.Group
}
