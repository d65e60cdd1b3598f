package rating

import "math"

// The usual margins take the spread of the results as known, and their mean as normally distributed. On few games
// neither holds, above all where an outcome is rare or has not come up. This file makes the figures more cautious
// in just those cases, and leaves them as other tools give them wherever they are sound.

const (
	// fewestGames is how many games a margin needs. With fewer, none can be both honest and of use.
	fewestGames = 12
	// leastScatter is that of six decisive games between equals.
	leastScatter = 1.5
)

// scatter is the sum of the samples' squared distances from their mean. A small one is too often luck,
// so it is at least what a handful of decisive games would give.
func (c Counts) scatter() float64 {
	mean, variance := moments(c.shares())
	least := leastScatter / c.gamesPerSample() * 4 * mean * (1 - mean)
	return max(variance*float64(c.Samples()), least)
}

// surprise is by how many standard deviations the counts contradict a hypothesis, by their likelihood ratio.
// The hypothesis is given as the most likely distribution that it allows, which may use outcomes not yet seen.
func (c Counts) surprise(hypothesis func(seen distribution) distribution) float64 {
	seen, total := regularised(c)
	return math.Sqrt(max(0, -2*total*seen.fit(hypothesis(seen))))
}

func (c Counts) surpriseAtElo(elo float64) float64 {
	return c.surprise(func(seen distribution) distribution { return seen.withMean(expectedScore(elo)) })
}

func (c Counts) surpriseAtNElo(nelo float64) float64 {
	ratio := nelo * math.Sqrt(c.gamesPerSample()) / normalizedScale
	return c.surprise(func(seen distribution) distribution { return seen.withRatio(ratio) })
}

// widened returns the margin, or as much wider a one as makes the values at both its ends surprising enough.
// The least surprise may be below 1.96, since only the nearer end is at it. The result is NaN if no margin will do.
func widened(estimate, margin, least float64, surpriseAt func(float64) float64) float64 {
	const widest = 6000
	enough := func(width float64) bool {
		return surpriseAt(estimate+width) >= least && surpriseAt(estimate-width) >= least
	}
	short := margin
	for !enough(margin) {
		short = margin
		margin *= 1.5
		if !(margin < widest) {
			return math.NaN()
		}
	}
	for margin-short > 1e-4*margin {
		middle := (short + margin) / 2
		if enough(middle) {
			margin = middle
		} else {
			short = middle
		}
	}
	return margin
}

func (c Counts) eloMargin(mean, deviation float64) float64 {
	const leastSurprise = 1.75
	usual := (eloOf(mean+z95*deviation) - eloOf(mean-z95*deviation)) / 2
	if math.IsNaN(usual) {
		return usual
	}
	return widened(eloOf(mean), usual, leastSurprise, c.surpriseAtElo)
}

// neloMargin starts from the margin that other tools give, which depends only on the number of games and is right
// near an even score. The widening fades beyond 100 games, so that long matches agree with those tools.
func (c Counts) neloMargin(nelo float64) float64 {
	const fadesFrom, goneAt = 100, 2000
	games := c.games()
	usual := z95 * normalizedScale / math.Sqrt(games)
	if games >= goneAt {
		return usual
	}
	fading := min(1, fadesFrom/games)
	// Less is asked near an even score, where the usual margin is sound. The values were found by simulation.
	leastSurprise := min(1.6+math.Abs(nelo)/800, 1.87)
	return max(usual, fading*widened(nelo, usual, leastSurprise, c.surpriseAtNElo))
}

// superiority is the usual LOS, unless the likelihood ratio against an even score is clearly less sure.
func (c Counts) superiority(mean, deviation float64) float64 {
	const tolerance = 1.02
	lead := min(math.Abs(mean-0.5)/deviation, tolerance*c.surpriseAtElo(0))
	return uncertain(normalCDF(math.Copysign(lead, mean-0.5)))
}

// uncertain keeps a likelihood from being rounded to 0 or 1.
func uncertain(likelihood float64) float64 {
	const doubt = 1e-9
	return min(max(likelihood, doubt), 1-doubt)
}
