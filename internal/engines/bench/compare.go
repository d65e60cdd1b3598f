package bench

import (
	"math"

	"arbiter/internal/base/student"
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
	margin := student.T(0.05, rounds-1) * math.Sqrt(variance/rounds)
	return math.Exp(mean), math.Exp(mean - margin), math.Exp(mean + margin)
}
