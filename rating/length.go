package rating

import "math"

// ExpectedGames is the mean length of the test if the true strength is elo, in the unit of the bounds.
func (s SPRT) ExpectedGames(elo float64) float64 {
	variance := s.variancePerGame(nil)
	drift := variance * (elo - (s.Elo0+s.Elo1)/2) / (s.Elo1 - s.Elo0)
	return s.timeToExit(0, drift, variance)
}

// GamesLeft is a typical number of further games if the ratio drifts on as it has so far.
// Lengths have a long tail, so the mean is higher, most of all for a strength between the bounds.
func (s SPRT) GamesLeft(c Counts) float64 {
	llr := s.LLR(c)
	if s.Decide(llr) != Undecided {
		return 0
	}
	variance := s.variancePerGame(c)
	// The gain is that of as many games again, since the bayesian ratio is not proportional to the counts.
	drift := steadyDrift(s.LLR(c.doubled())-llr, c.games(), variance)
	lower, upper := s.Bounds()
	return min(
		timeToReach(upper-llr, drift, variance),
		timeToReach(llr-lower, -drift, variance),
		s.timeToExit(llr, 0, variance))
}

// doubled is what the counts would be after as many games again of the same kind.
func (c Counts) doubled() Counts {
	twice := make(Counts, len(c))
	for i, n := range c {
		twice[i] = 2 * n
	}
	return twice
}

// steadyDrift is the ratio's gain per game, discounted as far as chance could explain it.
func steadyDrift(gain, games, variance float64) float64 {
	if games == 0 {
		return 0
	}
	signal := gain * gain
	noise := games * variance
	return gain / games * signal / (signal + noise)
}

// ordinaryLuck is in standard deviations. A test ends the first time that chance carries it over a bound, so it
// is sooner than its drift alone says. This value centres the estimates on the lengths of simulated tests.
const ordinaryLuck = 0.8

// timeToReach is when the drift, helped by ordinary luck, has covered a distance. It is infinite if that never happens.
func timeToReach(distance, drift, variance float64) float64 {
	// The equation drift*t + luck*sqrt(t) = distance is quadratic in sqrt(t).
	luck := ordinaryLuck * math.Sqrt(variance)
	discriminant := luck*luck + 4*drift*distance
	if discriminant < 0 {
		return math.Inf(1)
	}
	root := 2 * distance / (luck + math.Sqrt(discriminant))
	return root * root
}

// variancePerGame is how fast the ratio wanders. Outside the normalized model it depends on the results.
// A few imagined games, half of them drawn, stand in for those until there are enough.
func (s SPRT) variancePerGame(c Counts) float64 {
	const imagined = 4
	width := (s.Elo1 - s.Elo0) / normalizedScale
	if s.Model == Normalized {
		return width * width
	}
	spread := 0.125
	if games := c.games(); games > 0 {
		// The spread is taken about an even score, since that is near what both hypotheses expect.
		mean, variance := moments(c.shares())
		seen := c.gamesPerSample() * (variance + (mean-0.5)*(mean-0.5))
		spread = (games*seen + imagined*spread) / (games + imagined)
	}
	if s.Model == BayesElo {
		decisive := 4 * spread
		width *= decisive * (2 - decisive) // what one BayesElo is worth in Elo
	}
	return width * width / (4 * spread)
}

// timeToExit is the mean time that Brownian motion takes from a start to either bound.
func (s SPRT) timeToExit(start, drift, variance float64) float64 {
	lower, upper := s.Bounds()
	behind, ahead := start-lower, upper-start
	if behind <= 0 || ahead <= 0 {
		return 0
	}
	if drift < 0 {
		behind, ahead = ahead, behind
		drift = -drift
	}
	h := 2 * drift / variance
	if h < 1e-6 {
		return behind * ahead / variance
	}
	arrives := math.Expm1(-h*behind) / math.Expm1(-h*(behind+ahead))
	return (arrives*ahead - (1-arrives)*behind) / drift
}
