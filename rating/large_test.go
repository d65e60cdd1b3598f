package rating_test

import (
	"math"
	"math/rand/v2"
	"runtime"
	"testing"

	"gonum.org/v1/gonum/mat"

	"arbiter/rating"
)

// mixedField has two groups. Each has a core in which all meet, and players with one to three opponents.
// Its games are so many that margins are the plain sandwich estimate.
func mixedField(groupSize int) (samples []rating.Sample) {
	const core = 52
	random := rand.New(rand.NewPCG(2, 2))
	for player := range 2 * groupSize {
		place := player % groupSize
		opponents := random.Perm(place)
		games := 8
		if place >= core {
			opponents = opponents[:1+place%3]
			games = 400
		}
		for _, opponent := range opponents {
			for range games {
				s := rating.Sample{First: player, Second: player - place + opponent}
				if random.IntN(4) == 0 { // uneven colours tie the ratings to White's advantage
					s.First, s.Second = s.Second, s.First
				}
				s.HalfPoints[0] = playGame(random, float64(30+s.First%7*10-s.Second%7*10))
				samples = append(samples, s)
			}
		}
	}
	return samples
}

// sandwich is the textbook's covariance of a fit, in Elo, from square matrices. White's advantage comes last.
func sandwich(t *testing.T, samples []rating.Sample, fit *rating.Fit, fixed ...int) *mat.Dense {
	const eloPerLogit = 400 / math.Ln10
	white := len(fit.Ratings)
	information, spread := mat.NewDense(white+1, white+1, nil), mat.NewDense(white+1, white+1, nil)
	for _, s := range samples {
		lead := fit.Ratings[s.First].Elo - fit.Ratings[s.Second].Elo + fit.WhiteAdvantage
		expected := 1 / (1 + math.Exp(-lead/eloPerLogit))
		residual := float64(s.HalfPoints[0])/2 - expected
		parameters, signs := [...]int{s.First, s.Second, white}, [...]float64{1, -1, 1}
		for a, i := range parameters {
			for b, j := range parameters {
				information.Set(i, j, information.At(i, j)+signs[a]*signs[b]*expected*(1-expected))
				spread.Set(i, j, spread.At(i, j)+signs[a]*signs[b]*residual*residual)
			}
		}
	}
	for _, player := range fixed {
		information.Set(player, player, 1e15)
	}
	var inverse, product mat.Dense
	if err := inverse.Inverse(information); err != nil {
		t.Fatal(err)
	}
	product.Product(&inverse, spread, &inverse)
	product.Scale(eloPerLogit*eloPerLogit, &product)
	return &product
}

func TestMarginsOfSeveralGroupsEqualThoseOfOneMatrix(t *testing.T) {
	const size = 80
	samples := mixedField(size)
	pool := &rating.Pool{}
	for _, s := range samples {
		pool.Add(s)
	}
	fit := pool.Fit(2*size, rating.FitOptions{Anchors: map[int]float64{3: 0, 70: 20}, WhiteAdvantage: true})
	covariance := sandwich(t, samples, fit, 3, 70, size)
	deviation := func(weights map[int]float64) float64 {
		v := mat.NewVecDense(2*size+1, nil)
		for parameter, weight := range weights {
			v.SetVec(parameter, weight)
		}
		return math.Sqrt(mat.Inner(v, covariance, v))
	}
	const z95 = 1.959963985
	near(t, "White's margin", fit.WhiteAdvantageError, z95*deviation(map[int]float64{2 * size: 1}), 1e-4)
	for player, r := range fit.Ratings {
		weights := map[int]float64{player: 1}
		if player >= size { // that group averages 0
			for other := size; other < 2*size; other++ {
				weights[other] -= 1.0 / size
			}
		}
		near(t, "margin", r.Error, z95*deviation(weights), 1e-3)
		for other := player - player%size; other < player; other++ {
			if other == 3 && player == 70 {
				continue
			}
			z := (r.Elo - fit.Ratings[other].Elo) / deviation(map[int]float64{player: 1, other: -1})
			near(t, "superiority", fit.Superiority(player, other), math.Erfc(-z/math.Sqrt2)/2, 1e-4)
		}
	}
}

func TestManyPlayersWithFewOpponentsTakeLittleMemory(t *testing.T) {
	for name, c := range map[string]struct {
		players  int
		opponent func(player int) int
	}{
		"unconnected matches": {8000, func(player int) int { return player ^ 1 }},
		"a gauntlet":          {2000, func(int) int { return 0 }},
		"a tree of matches":   {2000, func(player int) int { return player / 2 }},
	} {
		pool := &rating.Pool{}
		for player := range c.players {
			for game := range 12 {
				pool.Add(rating.Sample{First: player, Second: c.opponent(player), HalfPoints: [2]int{game % 3}})
			}
		}
		var before, after runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&before)
		fit := pool.Fit(c.players, rating.FitOptions{})
		runtime.GC()
		runtime.ReadMemStats(&after)
		if held := int(after.HeapAlloc) - int(before.HeapAlloc); held > 1000*c.players {
			t.Errorf("%s: the fit holds %d bytes", name, held)
		}
		if margin := fit.Ratings[c.players-1].Error; !(margin > 0) {
			t.Errorf("%s: got the margin %v", name, margin)
		}
	}
}

func TestALongChainOfImprovementsAddsUp(t *testing.T) {
	const players = 20_000
	pool := &rating.Pool{}
	for player := 1; player < players; player++ {
		for _, halfPoints := range []int{2, 2, 0} {
			pool.Add(rating.Sample{First: player, Second: player - 1, HalfPoints: [2]int{halfPoints}})
		}
	}
	fit := pool.Fit(players, rating.FitOptions{Anchors: map[int]float64{0: 0}})
	near(t, "the gain of each", fit.Ratings[players-1].Elo/(players-1), 400*math.Log10(2), 1e-6)
}

func BenchmarkFitOfAMillionGames(b *testing.B) {
	const players = 1000
	random := rand.New(rand.NewPCG(1, 1))
	samples := make([]rating.Sample, 1_000_000)
	for i := range samples {
		white, black := random.IntN(players), random.IntN(players)
		samples[i] = rating.Sample{First: white, Second: black}
		samples[i].HalfPoints[0] = playGame(random, float64(white-black))
	}
	for b.Loop() {
		pool := &rating.Pool{}
		for _, s := range samples {
			pool.Add(s)
		}
		pool.Fit(players, rating.FitOptions{})
	}
}
