package tally_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"testing"

	"arbiter/internal/rules/game"
	"arbiter/internal/testkit"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
	"arbiter/internal/tournament/tally"
	"arbiter/rating"
)

func testRun(test rating.SPRT, pass int) runs.Run {
	test.Alpha, test.Beta = 0.05, 0.05
	return runs.Run{Engines: []runs.Engine{{Name: "new"}, {Name: "base"}}, Test: &runs.Test{SPRT: test, Pass: pass}}
}

// outcome is a game of a paired match in which the first engine scores so many half-points.
func outcome(number, halfPoints int, digest uint64) game.Outcome {
	o := game.Outcome{Seat: game.Seat{Number: number, Pair: (number + 1) / 2, Players: [2]int{0, 1}}, Digest: digest}
	if number%2 == 0 {
		o.Players = [2]int{1, 0}
		halfPoints = 2 - halfPoints
	}
	results := []game.Result{game.BlackWins, game.Draw, game.WhiteWins}
	o.Verdict = game.Verdict{Result: results[halfPoints], Reason: game.Checkmate}
	return o
}

// simulate draws a game with 40% draws and the given mean score.
func simulate(random *rand.Rand, number int, score float64) game.Outcome {
	switch u := random.Float64(); {
	case u < score-0.2:
		return outcome(number, 2, 0)
	case u < score+0.2:
		return outcome(number, 1, 0)
	}
	return outcome(number, 0, 0)
}

func TestErrorRatesAreAlphaAndBeta(t *testing.T) {
	trials := 2000
	if testkit.Race {
		trials = 50
	}
	const edge = 0.03 // in score, under H1
	elo := 400 * math.Log10((0.5+edge)/(0.5-edge))
	nelo := edge / math.Sqrt(0.15-edge*edge) * 800 / math.Ln10
	for _, test := range []rating.SPRT{
		{Elo1: nelo, Model: rating.Normalized},
		{Elo1: elo, Model: rating.Logistic},
		{Elo1: elo, Model: rating.Bayesian},
	} {
		t.Run(string(test.Model), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(4, 4))
			run := testRun(test, 0)
			for wrong, score := range []float64{0.5 + edge, 0.5} {
				errors := 0
				for range trials {
					counted := tally.New(&run)
					for number := 1; !counted.TestOver(); number++ {
						counted.Add(simulate(random, number, score))
					}
					if counted.Summary(run).SPRT.Verdict == []rating.Verdict{rating.H0, rating.H1}[wrong] {
						errors++
					}
				}
				rate := float64(errors) / float64(trials)
				t.Logf("true score %.2f: %.2f%% wrong verdicts", score, 100*rate)
				if math.Abs(rate-0.05) > 3*math.Sqrt(0.05*0.95/float64(trials)) {
					t.Errorf("true score %.2f: got an error rate of %.3f, want 0.05", score, rate)
				}
			}
		})
	}
}

func TestOneSetOfGamesGivesOneVerdictInAnyOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	run := testRun(rating.SPRT{Elo1: 50, Model: rating.Normalized}, 0)
	games := make([]game.Outcome, 2000)
	for i := range games {
		games[i] = simulate(random, i+1, 0.56)
	}
	var want string
	for range 10 {
		counted := tally.New(&run)
		for _, o := range games {
			counted.Add(o)
		}
		state := counted.Summary(run).SPRT
		got, err := json.Marshal(state)
		if want == "" {
			want = string(got)
		}
		if err != nil || string(got) != want || state.Verdict != rating.H1 {
			t.Fatalf("got %s, %v, want %s", got, err, want)
		}
		random.Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
	}
}

func TestRepeatedPairsAreScoredButAreNoEvidence(t *testing.T) {
	results := []int{2, 2, 2, 1, 0, 1}
	run := testRun(rating.SPRT{Elo1: 5, Model: rating.Normalized}, len(results))
	counted := tally.New(&run)
	var passes []*standings.Summary
	for i := range 2 * len(results) {
		if counted.TestOver() {
			t.Fatalf("the test stopped after %d games", i)
		}
		counted.Add(outcome(i+1, results[i%6], uint64(i%6+1)))
		if i%6 == 5 {
			passes = append(passes, counted.Summary(run))
		}
	}
	once, twice := passes[0], passes[1]
	if twice.SPRT.LLR != once.SPRT.LLR ||
		math.Abs(float64(twice.Standings[0].EloError-once.Standings[0].EloError)) > 1e-4 ||
		twice.Standings[0].Points != 8 || twice.Repeats != 6 || !twice.SPRT.Exhausted || !counted.TestOver() {
		t.Errorf("got\n%s\nafter\n%s", twice.Text(), once.Text())
	}
}

func TestGamesThatATestHasNotTakenAreWaiting(t *testing.T) {
	run := testRun(rating.SPRT{Elo1: 5, Model: rating.Normalized}, 0)
	counted := tally.New(&run)
	for _, number := range []int{1, 2, 3, 5, 6} {
		counted.Add(outcome(number, 2, 0))
	}
	s := counted.Summary(run)
	if s.SPRT.Games != 2 || s.SPRT.Waiting != 3 || s.Match.Waiting != 1 {
		t.Errorf("got %d games taken, %d waiting for the test and %d for a partner, want 2, 3 and 1",
			s.SPRT.Games, s.SPRT.Waiting, s.Match.Waiting)
	}
}

func TestBayesEloModelsCautionAmongManyDraws(t *testing.T) {
	for _, c := range []struct {
		model           rating.Model
		games, decisive int
		want            bool
	}{
		{rating.Bayesian, 100, 6, true},
		{rating.BayesElo, 100, 6, true},
		{rating.Bayesian, 100, 20, false},
		{rating.Bayesian, 10, 0, false},
		{rating.Normalized, 100, 6, false},
	} {
		run := testRun(rating.SPRT{Elo1: 1, Model: c.model}, 0)
		counted := tally.New(&run)
		for i := range c.games {
			halfPoints := 1
			if i < c.decisive {
				halfPoints = 2 * (i % 2)
			}
			counted.Add(outcome(i+1, halfPoints, 0))
		}
		if got := counted.Summary(run).SPRT.Caution; (got != "") != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
