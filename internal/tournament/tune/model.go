package tune

import "math"

// The model takes each parameter to cost h·(x − m)² Elo, where x is its value, m its best value and h its steepness.
// A pair measures the sum of those costs on one side less the sum on the other, with much noise. The parameters are
// varied independently, so each can be fitted by itself: the others only add a little to that noise.

// evidence is all that the model needs to know of the pairs. It is made of sums, so their order does not matter.
type evidence struct {
	sums []sums // by parameter
	// The weights of the pairs, and the squares of their results by those weights.
	weight, squares float64
	pairs           int
}

// sums are weighted products of u, by how much the squares of the two sides' values differ; v, by how much the values
// differ; and y, the result in Elo. A parameter's part of y is h·u − 2·h·m·v.
type sums struct {
	uu, uv, vv, uy, vy float64
	vvTwiceWeighted    float64
	vvvv               float64
	centre             float64 // of the two sides
}

// weightOf favours later pairs, which were played nearer to the best values, where a parabola fits better.
func weightOf(pair int) float64 { return math.Sqrt(float64(pair)) }

// add counts a pair once more, or with -1 takes it back.
func (e *evidence) add(axes []axis, p *pair, times int) {
	weight := float64(times) * weightOf(p.number)
	y := p.elo()
	e.pairs += times
	e.weight += weight
	e.squares += weight * y * y
	for i, a := range axes {
		plus, minus := a.inUnits(p.values[plusSide][i]), a.inUnits(p.values[minusSide][i])
		u, v := minus*minus-plus*plus, minus-plus
		s := &e.sums[i]
		s.uu += weight * u * u
		s.uv += weight * u * v
		s.vv += weight * v * v
		s.uy += weight * u * y
		s.vy += weight * v * y
		s.vvTwiceWeighted += weight * math.Abs(weight) * v * v
		s.centre += weight * (plus + minus) / 2
		s.vvvv += weight * v * v * v * v
	}
}

// noise is the variance of a pair's result. A usual figure stands in until there are pairs.
func (e *evidence) noise() float64 {
	const usual, worthPairs = 200 * 200, 8
	if e.pairs == 0 {
		return usual
	}
	pairs := float64(e.pairs)
	return (pairs*e.squares/e.weight + worthPairs*usual) / (pairs + worthPairs)
}

// likelihood is the logarithm of how likely the results are at one steepness, against a parameter with no effect.
// As a function of the best value m it is constant + slope·m − curvature·m²/2.
type likelihood struct{ constant, slope, curvature float64 }

func (s *sums) likelihood(h, noise float64) likelihood {
	if s.vvTwiceWeighted <= 0 {
		return likelihood{}
	}
	precision := s.vv / s.vvTwiceWeighted / noise // unequal weights make the pairs worth fewer
	return likelihood{
		constant:  precision * h * (s.uy - h*s.uu/2),
		slope:     precision * 2 * h * (h*s.uv - s.vy),
		curvature: precision * 4 * h * h * s.vv,
	}
}

// normal is a normal distribution, or a part of a mixture of them.
type normal struct{ weight, mean, deviation float64 }

// given combines the likelihood with a normal prior for the best value, around the start. It returns the posterior,
// and the logarithm of its weight.
func (l likelihood) given(spread float64) (posterior normal, logWeight float64) {
	precision := l.curvature + 1/(spread*spread)
	posterior = normal{mean: l.slope / precision, deviation: 1 / math.Sqrt(precision)}
	return posterior, l.constant + l.slope*posterior.mean/2 + math.Log(posterior.deviation/spread)
}

// width is how far the probes that count most lay from their centre.
func (s *sums) width() float64 {
	if s.vv <= 0 {
		return 0
	}
	return math.Sqrt(s.vvvv/s.vv) / 2
}

// trusted keeps a value among those that have been played, since the parabola may not hold beyond them.
func (e *evidence) trusted(parameter int, value float64) float64 {
	if e.pairs == 0 {
		return 0
	}
	s := &e.sums[parameter]
	centre := s.centre / e.weight
	return min(centre+s.width(), max(centre-s.width(), value))
}
