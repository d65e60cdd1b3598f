package bench

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// Compare returns the ratio of two speeds with its 95% interval, from at least two rounds.
// The runs of a round share the machine's mood, so it is Student's interval for the rounds' log ratios.
func Compare(first, second []float64) (ratio, low, high float64) {
	rounds := float64(len(first))
	logs := make([]float64, len(first))
	mean := 0.0
	for i := range first {
		logs[i] = math.Log(first[i] / second[i])
		mean += logs[i] / rounds
	}
	variance := 0.0
	for _, value := range logs {
		variance += (value - mean) * (value - mean) / (rounds - 1)
	}
	margin := student95(rounds-1) * math.Sqrt(variance/rounds)
	return math.Exp(mean), math.Exp(mean - margin), math.Exp(mean + margin)
}

// student95 is the two-sided 95% point of Student's t.
func student95(degrees float64) float64 {
	x := mathext.InvRegIncBeta(degrees/2, 0.5, 0.05)
	return math.Sqrt(degrees * (1 - x) / x)
}
