// Package rating is pure statistics: Elo from a match, the sequential test, and a rating list for a pool.
// Ratings are on the logistic scale, margins are 95% half-widths, and a figure that does not exist is NaN.
package rating

import "math"

const (
	z95 = 1.959963984540054
	// eloPerLogit converts natural log-odds to Elo.
	eloPerLogit = 400 / math.Ln10
	// normalizedScale makes normalized Elo close to Elo between equals that never draw.
	normalizedScale = 2 * eloPerLogit
)

// Counts tallies one player's samples from worst to best: three counts for games (losses, draws, wins),
// or five for pairs (0 to 2 points).
type Counts []int

// Estimate is what a match says about its first player.
type Estimate struct {
	Elo, EloError   float64
	NElo, NEloError float64 // normalized Elo
	LOS             float64 // likelihood of superiority, from 0 to 1
	// AtLeast and AtMost limit the Elo, with 95% confidence, after nothing but wins or nothing but losses.
	// They are NaN while the games are too few to show that the winner is the stronger.
	AtLeast, AtMost float64
}

// Samples is the number of games, or of pairs.
func (c Counts) Samples() (total int) {
	for _, n := range c {
		total += n
	}
	return total
}

// gamesPerSample is 1 for games and 2 for pairs.
func (c Counts) gamesPerSample() float64 { return float64(len(c)-1) / 2 }

func (c Counts) games() float64 { return float64(c.Samples()) * c.gamesPerSample() }

func (c Counts) shares() []float64 {
	shares := make([]float64, len(c))
	total := float64(c.Samples())
	for i, n := range c {
		shares[i] = float64(n) / total
	}
	return shares
}

// outcomeScore is the score, from 0 to 1, of the i-th of so many outcomes.
func outcomeScore(i, outcomes int) float64 { return float64(i) / float64(outcomes-1) }

func moments(shares []float64) (mean, variance float64) {
	for i, p := range shares {
		mean += p * outcomeScore(i, len(shares))
	}
	for i, p := range shares {
		d := outcomeScore(i, len(shares)) - mean
		variance += p * d * d
	}
	return mean, variance
}

func expectedScore(elo float64) float64 { return 1 / (1 + math.Exp(-elo/eloPerLogit)) }

// eloOf is NaN for a score that no finite difference explains.
func eloOf(score float64) float64 {
	if score <= 0 || score >= 1 {
		return math.NaN()
	}
	return eloPerLogit * math.Log(score/(1-score))
}

func normalCDF(x float64) float64 { return math.Erfc(-x/math.Sqrt2) / 2 }

// Estimate computes the figures of a match whose length was fixed beforehand.
// Samples that are all alike show no spread, so they give no margins; nor do a very few games.
func (c Counts) Estimate() Estimate {
	nan := math.NaN()
	mean, variance := moments(c.shares())
	e := Estimate{Elo: eloOf(mean), EloError: nan, NElo: nan, NEloError: nan, LOS: nan, AtLeast: nan, AtMost: nan}
	swept := []sweep{{samples: float64(c.Samples())}}
	switch mean {
	case 1:
		e.AtLeast = limitFromSweeps(swept, 1)
	case 0:
		e.AtMost = limitFromSweeps(swept, -1)
	}
	if !(variance > 0) {
		return e
	}
	deviation := math.Sqrt(c.scatter()) / float64(c.Samples())
	e.NElo = normalizedScale * (mean - 0.5) / math.Sqrt(c.gamesPerSample()*variance)
	e.LOS = c.superiority(mean, deviation)
	if c.games() >= fewestGames {
		e.EloError = c.eloMargin(mean, deviation)
		e.NEloError = c.neloMargin(e.NElo)
	}
	return e
}
