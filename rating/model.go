package rating

import (
	"math"
	"slices"
	"sort"

	"gonum.org/v1/gonum/floats"
)

// model is the Bradley-Terry likelihood of the games inside groups, with a draw as half a win.
// Its parameters are in log-odds: one for each player, then White's advantage.
type model struct {
	cells    []cell
	pairings []pairing
	groupOf  []int
	members  [][]int // by group, for groups that average 0
	value    []float64
	odds     []float64 // the exponential of each value, or NaN where a product of two might overflow
	free     []bool    // anchors stay fixed, and so does one player of each other group, to give it an origin
	chained  bool      // solving needs more than the diagonal
	anchored float64   // the Elo that 0 stands for in the anchored group
}

// pairing sums the games of two players, by the lower one's colour.
type pairing struct {
	low, high int32
	games     [2]float32
	curvature [2]float32
}

func (p *pairing) holds(c cell) bool {
	low, high := c.players()
	return p.low == int32(low) && p.high == int32(high)
}

// pairingsOf returns the range of the pairings in which a player is the lower one.
func (m *model) pairingsOf(player int) (first, end int) {
	from := func(low int) int {
		return sort.Search(len(m.pairings), func(i int) bool { return int(m.pairings[i].low) >= low })
	}
	return from(player), from(player + 1)
}

// whiteSign is how White's advantage counts for the lower player, by its colour.
var whiteSign = [2]float64{1, -1}

func newModel(cells []cell, groupOf []int, options FitOptions) *model {
	players := len(groupOf)
	m := &model{cells: cells, groupOf: groupOf, members: make([][]int, players+2),
		value: make([]float64, players+1), free: make([]bool, players+1)}
	for player := range players {
		m.anchored += options.Anchors[player] / float64(max(1, len(options.Anchors)))
	}
	for player, group := range groupOf {
		switch anchor, given := options.Anchors[player]; {
		case given:
			m.value[player] = (anchor - m.anchored) / eloPerLogit
		case group == 1 && len(options.Anchors) > 0:
			m.free[player] = true
		case group != 0:
			m.free[player] = len(m.members[group]) > 0
			m.members[group] = append(m.members[group], player)
		}
	}
	m.free[players] = options.WhiteAdvantage
	return m
}

func (m *model) origin(group int) float64 {
	if len(m.members[group]) > 0 {
		return 0
	}
	return m.anchored
}

func (m *model) inside(c cell) bool {
	low, high := c.players()
	return m.groupOf[low] != 0 && m.groupOf[low] == m.groupOf[high]
}

// expected is the lower player's expected score as White (game 0) or as Black (game 1).
func (m *model) expected(low, high, game int) float64 {
	white := len(m.value) - 1
	odds := [2]float64{m.odds[low], m.odds[high]}
	odds[game] *= m.odds[white]
	if score := odds[0] / (odds[0] + odds[1]); !math.IsNaN(score) {
		return score
	}
	return 1 / (1 + math.Exp(m.value[high]-m.value[low]-whiteSign[game]*m.value[white]))
}

// updateOdds spares expected an exponential for each pairing.
func (m *model) updateOdds() {
	const largest = 300
	m.odds = m.odds[:0]
	for _, value := range m.value {
		if math.Abs(value) > largest {
			value = math.NaN()
		}
		m.odds = append(m.odds, math.Exp(value))
	}
}

// gather fills the pairings, and returns the points scored along each parameter.
func (m *model) gather() (scored []float64) {
	scored = make([]float64, len(m.value))
	m.pairings = make([]pairing, 0, countPairings(m.cells))
	for _, c := range m.cells {
		if !m.inside(c) {
			continue
		}
		low, high := c.players()
		if n := len(m.pairings); n == 0 || !m.pairings[n-1].holds(c) {
			m.pairings = append(m.pairings, pairing{low: int32(low), high: int32(high)})
		}
		for game := range 2 {
			if halfPoints := c.halfPoints(game); halfPoints != notPlayed {
				m.pairings[len(m.pairings)-1].games[game] += float32(c.count)
				spread(scored, low, high, game, c.count*float64(halfPoints)/2)
			}
		}
	}
	return scored
}

