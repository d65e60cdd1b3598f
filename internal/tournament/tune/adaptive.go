package tune

import (
	"math"
	"math/rand/v2"
)

// The adaptive method plays the model's best values, moved up on one side and down on the other. It moves a flat
// parameter far and a steep one little, so that each costs about as much, and all show through the noise alike.

const (
	// costPerError is what a parameter's probe should cost, in standard errors of all pairs together.
	costPerError = 1.7
	// mostCost is what all probes together may cost in Elo, so that the engine still plays like itself.
	mostCost = 120
	// widestShare is the most of its range by which a parameter is moved.
	widestShare = 0.27
	// A few probes move one side alone, and further.
	chanceOneSided = 0.1
	oneSidedWidths = 2.5
)

// aim is where a parameter is probed.
type aim struct{ centre, width float64 }

// adaptiveAims decides the next probes from all that is known.
func adaptiveAims(axes []axis, e *evidence, g *guard) []aim {
	const caution = 0.6 // the chance that a parameter is no steeper than it is taken to be
	noise := e.noise()
	cost := min(costPerError*math.Sqrt(noise/float64(e.pairs+1)), mostCost/float64(len(axes)))
	growth := g.growth(noise)
	beliefs := e.fit()
	aims := make([]aim, len(axes))
	for i, a := range axes {
		b := &beliefs[i]
		steepness := max(leastSteepness, b.steepnessBelow(caution))
		width := a.unit * min(math.Sqrt(cost/steepness), growth*g.width(i))
		width = max(min(width, widestShare*a.span()), a.leastWidth())
		centre := e.trusted(i, b.safest()) * min(1, growth) // where the probes lose too much, it draws back too
		aims[i] = aim{centre: a.clamp(a.fromUnits(centre)), width: width}
	}
	return aims
}

// probe draws a parameter's values for the two sides.
func (m aim) probe(random *rand.Rand) (values [2]float64) {
	step := m.width * sign(random)
	if random.Float64() >= chanceOneSided {
		return [2]float64{m.centre + step, m.centre - step}
	}
	// Sides that lie alike around the centre show only the slope there. This shows the steepness.
	values = [2]float64{m.centre, m.centre}
	values[random.IntN(2)] += oneSidedWidths * step
	return values
}

func sign(random *rand.Rand) float64 { return float64(2*random.IntN(2) - 1) }
