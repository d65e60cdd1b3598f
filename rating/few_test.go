package rating_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"arbiter/internal/testkit"
	"arbiter/rating"
)

// coverage counts how margins fare against the truth.
type coverage struct{ trials, shown, missed float64 }

func (c *coverage) add(estimate, margin, truth float64) {
	c.trials++
	if math.IsNaN(margin) {
		return
	}
	c.shown++
	if !(math.Abs(estimate-truth) <= margin) {
		c.missed++
	}
}

// check returns the coverage that it holds to 92%. That is among the margins shown, unless most are withheld:
// the few that are then shown come from freak results, and a withheld margin counts as no claim.
func (c coverage) check(t *testing.T, what string) float64 {
	t.Helper()
	covered := 1 - c.missed/c.shown
	if c.shown < c.trials/3 {
		covered = 1 - c.missed/c.trials
	}
	if covered < 0.92 {
		t.Errorf("%s: %.1f%% cover the truth, with %.0f%% shown", what, 100*covered, 100*c.shown/c.trials)
	}
	return covered
}

// estimates saves working out the same counts again.
type estimates map[string]rating.Estimate

func (e estimates) of(c rating.Counts) rating.Estimate {
	key := fmt.Sprint(c)
	if _, known := e[key]; !known {
		e[key] = c.Estimate()
	}
	return e[key]
}

// eachMatchup visits lengths, draw rates, and single games and pairs.
func eachMatchup(t *testing.T, elos []float64, visit func(m matchup, games int)) {
	if testkit.Race {
		t.Skip("it is all arithmetic, and slow under the race detector")
	}
	for _, games := range []int{10, 30, 100} {
		for _, draws := range []float64{0, 0.3, 0.6, 0.9} {
			for _, elo := range elos {
				visit(matchup{elo, draws, 1}, games)
				visit(matchup{elo, draws, 2}, games)
			}
		}
	}
}

func TestMarginsOfShortMatchesCoverTheTruth(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	known := estimates{}
	worstElo, worstNElo := 1.0, 1.0
	eachMatchup(t, []float64{0, 20, 50, 100, 200, 300, 400, 600}, func(m matchup, games int) {
		var elo, nelo coverage
		for range 4000 {
			e := known.of(m.play(random, games))
			elo.add(e.Elo, e.EloError, m.elo)
			nelo.add(e.NElo, e.NEloError, m.nelo())
		}
		what := fmt.Sprintf("%d games of %+v", games, m)
		worstElo = min(worstElo, elo.check(t, "Elo after "+what))
		worstNElo = min(worstNElo, nelo.check(t, "nElo after "+what))
		if games == 100 && m.elo <= 200 && min(elo.shown, nelo.shown) < 0.99*elo.trials {
			t.Errorf("%s: only %g and %g of %g margins are shown", what, elo.shown, nelo.shown, elo.trials)
		}
	})
	t.Logf("the worst coverage is %.1f%% for Elo and %.1f%% for nElo", 100*worstElo, 100*worstNElo)
}

func TestLOSBetweenEqualsIsSeldomHigh(t *testing.T) {
	const trials = 4000
	random := rand.New(rand.NewPCG(8, 8))
	known := estimates{}
	var worst95, worst99 float64
	eachMatchup(t, []float64{0}, func(m matchup, games int) {
		var above95, above99 float64
		for range trials {
			los := known.of(m.play(random, games)).LOS
			if los > 0.95 {
				above95++
			}
			if los > 0.99 {
				above99++
			}
		}
		worst95 = max(worst95, above95/trials)
		worst99 = max(worst99, above99/trials)
	})
	t.Logf("LOS is above 95%% in at most %.1f%% of matches, and above 99%% in %.1f%%", 100*worst95, 100*worst99)
	if worst95 > 0.075 || worst99 > 0.02 {
		t.Errorf("got %.3f and %.3f, want about 0.05 and 0.01", worst95, worst99)
	}
}

func TestLOSIsNeverCertain(t *testing.T) {
	for text, most := range map[string]float64{"0,0,0,1,1": 0.95, "0,1,3": 0.99, "1,0,100000": 1} {
		if los := counts(t, text).Estimate().LOS; !(los > 0.5 && los < most) {
			t.Errorf("%s: got an LOS of %g, want less than %g", text, los, most)
		}
	}
}

