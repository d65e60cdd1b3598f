package rating

import (
	"maps"
	"math"
	"slices"
)

// FitOptions adjust a fit.
type FitOptions struct {
	Anchors        map[int]float64 // ratings that are given, by player; margins in their group are relative to them
	WhiteAdvantage bool            // fit White's advantage too
}

// Rating is one player's place in a fit.
type Rating struct {
	Elo, Error float64
	// Group numbers from 1 the sets of players whose ratings can be compared. A group without anchors
	// averages 0. A player with no finite rating, as after a perfect score, has group 0.
	Group int
	// AtLeast and AtMost limit, with 95% confidence and on the scale of group 1, a player of group 0
	// who won, or lost, every game against some of its members.
	AtLeast, AtMost float64
}

// Fit is the maximum-likelihood rating list of a pool.
type Fit struct {
	Ratings []Rating // by player
	Groups  int
	// WhiteAdvantage is NaN if it was not asked for, or if the games do not determine it.
	WhiteAdvantage, WhiteAdvantageError float64

	covariance *covariance
}

// Fit rates players 0 to players-1, who must include all that the samples and anchors name.
func (p *Pool) Fit(players int, options FitOptions) *Fit {
	cells := p.cells()
	nan := math.NaN()
	fit := &Fit{Ratings: make([]Rating, players), WhiteAdvantage: nan, WhiteAdvantageError: nan}
	var groupOf []int
	groupOf, fit.Groups = findGroups(players, cells, slices.Sorted(maps.Keys(options.Anchors)))
	m := newModel(cells, groupOf, options)
	if !m.maximise() && options.WhiteAdvantage {
		options.WhiteAdvantage = false
		m = newModel(cells, groupOf, options)
		m.maximise()
	}
	m.centre()
	fit.covariance = m.covariance(fit.Groups)
	for player, group := range groupOf {
		rating := Rating{Elo: nan, Error: nan, Group: group}
		if anchor, given := options.Anchors[player]; given {
			rating.Elo = anchor
			rating.Error = 0
		} else if group != 0 {
			rating.Elo = m.origin(group) + eloPerLogit*m.value[player]
			rating.Error = fit.covariance.margin(player)
		}
		fit.Ratings[player] = rating
	}
	if options.WhiteAdvantage {
		fit.WhiteAdvantage = eloPerLogit * m.value[players]
		fit.WhiteAdvantageError = fit.covariance.margin(players)
	}
	bound(fit.Ratings, cells)
	return fit
}

// Superiority is the likelihood, from 0 to 1, that player a is stronger than player b.
func (f *Fit) Superiority(a, b int) float64 {
	first, second := f.Ratings[a], f.Ratings[b]
	if first.Group != second.Group || !f.comparable(a) || !f.comparable(b) {
		return math.NaN()
	}
	variance := f.covariance.gap(a, b)
	if variance < negligible {
		return math.NaN()
	}
	return uncertain(normalCDF((first.Elo - second.Elo) / (eloPerLogit * math.Sqrt(variance))))
}

// comparable tells whether a player's uncertainty is known. An anchor has none.
func (f *Fit) comparable(player int) bool {
	return f.covariance != nil && (f.Ratings[player].Error == 0 || f.covariance.knows(player))
}
