package rating

import (
	"math"
	"slices"
)

// distribution gives each outcome of a sample its chance.
type distribution struct {
	chance   [5]float64
	outcomes int
}

// regularised gives empty cells a small count, as fishtest does, so that every hypothesis can be met.
func regularised(c Counts) (p distribution, total float64) {
	p.outcomes = len(c)
	for i, n := range c {
		p.chance[i] = max(float64(n), 0.001)
		total += p.chance[i]
	}
	for i := range c {
		p.chance[i] /= total
	}
	return p, total
}

// fit is the log-likelihood of one sample under q, less that under p itself.
func (p distribution) fit(q distribution) (sum float64) {
	for i := range p.outcomes {
		sum += p.chance[i] * math.Log(q.chance[i]/p.chance[i])
	}
	return sum
}

// constrained is the most likely distribution under which u averages 0. It has the form p/(1 + x u),
// and x is the root of a falling function: Newton's method finds it, kept inside a shrinking bracket.
func (p distribution) constrained(u [5]float64) distribution {
	smallest, largest := slices.Min(u[:]), slices.Max(u[:])
	low := -1 / largest
	high := -1 / smallest
	x := 0.0
	q := p
	for range 200 {
		var value, slope float64
		for i := range p.outcomes {
			q.chance[i] = p.chance[i] / (1 + x*u[i])
			value += q.chance[i] * u[i]
			slope += q.chance[i] * u[i] * u[i] / (1 + x*u[i])
		}
		if value > 0 {
			low = x
		} else {
			high = x
		}
		next := x + value/slope
		// The steps are tiny beside a pole too, so only the value or the bracket can show convergence.
		if math.Abs(value) < 1e-14 || high-low <= 1e-15*math.Abs(x) {
			break
		}
		x = next
		if !(next > low && next < high && 1+x*largest > 0 && 1+x*smallest > 0) {
			x = (low + high) / 2
		}
	}
	return q
}

// withMean is the most likely distribution with the given mean score.
func (p distribution) withMean(score float64) distribution {
	var u [5]float64
	for i := range p.outcomes {
		u[i] = outcomeScore(i, p.outcomes) - score
	}
	return p.constrained(u)
}

func (p distribution) meanAndDeviation() (mean, deviation float64) {
	mean, variance := moments(p.chance[:p.outcomes])
	return mean, math.Sqrt(variance)
}

// withRatio is the most likely distribution whose (mean - 1/2)/deviation is t. The problem is not convex:
// at wide bounds it has a local optimum for each outcome that could carry the surplus, so each is tried.
func (p distribution) withRatio(t float64) distribution {
	const narrow = 0.15
	if math.Abs(t) < narrow {
		uniform, _ := regularised(make(Counts, p.outcomes))
		return p.climb(t, uniform)
	}
	var best distribution
	for i := range p.outcomes {
		if (outcomeScore(i, p.outcomes)-0.5)*t > 0 {
			if q := p.climb(t, p.leaningOn(i, t)); best.outcomes == 0 || p.fit(q) > p.fit(best) {
				best = q
			}
		}
	}
	return best
}

// leaningOn moves just enough chance onto one outcome for the ratio to reach t, and keeps some spread.
func (p distribution) leaningOn(outcome int, t float64) distribution {
	for weight := 1e-3; ; weight += (1 - weight) * min(weight, 0.2) {
		q := p
		for i := range q.outcomes {
			q.chance[i] *= 1 - weight
		}
		q.chance[outcome] += weight
		if mean, deviation := q.meanAndDeviation(); (mean-0.5)/deviation/t >= 1 || weight > 0.9999 {
			return q
		}
	}
}

// climb linearises the constraint at q and solves for a new q, until it settles.
func (p distribution) climb(t float64, q distribution) distribution {
	for range 500 {
		mean, deviation := q.meanAndDeviation()
		var u [5]float64
		for i := range p.outcomes {
			a := outcomeScore(i, p.outcomes)
			u[i] = a - 0.5 - t*(deviation*deviation+(a-mean)*(a-mean))/(2*deviation)
		}
		previous := q
		moved := 0.0
		q = p.constrained(u)
		for i := range p.outcomes {
			moved = max(moved, math.Abs(q.chance[i]-previous.chance[i]))
		}
		if moved < 1e-9 {
			break
		}
	}
	return q
}
