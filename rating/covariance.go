package rating

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

const (
	// MaxWithMargins is the size of the largest group that gets margins. Their cost grows with its square or more.
	MaxWithMargins = 5000
	// mostEntries bounds the inverses of all groups together to 200 MB.
	mostEntries = MaxWithMargins * MaxWithMargins
	negligible  = 1e-12
	// fixed is the place, in its block, of a player whose rating is not fitted.
	fixed = -1
)

// covariance is the sandwich estimate K M K. K inverts the information matrix, and M sums the outer
// products of the samples' residuals; so draws and the correlation inside pairs count as they occurred.
//
// Only White's advantage ties the groups together. So K is a block for each group, plus the outer product of one
// vector, here called the drift: how each rating follows a change in that advantage.
type covariance struct {
	groupOf []int
	blocks  []*block // by group; nil for one without margins
	placeOf []int32  // of each player in its block

	// By parameter.
	varied   []bool    // its own samples show some spread
	games    []float64 // that bear on it
	variance []float64
	gaps     map[[2]int]float64 // the variances of the gaps between neighbours in the list, from the lower number

	whiteInverse float64 // K's entry for White's advantage; 0 if that is not fitted
	driftSpread  float64 // the drift, times M, times the drift
}

// block holds the figures of one group, by the places of its free players.
type block struct {
	network
	players []int // all of them, the fixed ones too
	centred bool  // ratings are relative to the average, and not to the fixed players

	drift       []float64
	spread      matrix    // M
	spreadDrift []float64 // M times the drift
}

// matrix is a group's part of a symmetric matrix that has entries only where players have met.
type matrix struct {
	diagonal []float64
	links    [][]link
	white    []float64 // the column of White's advantage
}

// knows tells whether the games show how uncertain a parameter is.
func (c *covariance) knows(parameter int) bool {
	return c.varied[parameter] && c.variance[parameter] >= negligible
}

func (c *covariance) margin(parameter int) float64 {
	if !c.knows(parameter) || c.games[parameter] < fewestGames {
		return math.NaN()
	}
	return z95 * eloPerLogit * math.Sqrt(c.variance[parameter])
}

// gap is the variance of the difference between two players of one group, or 0 if that is not known.
func (c *covariance) gap(a, b int) float64 {
	if variance, known := c.gaps[[2]int{min(a, b), max(a, b)}]; known {
		return variance
	}
	group := c.blocks[c.groupOf[a]]
	if group == nil {
		return 0
	}
	_, gaps := c.measure(group, influence{own: make([]float64, len(group.drift))}, []int{a, b})
	return gaps[0]
}

// covariance knows nothing of a group that is too large, or whose matrix cannot be inverted.
// Nor does it of any other then, if White's advantage ties them.
func (m *model) covariance(groups int) *covariance {
	c := m.newCovariance(groups)
	information, residuals := m.accumulate()
	for player, spread := range residuals.diagonal {
		c.varied[player] = spread > negligible
	}
	white := len(m.groupOf)
	c.varied[white] = residuals.corner > negligible
	if !c.invert(m, information) {
		return c
	}
	m.addDoubt(&residuals, c.gapInverses(m))
	c.driftSpread = residuals.corner
	c.fill(m, residuals, func(b *block, spread matrix) {
		b.spread = spread
		b.spreadDrift = spread.times(b.drift)
		floats.Add(b.spreadDrift, spread.white)
		c.driftSpread += floats.Dot(b.drift, b.spreadDrift) + floats.Dot(b.drift, spread.white)
	})
	c.variance[white] = c.whiteInverse * c.whiteInverse * c.driftSpread
	for _, b := range c.blocks {
		if b != nil {
			slices.SortStableFunc(b.players, func(x, y int) int { return cmp.Compare(m.value[x], m.value[y]) })
			c.measureAll(b)
		}
	}
	return c
}

func (m *model) newCovariance(groups int) *covariance {
	c := &covariance{
		groupOf:  m.groupOf,
		blocks:   make([]*block, groups+1),
		placeOf:  make([]int32, len(m.groupOf)),
		varied:   make([]bool, len(m.value)),
		games:    m.gamesByParameter(),
		variance: make([]float64, len(m.value)),
		gaps:     map[[2]int]float64{},
	}
	for group := 1; group <= groups; group++ {
		c.blocks[group] = &block{centred: len(m.members[group]) > 0}
	}
	for player, group := range m.groupOf {
		c.placeOf[player] = fixed
		b := c.blocks[group]
		if b == nil {
			continue
		}
		b.players = append(b.players, player)
		if m.free[player] {
			c.placeOf[player] = int32(len(b.drift))
			b.drift = append(b.drift, 0)
		}
	}
	return c
}

// fill makes each block's part of a matrix.
func (c *covariance) fill(m *model, sum outerSum, use func(*block, matrix)) {
	for _, b := range c.blocks {
		if b == nil {
			continue
		}
		size := len(b.drift)
		part := matrix{make([]float64, size), make([][]link, size), make([]float64, size)}
		for _, player := range b.players {
			place := c.placeOf[player]
			if place == fixed {
				continue
			}
			part.diagonal[place] = sum.diagonal[player]
			part.white[place] = sum.white[player]
			first, end := m.pairingsOf(player)
			part.links[place] = make([]link, 0, end-first)
			for i := first; i < end; i++ {
				if other := c.placeOf[m.pairings[i].high]; other != fixed {
					part.links[place] = append(part.links[place], link{other, sum.pairings[i]})
				}
			}
		}
		use(b, part)
	}
}

// invert finds K, and drops the blocks for which it cannot. It tells whether the others are of use.
func (c *covariance) invert(m *model, information outerSum) bool {
	room := mostEntries
	unexplained := information.corner
	dropped := false
	c.fill(m, information, func(b *block, part matrix) {
		if !b.invert(part, &room) {
			c.blocks[c.groupOf[b.players[0]]] = nil
			dropped = true
			return
		}
		floats.ScaleTo(b.drift, -1, part.white)
		b.solve(b.drift)
		unexplained += floats.Dot(b.drift, part.white)
	})
	if !m.free[len(m.groupOf)] {
		return true
	}
	if dropped || unexplained <= 0 {
		clear(c.blocks)
		return false
	}
	c.whiteInverse = 1 / unexplained
	return true
}

// invert takes the entries that it needs from the room.
func (b *block) invert(information matrix, room *int) bool {
	if len(b.players) > MaxWithMargins {
		return false
	}
	b.diagonal = information.diagonal
	added := b.reduce(information.links)
	entries := len(b.core) * len(b.core)
	if entries > *room {
		return false
	}
	*room -= entries
	return b.invertCore(information.links, added)
}

func (m matrix) times(vector []float64) []float64 {
	product := floats.MulTo(make([]float64, len(vector)), m.diagonal, vector)
	for place, links := range m.links {
		for _, l := range links {
			product[place] -= l.weight * vector[l.to]
			product[l.to] -= l.weight * vector[place]
		}
	}
	return product
}

// at is a vector's entry for a place, which is 0 for a fixed player.
func at(vector []float64, place int32) float64 {
	if place == fixed {
		return 0
	}
	return vector[place]
}
