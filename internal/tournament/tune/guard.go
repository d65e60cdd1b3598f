package tune

import "math"

// Two sides that are both ruined can score evenly, which the model would take for a flat loss, and so probe wider
// still. So some pairs are checks: a probe plays the starting values. Probes widen only as far as the checks allow.

const (
	// firstWidth is in units. It suits a range that is ten times too wide.
	firstWidth = 0.008
	// mostGrowth is how much wider a probe may be than the recent ones.
	mostGrowth = 1.7
	// mostLoss is how many Elo a probe may lose against the starting values.
	mostLoss = 170
)

// isCheck is true of half of the first pairs, and of fewer and fewer after: 500 of 10,000.
func isCheck(pair int) bool {
	steps := func(pairs int) int { return int(math.Sqrt(float64(100 * pairs))) }
	return pair%2 == 1 && steps(pair) > steps(pair-1)
}

// guard holds sums in which recent pairs count far more than early ones.
type guard struct {
	checks struct{ weight, squaredWeight, loss float64 }
	probes struct {
		weight        float64
		squaredWidths []float64 // by parameter
	}
}

func (g *guard) add(axes []axis, p *pair) {
	weight := float64(p.number) * float64(p.number)
	if p.isCheck {
		g.checks.weight += weight
		g.checks.squaredWeight += weight * weight
		g.checks.loss -= weight * p.elo()
		return
	}
	g.probes.weight += weight
	for i, a := range axes {
		width := (p.values[plusSide][i] - p.values[minusSide][i]) / a.unit / 2
		g.probes.squaredWidths[i] += weight * width * width
	}
}

// loss is what recent probes have lost against the starting values, with its standard error.
func (g *guard) loss(noise float64) (elo, deviation float64) {
	c := &g.checks
	if c.weight == 0 {
		return 0, math.Inf(1)
	}
	return c.loss / c.weight, math.Sqrt(noise*c.squaredWeight) / c.weight
}

// growth is the most by which the recent widths may be multiplied. A probe's cost rises with its square.
func (g *guard) growth(noise float64) float64 {
	if g.checks.weight == 0 {
		return 1
	}
	elo, deviation := g.loss(noise)
	return min(mostGrowth, math.Sqrt(mostLoss/(max(0, elo)+deviation)))
}

// width is that of a parameter's recent probes, in units.
func (g *guard) width(parameter int) float64 {
	if g.probes.weight == 0 {
		return firstWidth
	}
	return math.Sqrt(g.probes.squaredWidths[parameter] / g.probes.weight)
}
