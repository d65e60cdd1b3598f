package rating_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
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

// slowFit is the textbook iteration for the normalized model, with plain bisection: the log-likelihood of the best q.
func slowFit(c rating.Counts, nelo float64) (fit float64) {
	t := nelo * math.Sqrt2 * math.Ln10 / 800
	q, u, n := [5]float64{0.2, 0.2, 0.2, 0.2, 0.2}, [5]float64{}, [5]float64{}
	total := 0.0
	for i := range n {
		n[i] = max(float64(c[i]), 0.001)
		total += n[i]
	}
	for range 12 {
		var mean, square float64
		for i := range q {
			mean, square = mean+q[i]*float64(i)/4, square+q[i]*float64(i*i)/16
		}
		deviation := math.Sqrt(square - mean*mean)
		for i := range u {
			a := float64(i) / 4
			u[i] = a - 0.5 - t*(deviation*deviation+(a-mean)*(a-mean))/(2*deviation)
		}
		low, high := -1/u[4], -1/u[0]
		for range 55 {
			x, sum := (low+high)/2, 0.0
			for i := range q {
				q[i] = n[i] / total / (1 + x*u[i])
				sum += q[i] * u[i]
			}
			if sum > 0 {
				low = x
			} else {
				high = x
			}
		}
	}
	for i := range q {
		fit += n[i] * math.Log(q[i])
	}
	return fit
}

// A step of the root finder can land beside a pole, where it looks converged and is not.
func TestLLRAgreesWithPlainBisectionOnSmallCounts(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for i := range 20_000 {
		c := rating.Counts{random.IntN(60), random.IntN(20), random.IntN(20), random.IntN(3), random.IntN(3)}
		if i == 0 {
			c = rating.Counts{28, 14, 11, 2, 1} // here the first step lands on the pole exactly
		} else if random.IntN(2) == 0 {
			slices.Reverse(c)
		}
		near(t, fmt.Sprint(c), rating.SPRT{Elo0: -10, Model: rating.Normalized}.LLR(c), slowFit(c, 0)-slowFit(c, -10), 1e-5)
	}
}

func TestBayesEloDecidesWithoutAWinOrALoss(t *testing.T) {
	test := rating.SPRT{Elo1: 5, Alpha: 0.05, Beta: 0.05, Model: rating.BayesElo}
	for text, want := range map[string]rating.Verdict{
		"0,0,2000":   rating.H1,
		"2000,0,0":   rating.H0,
		"0,1800,200": rating.H1,
		"200,1800,0": rating.H0,
		"0,0,20":     rating.Undecided,
		"0,1990,10":  rating.Undecided,
		"0,2000,0":   rating.Undecided,
	} {
		llr := test.LLR(counts(t, text))
		if got := test.Decide(llr); got != want || math.IsNaN(llr) {
			t.Errorf("%s: got %s at an LLR of %g, want %s", text, got, llr, want)
		}
	}
}

// drawishErrorRate is how often a test of [0, elo1] gives the wrong verdict, at either bound.
func drawishErrorRate(random *rand.Rand, model rating.Model, elo1, draws float64) float64 {
	const trials = 500
	test := rating.SPRT{Elo1: elo1, Alpha: 0.05, Beta: 0.05, Model: model}
	if model == rating.BayesElo {
		test.Elo1 /= 1 - draws*draws
	}
	wrong := 0.0
	for _, truth := range []struct {
		elo   float64
		wrong rating.Verdict
	}{{0, rating.H1}, {elo1, rating.H0}} {
		for range trials {
			c := make(rating.Counts, 3)
			for _, outcome := range playTest(random, test, matchup{truth.elo, draws, 1}) {
				c[outcome]++
			}
			if test.Decide(test.LLR(c)) == truth.wrong {
				wrong++
			}
		}
	}
	return wrong / (2 * trials)
}

// This is the ground for cautioning against the bayesian model.
func TestOnlyBayesianErrsMoreAmongManyDraws(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	for _, model := range []rating.Model{rating.Logistic, rating.Bayesian, rating.BayesElo} {
		for _, draws := range []float64{0.9, 0.95, 0.98} {
			rate := drawishErrorRate(random, model, 10, draws)
			t.Logf("%s at %.0f%% draws: %.1f%% wrong verdicts", model, 100*draws, 100*rate)
			reliable := model != rating.Bayesian || draws <= 0.9
			if reliable && rate > 0.07 || !reliable && rate < 0.06 {
				t.Errorf("%s at %.0f%% draws: got an error rate of %.3f", model, 100*draws, rate)
			}
		}
	}
}
