package tally

import (
	"cmp"
	"maps"
	"math"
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

	excluded      map[int]bool
	excludedGames int
	selfGames     int
	against       []map[int]standings.Score // by player and opponent; nil unless it is wanted
}

// NewPool starts an empty pool.
func NewPool() *Pool {
	return &Pool{players: map[string]int{}, sampler: newSampler(), ids: game.IDSet{}, excluded: map[int]bool{}}
}

// IsNew tells whether the pool meets a game for the first time. Several runs and files may hold the same one.
func IsNew(p *Pool, id game.ID) bool { return p.ids.Add(id) }

// KeepOpponents has an empty pool keep each player's results against each other, for [standings.OpponentsIn].
func KeepOpponents(p *Pool) { p.against = []map[int]standings.Score{} }

// Exclude leaves out a player, and its games from now on.
func Exclude(p *Pool, name string) { p.excluded[p.Player(name)] = true }

// SelfGames counts the games that were ignored, since one player had both sides.
func SelfGames(p *Pool) int { return p.selfGames }

// Has tells whether the pool has a player of that name.
func Has(p *Pool, name string) bool {
	_, known := p.players[name]
	return known
}

// Player returns the index of the player with a name, who is added if new.
func (p *Pool) Player(name string) int {
	player, known := p.players[name]
	if !known {
		player = len(p.names)
		p.players[name] = player
		p.names = append(p.names, name)
		p.scores = append(p.scores, standings.Score{})
		if p.against != nil {
			p.against = append(p.against, map[int]standings.Score{})
		}
	}
	return player
}

// Add counts a game between two of the pool's players. A game against oneself is ignored.
func (p *Pool) Add(o game.Outcome) {
	if o.Players[0] == o.Players[1] {
		p.selfGames++
		return
	}
	if p.excluded[o.Players[0]] || p.excluded[o.Players[1]] {
		p.excludedGames++
		return
	}
	for side, player := range o.Players {
		halfPoints := o.Result.HalfPoints(game.Color(side))
		p.scores[player].Count(halfPoints)
		if p.against != nil {
			score := p.against[player][o.Players[1-side]]
			score.Count(halfPoints)
			p.against[player][o.Players[1-side]] = score
		}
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
	return Rate(p, anchors, whiteAdvantage, 0)
}

// Rate is [Pool.Rate] for a list that shows only the players with so many games.
func Rate(p *Pool, anchors map[string]float64, whiteAdvantage bool, minGames int) (*standings.List, error) {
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
		MinGames:            minGames,
		ExcludedGames:       p.excludedGames,
	}
	for player, name := range p.names {
		if p.excluded[player] {
			continue
		}
		score := p.scores[player]
		row := standings.Listed{Engine: name, Score: score, Rating: ratingOf(fit, player, score), LOS: standings.None()}
		if _, anchored := anchors[name]; anchored {
			row.Note = strings.TrimSuffix("anchor; "+row.Note, "; ")
		}
		if list.Anchored {
			standings.Anchor(&row.Rating)
		}
		list.Ratings = append(list.Ratings, row)
		list.Games += row.Games
	}
	list.Games /= 2 // each was counted for both players
	slices.SortFunc(list.Ratings, byRating)
	if p.against != nil {
		standings.SetOpponents(list, p.opponentsInOrderOf(list.Ratings))
	}
	list.Ratings = slices.DeleteFunc(list.Ratings, func(row standings.Listed) bool {
		if row.Games < minGames {
			list.Unlisted = append(list.Unlisted, row.Engine)
		}
		return row.Games < minGames
	})
	for i := 1; i < len(list.Ratings); i++ {
		above, below := &list.Ratings[i-1], &list.Ratings[i]
		above.LOS = standings.Figure(fit.Superiority(p.players[above.Engine], p.players[below.Engine]))
	}
	return list, nil
}

func (p *Pool) opponentsInOrderOf(rows []standings.Listed) func(engine string) []standings.Opponent {
	ranks := make([]int, len(p.names))
	for rank, row := range rows {
		ranks[p.players[row.Engine]] = rank
	}
	byRank := func(a, b int) int { return cmp.Compare(ranks[a], ranks[b]) }
	return func(engine string) (opponents []standings.Opponent) {
		against := p.against[p.players[engine]]
		for _, player := range slices.SortedFunc(maps.Keys(against), byRank) {
			opponents = append(opponents, standings.Opponent{Engine: p.names[player], Score: against[player]})
		}
		return opponents
	}
}

// rounded keeps equal ratings equal, which the order of the games can move in their last digits.
func rounded(elo standings.Figure) float64 { return math.Round(float64(elo) * 1000) }

func byRating(a, b standings.Listed) int {
	return cmp.Or(
		cmp.Compare(block(a), block(b)),
		cmp.Compare(rounded(b.Elo), rounded(a.Elo)),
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
