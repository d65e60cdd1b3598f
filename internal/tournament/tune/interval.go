package tune

import "math"

// confidence is the chance with which an interval is meant to hold the best value.
const confidence = 0.95

// interval is where the best value lies. A best value beyond a limit counts as that limit.
func (b *belief) interval(a axis, s *sums) (low, high float64) {
	const negligible = 1e-3
	// No real loss is a parabola, and wide probes find the bottom of a lopsided one a little off.
	const misfitPerWidth = 0.17
	misfit := misfitPerWidth * s.width()
	var parts []normal
	for spread := range spreads {
		for h := 1; h < steepnesses; h++ {
			if chance := b.chances[spread][h]; chance > negligible {
				best := b.best[spread][h]
				deviation := a.unit * math.Hypot(best.deviation, misfit)
				parts = append(parts, normal{chance, a.fromUnits(best.mean), deviation})
			}
		}
	}
	idle := b.chanceOfSteepness(0)
	chanceBelow := func(value float64) float64 {
		below := idle * (value - a.min) / a.span() // where nothing matters, any value is as good
		total := idle
		for _, part := range parts {
			below += part.weight * math.Erfc((part.mean-value)/part.deviation/math.Sqrt2) / 2
			total += part.weight
		}
		return below / total
	}
	tail := (1 - confidence) / 2
	low, _ = a.bisect(func(value float64) bool { return chanceBelow(value) > tail })
	_, high = a.bisect(func(value float64) bool { return chanceBelow(value) > 1-tail })
	return low, high
}

// bisect narrows the range down to where a condition begins to hold.
func (a axis) bisect(holds func(float64) bool) (below, above float64) {
	const fineness = 4000
	below, above = a.min, a.max
	for above-below > a.unit/fineness {
		middle := (below + above) / 2
		if middle == below || middle == above {
			break // no number lies between them
		}
		if holds(middle) {
			above = middle
		} else {
			below = middle
		}
	}
	return below, above
}
