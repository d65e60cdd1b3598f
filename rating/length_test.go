package rating_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"arbiter/internal/testkit"
	"arbiter/rating"
)

// playTest returns the outcomes of a whole test, in order.
func playTest(random *rand.Rand, test rating.SPRT, m matchup) (outcomes []int) {
	const longest = 100_000
	chances := m.chances()
	c := make(rating.Counts, len(chances))
	for len(outcomes) < longest && test.Decide(test.LLR(c)) == rating.Undecided {
		for range 1 + len(outcomes)/50 { // a ratio after every sample would take most of the time
			outcome := pick(random, chances)
			c[outcome]++
			outcomes = append(outcomes, outcome)
		}
	}
	return outcomes
}

// medianRatios are those of estimated over real games left, after each of the first four fifths of a test.
func medianRatios(random *rand.Rand, test rating.SPRT, m matchup, trials int) (medians [4]float64) {
	var ratios [4][]float64
	for range trials {
		outcomes := playTest(random, test, m)
		for stage := range ratios {
			played := len(outcomes) * (stage + 1) / 5
			c := make(rating.Counts, 2*m.games+1)
			for _, outcome := range outcomes[:played] {
				c[outcome]++
			}
			left := (len(outcomes) - played) * m.games
			ratios[stage] = append(ratios[stage], test.GamesLeft(c)/float64(left))
		}
	}
	for stage := range ratios {
		slices.Sort(ratios[stage])
		medians[stage] = ratios[stage][trials/2]
	}
	return medians
}

func TestGamesLeftIsWithinAFactorOfTwo(t *testing.T) {
	if testkit.Race {
		t.Skip("it is all arithmetic, and slow under the race detector")
	}
	random := rand.New(rand.NewPCG(7, 7))
	var all []float64
	for _, kind := range []struct {
		model rating.Model
		games int
	}{
		{rating.Normalized, 1}, {rating.Normalized, 2},
		{rating.Logistic, 1}, {rating.Logistic, 2},
		{rating.Bayesian, 1}, {rating.BayesElo, 1},
	} {
		for _, draws := range []float64{0.1, 0.8} {
			// The bounds are 20 nElo apart in every model.
			width := 20 * math.Sqrt(1-draws)
			test := rating.SPRT{Elo1: width, Alpha: 0.05, Beta: 0.05, Model: kind.model}
			switch kind.model {
			case rating.Normalized:
				test.Elo1 = 20
			case rating.BayesElo:
				test.Elo1 = width / (1 - draws*draws)
			}
			for _, elo := range []float64{-800, -200, -3 * width, -width, 0, width / 2, width, 2 * width, 100, 400} {
				trials := 40
				if elo >= -width && elo <= 2*width {
					trials = 400 // lengths vary most near the bounds
				}
				m := matchup{elo, draws, kind.games}
				medians := medianRatios(random, test, m, trials)
				if !(slices.Min(medians[:]) >= 0.5 && slices.Max(medians[:]) <= 2) {
					t.Errorf("%s, %+v: got medians of %.2f, want 0.5 to 2", kind.model, m, medians)
				}
				all = append(all, medians[:]...)
			}
		}
	}
	t.Logf("medians of estimated over real games left: %.2f to %.2f", slices.Min(all), slices.Max(all))
}

func TestGamesLeftOfASweep(t *testing.T) {
	test := rating.SPRT{Elo0: -10, Alpha: 0.05, Beta: 0.05, Model: rating.Normalized}
	wins := 39
	for test.Decide(test.LLR(rating.Counts{0, 0, wins})) == rating.Undecided {
		wins++
	}
	near(t, "estimated over real games left at 39-0", test.GamesLeft(rating.Counts{0, 0, 39})/float64(wins-39), 1, 0.2)
	near(t, "games left after the verdict", test.GamesLeft(rating.Counts{0, 0, wins}), 0, 0)
}

func TestGamesLeftIsFiniteFromTheStart(t *testing.T) {
	for _, model := range []rating.Model{rating.Normalized, rating.Logistic, rating.Bayesian, rating.BayesElo} {
		test := rating.SPRT{Elo1: 5, Alpha: 0.05, Beta: 0.05, Model: model}
		for _, c := range []rating.Counts{{0, 0, 0}, {0, 1, 0}, {1, 0, 0}, {0, 30, 0}} {
			if left := test.GamesLeft(c); !(left > 0 && left < 1e7) {
				t.Errorf("%s at %v: got %g", model, c, left)
			}
		}
	}
}
