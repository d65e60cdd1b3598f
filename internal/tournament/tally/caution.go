package tally

import (
	"fmt"

	"arbiter/rating"
)

const (
	// mostDraws is the share of draws up to which the BayesElo models can be relied on.
	mostDraws = 0.9
	// fewestForDrawRate is how many games it takes to know that share roughly.
	fewestForDrawRate = 50
)

// Caution says why a test's model does not suit its games, and what to do. It is empty if the model suits them.
func Caution(test rating.SPRT, counts rating.Counts) string {
	games := counts.Samples()
	if !test.Model.OfGames() || games < fewestForDrawRate {
		return ""
	}
	draws := float64(counts[1]) / float64(games)
	if draws <= mostDraws {
		return ""
	}
	trouble := "is unreliable"
	if test.Model == rating.BayesElo {
		trouble = "needs very many games"
	}
	return fmt.Sprintf("The %s model %s above %.0f%% draws, and %.1f%% of these games are drawn; "+
		"use the normalized or the logistic model, or a book with less balanced openings.",
		test.Model, trouble, 100*mostDraws, 100*draws)
}
