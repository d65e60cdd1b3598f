package rating_test

import (
	"math"
	"math/rand/v2"

	"arbiter/rating"
)

// matchup is a simulated player against an opponent.
type matchup struct {
	elo   float64
	draws float64 // the share of draws between equals; a lead leaves less room for them
	games int     // in a sample: 1, or 2 for a pair
}

// gameChances are those of a loss, a draw and a win.
func (m matchup) gameChances() []float64 {
	score := 1 / (1 + math.Pow(10, -m.elo/400))
	draw := 2 * min(score, 1-score) * min(1, 2*m.draws*max(score, 1-score))
	return []float64{max(0, 1-score-draw/2), draw, max(0, score-draw/2)}
}

// chances are those of a sample's outcomes, from worst to best.
func (m matchup) chances() []float64 {
	game := m.gameChances()
	if m.games == 1 {
		return game
	}
	pair := make([]float64, 5)
	for i, first := range game {
		for j, second := range game {
			pair[i+j] += first * second
		}
	}
	return pair
}

func (m matchup) nelo() float64 {
	game := m.gameChances()
	lead := (game[2] - game[0]) / 2
	variance := (game[2]+game[0])/4 - lead*lead
	return lead / math.Sqrt(variance) * 800 / math.Ln10
}

func pick(random *rand.Rand, chances []float64) int {
	u := random.Float64()
	for outcome, chance := range chances {
		u -= chance
		if u < 0 {
			return outcome
		}
	}
	return len(chances) - 1
}

func (m matchup) play(random *rand.Rand, games int) rating.Counts {
	chances := m.chances()
	c := make(rating.Counts, len(chances))
	for range games / m.games {
		c[pick(random, chances)]++
	}
	return c
}
