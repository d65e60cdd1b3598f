package rating_test

import (
	"math"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"arbiter/internal/testkit"
	"arbiter/rating"
)

func number(t *testing.T, text string) float64 {
	t.Helper()
	n, err := strconv.ParseFloat(text, 64)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func counts(t *testing.T, text string) (c rating.Counts) {
	for _, n := range strings.Split(text, ",") {
		c = append(c, int(number(t, n)))
	}
	return c
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if math.IsNaN(got) != math.IsNaN(want) || math.Abs(got-want) > tolerance {
		t.Errorf("%s: got %.9g, want %.9g", what, got, want)
	}
}

func TestEstimatesMatchReferenceValues(t *testing.T) {
	for _, row := range testkit.Table(t, "stats/elo.tsv") {
		e := counts(t, row["counts"]).Estimate()
		alike := row["nelo95"] == "nan" // the reference then has zero widths and infinities where there is no estimate
		for column, got := range map[string]float64{"elo": e.Elo, "elo95": e.EloError, "nelo": e.NElo, "nelo95": e.NEloError, "los": e.LOS} {
			want := number(t, row[column])
			if math.IsInf(want, 0) || alike && column != "elo" {
				want = math.NaN()
			}
			if row["counts"] == "1,1,18" && column == "nelo95" {
				// The reference's margin is that of an even match, and far too narrow for these 20 games.
				if !(got > 2*want) {
					t.Errorf("1,1,18: got an nElo margin of %g, want one far above %g", got, want)
				}
				continue
			}
			near(t, row["counts"]+" "+column, got, want, 1e-5)
		}
	}
}

func readPool(t *testing.T, name string) (*rating.Pool, map[string]int) {
	pool, players := &rating.Pool{}, map[string]int{}
	games := regexp.MustCompile(`White "(.*)"\]\n\[Black "(.*)"\]\n\[Result "(.*)"`)
	for _, g := range games.FindAllStringSubmatch(testkit.Read(t, testkit.Case("stats/"+name)), -1) {
		for _, name := range g[1:3] {
			if _, known := players[name]; !known {
				players[name] = len(players)
			}
		}
		pool.Add(rating.Sample{First: players[g[1]], Second: players[g[2]], HalfPoints: [2]int{map[string]int{"1-0": 2, "1/2-1/2": 1}[g[3]]}})
	}
	return pool, players
}

func TestFitMatchesOrdoAndAnIndependentFit(t *testing.T) {
	pool, players := readPool(t, "pool.pgn")
	for _, row := range testkit.Table(t, "stats/pool-ordo.tsv") {
		fit := pool.Fit(len(players), rating.FitOptions{WhiteAdvantage: row["fit"] == "white"})
		got := rating.Rating{Elo: fit.WhiteAdvantage, Error: fit.WhiteAdvantageError}
		if player, ok := players[row["player"]]; ok {
			got = fit.Ratings[player]
		}
		near(t, row["player"], got.Elo, number(t, row["std_rating"]), 0.01)
		near(t, row["player"]+" margin by Ordo", got.Error/number(t, row["std_err95"]), 1, 0.15)
		near(t, row["player"]+" margin", got.Error, number(t, row["mle_err95"]), 0.01)
	}
}

func TestAPerfectScoreDoesNotSpoilTheOthers(t *testing.T) {
	pool, players := readPool(t, "pool.pgn")
	before := pool.Fit(len(players), rating.FitOptions{})
	winner, loser := len(players), len(players)+1
	for range 10 {
		pool.Add(rating.Sample{First: winner, Second: 0, HalfPoints: [2]int{2, 2}, Paired: true})
		pool.Add(rating.Sample{First: loser, Second: 0})
	}
	after := pool.Fit(loser+1, rating.FitOptions{})
	for player, want := range before.Ratings {
		near(t, "rating", after.Ratings[player].Elo, want.Elo, 1e-6)
		near(t, "margin", after.Ratings[player].Error, want.Error, 1e-6)
	}
	score := math.Pow(0.05, 0.1)
	gap := 400 * math.Log10(score/(1-score))
	near(t, "the winner's rating", after.Ratings[winner].Elo, math.NaN(), 0)
	near(t, "the winner's limit", after.Ratings[winner].AtLeast, before.Ratings[0].Elo+gap, 1e-3)
	near(t, "the loser's limit", after.Ratings[loser].AtMost, before.Ratings[0].Elo-gap, 1e-3)
}

func TestUnconnectedGroupsEachAverageZero(t *testing.T) {
	pool, players := readPool(t, "tiny-disconnected.pgn")
	fit := pool.Fit(4, rating.FitOptions{})
	a, c := fit.Ratings[players["A"]], fit.Ratings[players["C"]]
	near(t, "A", a.Elo, 200*math.Log10(2.5/1.5), 1e-4)
	near(t, "C", c.Elo, 200*math.Log10(3.5/0.5), 1e-4)
	near(t, "superiority across groups", fit.Superiority(players["A"], players["C"]), math.NaN(), 0)
	if fit.Groups != 2 || a.Group == c.Group {
		t.Errorf("got %+v", fit)
	}
}

func TestTwoPlayersFitAsTheirMatchDoes(t *testing.T) {
	pool, pairs := &rating.Pool{}, rating.Counts{120, 2400, 5100, 2850, 190}
	for points, n := range pairs {
		for range n {
			sample := rating.Sample{First: 1, HalfPoints: [2]int{min(points, 2), max(points-2, 0)}, Paired: true}
			pool.Add(sample)
			sample.Repeat = true
			pool.Add(sample)
		}
	}
	fit, want := pool.Fit(2, rating.FitOptions{Anchors: map[int]float64{0: 3000}}), pairs.Estimate()
	near(t, "rating", fit.Ratings[1].Elo, 3000+want.Elo, 1e-4)
	near(t, "margin", fit.Ratings[1].Error, want.EloError, 1e-3)
	near(t, "superiority", fit.Superiority(1, 0), want.LOS, 1e-4)
}

func TestWhiteAdvantageThatTheGamesDoNotDetermine(t *testing.T) {
	for name, samples := range map[string][]rating.Sample{
		"one player always has White": {{Second: 1, HalfPoints: [2]int{2}}, {Second: 1, HalfPoints: [2]int{1}}},
		"White always wins":           {{Second: 1, HalfPoints: [2]int{2, 0}, Paired: true}},
	} {
		pool := &rating.Pool{}
		for _, s := range samples {
			pool.Add(s)
		}
		fit := pool.Fit(2, rating.FitOptions{WhiteAdvantage: true})
		near(t, name, fit.WhiteAdvantage, math.NaN(), 0)
		near(t, name, fit.Ratings[0].Elo, pool.Fit(2, rating.FitOptions{}).Ratings[0].Elo, 1e-9)
	}
}

// playGame draws a result in half-points for a player who is so much ahead.
func playGame(random *rand.Rand, elo float64) int {
	s := 1 / (1 + math.Pow(10, -elo/400))
	switch u, halfDraw := random.Float64(), 0.9*s*(1-s); {
	case u < s-halfDraw:
		return 2
	case u < s+halfDraw:
		return 1
	}
	return 0
}

func TestMarginsCoverTheTruth(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	truth := []float64{-150, -60, 0, 30, 180}
	inside, total := 0.0, 0.0
	for range 400 {
		pool := &rating.Pool{}
		for a := range truth {
			for b := range a {
				for range 30 {
					gap := truth[a] - truth[b]
					pool.Add(rating.Sample{First: a, Second: b, Paired: true, HalfPoints: [2]int{playGame(random, gap+40), playGame(random, gap-40)}})
				}
			}
		}
		for player, r := range pool.Fit(len(truth), rating.FitOptions{WhiteAdvantage: true}).Ratings {
			if total++; math.Abs(r.Elo-truth[player]) <= r.Error {
				inside++
			}
		}
	}
	t.Logf("%.1f%% of true ratings lie inside their margins", 100*inside/total)
	near(t, "coverage", inside/total, 0.95, 0.015)
}