func countPairings(cells []cell) (count int) {
	for i, c := range cells {
		if i == 0 || c.kind>>outcomeLen != cells[i-1].kind>>outcomeLen {
			count++
		}
	}
	return count
}

// spread adds an amount along a game's direction: toward the lower player, away from the higher, and toward White.
func spread(vector []float64, low, high, game int, amount float64) {
	vector[low] += amount
	vector[high] -= amount
	vector[len(vector)-1] += whiteSign[game] * amount
}

// maximise runs Newton's method, and tells whether it found a finite and determined optimum.
func (m *model) maximise() bool {
	const (
		mostSteps   = 200
		longestStep = 1.0 // a full step from far away can overshoot into a flat region
		runaway     = 8   // White's advantage beyond 1,400 Elo is on its way to infinity
	)
	scored := m.gather()
	white := len(m.value) - 1
	for range mostSteps {
		gradient, diagonal := m.linearise(scored)
		step := m.solve(gradient, diagonal)
		size := floats.Norm(step, math.Inf(1))
		floats.AddScaled(m.value, min(1, longestStep/min(size, m.largestChange(step))), step)
		if math.Abs(m.value[white]) > runaway {
			return false
		}
		if size < 1e-7 {
			return !m.free[white] || m.determinesWhite(diagonal)
		}
	}
	return false
}

// largestChange is how far a step can move the expected result of any pairing, in log-odds.
func (m *model) largestChange(step []float64) float64 {
	largest := 0.0
	for _, p := range m.pairings {
		if change := math.Abs(step[p.low] - step[p.high]); change > largest {
			largest = change
		}
	}
	return largest + math.Abs(step[len(step)-1])
}

// determinesWhite is false where ratings could explain any advantage, as when one player always has White.
func (m *model) determinesWhite(diagonal []float64) bool {
	white := len(m.value) - 1
	unit := make([]float64, len(m.value))
	unit[white] = 1
	coupling := m.curve(unit)
	m.free[white] = false
	coupling[white] = 0
	explained := floats.Dot(coupling, m.solve(coupling, diagonal))
	m.free[white] = true
	return diagonal[white]-explained > 1e-5*diagonal[white]
}

// linearise updates the curvatures, and returns the gradient and the diagonal of the information matrix.
func (m *model) linearise(scored []float64) (gradient, diagonal []float64) {
	m.updateOdds()
	gradient = slices.Clone(scored)
	diagonal = make([]float64, len(scored))
	for i := range m.pairings {
		p := &m.pairings[i]
		for game, games := range p.games {
			if games == 0 {
				continue
			}
			s := m.expected(int(p.low), int(p.high), game)
			spread(gradient, int(p.low), int(p.high), game, -float64(games)*s)
			p.curvature[game] = games * float32(s*(1-s))
		}
		curvature := float64(p.curvature[0]) + float64(p.curvature[1])
		diagonal[p.low] += curvature
		diagonal[p.high] += curvature
		diagonal[len(diagonal)-1] += curvature
	}
	m.dropFixed(gradient)
	return gradient, diagonal
}

func (m *model) dropFixed(vector []float64) {
	for i, free := range m.free {
		if !free {
			vector[i] = 0
		}
	}
}

// curve multiplies the information matrix by a vector.
func (m *model) curve(vector []float64) []float64 {
	product := make([]float64, len(vector))
	white := vector[len(vector)-1]
	towardWhite := 0.0
	for i := range m.pairings {
		p := &m.pairings[i]
		gap := vector[p.low] - vector[p.high]
		asWhite, asBlack := float64(p.curvature[0])*(gap+white), float64(p.curvature[1])*(gap-white)
		product[p.low] += asWhite + asBlack
		product[p.high] -= asWhite + asBlack
		towardWhite += asWhite - asBlack
	}
	product[len(vector)-1] = towardWhite
	m.dropFixed(product)
	return product
}

// centre shifts each group without anchors to average 0.
func (m *model) centre() {
	for _, members := range m.members {
		mean := 0.0
		for _, player := range members {
			mean += m.value[player] / float64(len(members))
		}
		for _, player := range members {
			m.value[player] -= mean
		}
	}
}