func TestLongLopsidedMatchesKeepTheUsualMargins(t *testing.T) {
	e := rating.Counts{40, 160, 800}.Estimate()
	deviation := math.Sqrt((0.84 - 0.88*0.88) / 1000)
	elo := func(score float64) float64 { return 400 * math.Log10(score/(1-score)) }
	near(t, "Elo margin", e.EloError, (elo(0.88+1.959964*deviation)-elo(0.88-1.959964*deviation))/2, 1e-4)
	near(t, "nElo margin", e.NEloError, 21.533885, 1e-5)
}

func TestALimitOnTheWrongSideIsWithheld(t *testing.T) {
	nan := math.NaN()
	for samples, want := range map[int]float64{1: nan, 4: nan, 5: 34.4, 20: 316.6} {
		near(t, "after wins", rating.Counts{0, 0, samples}.Estimate().AtLeast, want, 0.1)
		near(t, "after lost pairs", rating.Counts{samples, 0, 0, 0, 0}.Estimate().AtMost, -want, 0.1)
		pool := &rating.Pool{}
		for range samples {
			pool.Add(rating.Sample{First: 1, HalfPoints: [2]int{2}})
			pool.Add(rating.Sample{First: 2})
		}
		fit := pool.Fit(3, rating.FitOptions{Anchors: map[int]float64{0: -500}})
		near(t, "the winner in a pool", fit.Ratings[1].AtLeast, -500+want, 0.1)
		near(t, "the loser in a pool", fit.Ratings[2].AtMost, -500-want, 0.1)
	}
}

// playRoundRobin gives each player at least so many games. The matchup says how they are played.
func playRoundRobin(random *rand.Rand, truth []float64, m matchup, games int) *rating.Pool {
	pool := &rating.Pool{}
	for played := 0; played < games; played += m.games * (len(truth) - 1) {
		for a := range truth {
			for b := range a {
				m.elo = truth[a] - truth[b]
				chances := m.gameChances()
				halfPoints := [2]int{pick(random, chances), pick(random, chances)}
				pool.Add(rating.Sample{First: a, Second: b, HalfPoints: halfPoints, Paired: m.games == 2})
			}
		}
	}
	return pool
}

// originOf is the true rating that a fit without anchors calls 0 in a group.
func originOf(fit *rating.Fit, truth []float64, group int) float64 {
	var sum, members float64
	for player, r := range fit.Ratings {
		if r.Group == group {
			sum += truth[player]
			members++
		}
	}
	return sum / members
}

func TestMarginsOfSmallPoolsCoverTheTruth(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	worst := 1.0
	eachMatchup(t, []float64{0, 200, 500}, func(m matchup, games int) {
		for _, players := range []int{2, 6} {
			truth := make([]float64, players)
			for player := range truth {
				truth[player] = m.elo * float64(player) / float64(players-1)
			}
			var free, anchored coverage
			for range 1200 / players {
				pool := playRoundRobin(random, truth, m, games)
				fit := pool.Fit(players, rating.FitOptions{})
				for player, r := range fit.Ratings {
					free.add(r.Elo, r.Error, truth[player]-originOf(fit, truth, r.Group))
				}
				fit = pool.Fit(players, rating.FitOptions{Anchors: map[int]float64{0: 0}})
				for player, r := range fit.Ratings {
					if player != 0 && r.Group == 1 {
						anchored.add(r.Elo, r.Error, truth[player])
					} else if player != 0 {
						anchored.trials++
					}
				}
			}
			what := fmt.Sprintf("%d players with %d games each, %+v", players, games, m)
			worst = min(worst, free.check(t, what), anchored.check(t, what+", anchored"))
			if games == 100 && m.elo <= 200 && free.shown < 0.99*free.trials {
				t.Errorf("%s: only %g of %g margins are shown", what, free.shown, free.trials)
			}
		}
	})
	t.Logf("the worst coverage is %.1f%%", 100*worst)
}

func TestRepeatsMoveNothingInAPool(t *testing.T) {
	pool := playRoundRobin(rand.New(rand.NewPCG(3, 3)), []float64{0, 50, 100}, matchup{draws: 0.3, games: 2}, 40)
	before := pool.Fit(3, rating.FitOptions{})
	for range 50 {
		pool.Add(rating.Sample{Second: 1, HalfPoints: [2]int{2, 2}, Paired: true, Repeat: true})
	}
	after := pool.Fit(3, rating.FitOptions{})
	near(t, "rating", after.Ratings[0].Elo, before.Ratings[0].Elo, 0)
	near(t, "margin", after.Ratings[0].Error, before.Ratings[0].Error, 0)
	near(t, "superiority", after.Superiority(0, 1), before.Superiority(0, 1), 0)
}
