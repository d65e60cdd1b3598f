package rating_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"arbiter/internal/testkit"
	"arbiter/rating"
)

func TestLLRMatchesReferenceValues(t *testing.T) {
	for _, row := range testkit.Table(t, "stats/sprt.tsv") {
		test := rating.SPRT{Elo0: number(t, row["elo0"]), Elo1: number(t, row["elo1"]), Model: rating.Model(row["model"])}
		near(t, row["model"]+" "+row["counts"], test.LLR(counts(t, row["counts"])), number(t, row["llr"]), 1e-6)
	}
}

func TestWideBoundsFindTheGlobalOptimum(t *testing.T) {
	near(t, "LLR", rating.SPRT{Elo1: 100, Model: rating.Normalized}.LLR(rating.Counts{97, 3642, 185367, 2155, 0}), -26114.0, 0.1)
}

func TestLLRIsFiniteAndChangesSignWithTheSides(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for i := range 1500 {
		model := []rating.Model{rating.Normalized, rating.Logistic, rating.Bayesian}[i%3]
		size := 3 + 2*random.IntN(2)
		if model == rating.Bayesian {
			size = 3
		}
		ours, theirs := make(rating.Counts, size), make(rating.Counts, size)
		for j := range ours {
			ours[j] = random.IntN(2) * random.IntN(1<<random.IntN(18))
			theirs[size-1-j] = ours[j]
		}
		elo1 := math.Pow(10, 3*random.Float64())
		elo0 := elo1 * (1.9*random.Float64() - 1)
		got, mirrored := rating.SPRT{Elo0: elo0, Elo1: elo1, Model: model}.LLR(ours), rating.SPRT{Elo0: -elo1, Elo1: -elo0, Model: model}.LLR(theirs)
		if !(math.Abs(got+mirrored) <= 1e-4*max(1, math.Abs(got))) {
			t.Errorf("%s %v at [%g, %g]: got %g and, mirrored, %g", model, ours, elo0, elo1, got, mirrored)
		}
	}
}

func TestExpectedLength(t *testing.T) {
	test := rating.SPRT{Elo1: 10, Alpha: 0.05, Beta: 0.05, Model: rating.Normalized}
	near(t, "at H0", test.ExpectedGames(0), 6398, 1)
	near(t, "at H1", test.ExpectedGames(10), 6398, 1)
	near(t, "midway", test.ExpectedGames(5), 10465, 1)
}
