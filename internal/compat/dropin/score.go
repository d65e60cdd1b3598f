package dropin

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"arbiter/rating"
)

// Score counts one engine's games. The JSON is that of fastchess's state file.
type Score struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
	WW     int `json:"penta_WW"`
	WD     int `json:"penta_WD"`
	WL     int `json:"penta_WL"`
	DD     int `json:"penta_DD"`
	LD     int `json:"penta_LD"`
	LL     int `json:"penta_LL"`
}

// What a game scores, in half points.
const (
	Loss = 0
	Draw = 1
	Win  = 2
)

// AddGame counts a game by its half points.
func (s *Score) AddGame(halfPoints int) {
	switch halfPoints {
	case Loss:
		s.Losses++
	case Draw:
		s.Draws++
	case Win:
		s.Wins++
	}
}

// AddPair counts two games and their pair.
func (s *Score) AddPair(first, second int) {
	s.AddGame(first)
	s.AddGame(second)
	better, worse := max(first, second), min(first, second)
	switch {
	case worse == Win:
		s.WW++
	case better == Win && worse == Draw:
		s.WD++
	case better == Win:
		s.WL++
	case worse == Draw:
		s.DD++
	case better == Draw:
		s.LD++
	default:
		s.LL++
	}
}

// Plus is the sum of two scores.
func (s Score) Plus(o Score) Score {
	return Score{
		Wins:   s.Wins + o.Wins,
		Losses: s.Losses + o.Losses,
		Draws:  s.Draws + o.Draws,
		WW:     s.WW + o.WW,
		WD:     s.WD + o.WD,
		WL:     s.WL + o.WL,
		DD:     s.DD + o.DD,
		LD:     s.LD + o.LD,
		LL:     s.LL + o.LL,
	}
}

// Opposed is the opponent's score.
func (s Score) Opposed() Score {
	s.Wins, s.Losses = s.Losses, s.Wins
	s.WW, s.LL = s.LL, s.WW
	s.WD, s.LD = s.LD, s.WD
	return s
}

// Games is the number of games.
func (s Score) Games() int { return s.Wins + s.Losses + s.Draws }

// Points counts a draw as half.
func (s Score) Points() float64 { return float64(s.Wins) + float64(s.Draws)/2 }

// Counts are the samples: pairs, or else games.
func (s Score) Counts(pairs bool) rating.Counts {
	if pairs {
		return rating.Counts{s.LL, s.LD, s.WL + s.DD, s.WD, s.WW}
	}
	return rating.Counts{s.Losses, s.Draws, s.Wins}
}

// Record is the score as "Score of" lines give it.
func (s Score) Record() string {
	share := Fixed(s.Points()/float64(s.Games()), 3)
	return fmt.Sprintf("%d - %d - %d  [%s] %d", s.Wins, s.Losses, s.Draws, share, s.Games())
}

// Ratio divides as C does.
func Ratio(a, b int) float64 { return float64(a) / float64(b) }

// Figures are the estimates as both tools print them. Where rating.Estimate says that a figure does not exist,
// they keep the infinity or NaN that the arithmetic gives, since scripts have learnt to expect those.
type Figures struct{ Elo, EloError, NElo, NEloError, LOS float64 }

// FiguresOf computes the estimates.
func FiguresOf(counts rating.Counts) Figures {
	const z95 = 1.959963984540054
	var mean, variance float64
	samples := counts.Samples()
	steps := len(counts) - 1
	for i, n := range slices.Backward(counts) {
		mean += Ratio(n, samples) * Ratio(i, steps)
	}
	for i, n := range slices.Backward(counts) {
		variance += Ratio(n, samples) * (Ratio(i, steps) - mean) * (Ratio(i, steps) - mean)
	}
	deviation := math.Sqrt(variance / float64(samples))
	elo := func(score float64) float64 { return -400 * math.Log10(1/score-1) }
	normalized := func(score float64) float64 {
		return (score - 0.5) / math.Sqrt(variance*Ratio(steps, 2)) * (800 / math.Ln10)
	}
	margin := func(scale func(float64) float64) float64 {
		return (scale(mean+z95*deviation) - scale(mean-z95*deviation)) / 2
	}
	lead := (mean - 0.5) / (deviation * math.Sqrt2)
	f := Figures{
		Elo:       elo(mean),
		EloError:  margin(elo),
		NElo:      normalized(mean),
		NEloError: margin(normalized),
		LOS:       (1 + math.Erf(lead)) / 2,
	}
	if math.IsNaN(lead) {
		f.LOS = lead
	}
	return f
}

// Fixed writes a number as C's printf does.
func Fixed(x float64, decimals int) string {
	sign := ""
	if math.Signbit(x) {
		sign = "-"
	}
	switch {
	case math.IsNaN(x):
		return sign + "nan"
	case math.IsInf(x, 0):
		return sign + "inf"
	}
	return strconv.FormatFloat(x, 'f', decimals, 64)
}

// Ranking orders players by Elo, with those who have none last.
func Ranking(scores []Score, pairs bool) []int {
	order := make([]int, len(scores))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Compare(FiguresOf(scores[b].Counts(pairs)).Elo, FiguresOf(scores[a].Counts(pairs)).Elo)
	})
	return order
}
