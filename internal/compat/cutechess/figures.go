package cutechess

import (
	"fmt"
	"math"
	"math/big"
	"strings"

	"arbiter/internal/compat/dropin"
	"arbiter/internal/tournament/runs"
	"arbiter/rating"
)

// fixed writes a number as Qt does: an exact half rounds away from zero, and neither a NaN nor 0 itself has a sign.
func fixed(x float64, decimals int) string {
	if math.IsNaN(x) {
		return "nan"
	}
	if math.IsInf(x, 0) {
		return dropin.Fixed(x, decimals)
	}
	written := new(big.Rat).SetFloat64(math.Abs(x)).FloatString(decimals)
	if x < 0 {
		return "-" + written
	}
	return written
}

func share(s dropin.Score) float64 { return s.Points() / float64(s.Games()) }

// scoreLine is a score as "Score of" lines give it.
func scoreLine(s dropin.Score) string {
	return fmt.Sprintf("%d - %d - %d  [%s] %d", s.Wins, s.Losses, s.Draws, fixed(share(s), 3), s.Games())
}

// quantile95 stands for 1.96. cutechess-cli gets it from Winitzki's approximation of the inverse error function,
// so its margins are a little narrow.
func quantile95() float64 {
	const shape = 8 * (math.Pi - 3) / (3 * math.Pi * (4 - math.Pi))
	logarithm := math.Log(1 - 0.95*0.95)
	middle := 2/(math.Pi*shape) + logarithm/2
	return math.Sqrt(2 * (math.Sqrt(middle*middle-logarithm/shape) - middle))
}

// eloOf keeps the infinity or NaN that the arithmetic gives, since scripts have learnt to expect those.
func eloOf(s dropin.Score) (elo, margin float64) {
	wins, losses, draws := dropin.Ratio(s.Wins, s.Games()), dropin.Ratio(s.Losses, s.Games()), drawShare(s)
	mean := wins + draws/2
	variance := wins*(1-mean)*(1-mean) + losses*mean*mean + draws*(0.5-mean)*(0.5-mean)
	reach := quantile95() * math.Sqrt(variance/float64(s.Games()))
	scale := func(score float64) float64 { return -400 * math.Log10(1/score-1) }
	return scale(mean), (scale(mean+reach) - scale(mean-reach)) / 2
}

func drawShare(s dropin.Score) float64 { return dropin.Ratio(s.Draws, s.Games()) }

// Test is the SPRT as cutechess-cli counts it: game by game.
func (r *reporter) Test() *runs.Test {
	if r.tournament.SPRT == nil {
		return nil
	}
	return &runs.Test{SPRT: *r.tournament.SPRT, Foreign: &runs.Counting{}}
}

// testLine is the SPRT line and the verdict.
func (r *reporter) testLine() (string, rating.Verdict) {
	test := r.tournament.SPRT
	if test == nil {
		return "SPRT: llr 0 (0.0%), lbound -inf, ubound inf", rating.Undecided
	}
	llr := runs.ForeignLLR(r.Test(), r.tested.Counts(false))
	lower, upper := test.Bounds()
	var line strings.Builder
	fmt.Fprintf(&line, "SPRT: llr %.3g (%s%%), lbound %.3g, ubound %.3g", llr, fixed(100*llr/upper, 1), lower, upper)
	verdict := test.Decide(llr)
	if verdict != rating.Undecided {
		fmt.Fprintf(&line, " - %s was accepted", verdict)
	}
	return line.String(), verdict
}
