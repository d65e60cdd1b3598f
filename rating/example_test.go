package rating_test

import (
	"fmt"

	"arbiter/rating"
)

func ExampleCounts_Estimate() {
	// The pairs in which the first player scored 0, 0.5, 1, 1.5 and 2 points.
	pairs := rating.Counts{20, 220, 480, 250, 30}
	estimate := pairs.Estimate()
	fmt.Printf("%.1f ± %.1f Elo, LOS %.0f%%\n", estimate.Elo, estimate.EloError, 100*estimate.LOS)
	// Output: 8.7 ± 8.8 Elo, LOS 97%
}

func ExampleSPRT() {
	test := rating.SPRT{Elo0: 0, Elo1: 5, Alpha: 0.05, Beta: 0.05, Model: rating.Normalized}
	lower, upper := test.Bounds()
	fmt.Printf("bounds %.2f and %.2f\n", lower, upper)
	for _, pairs := range []rating.Counts{{20, 220, 480, 250, 30}, {60, 660, 1440, 750, 90}} {
		llr := test.LLR(pairs)
		fmt.Printf("%d pairs: LLR %.2f, %s\n", pairs.Samples(), llr, test.Decide(llr))
	}
	// Output:
	// bounds -2.94 and 2.94
	// 1000 pairs: LLR 1.04, undecided
	// 3000 pairs: LLR 3.11, H1
}

func ExamplePool_Fit() {
	names := []string{"new", "old", "anchor"}
	var pool rating.Pool
	for range 50 {
		// Each player scores 75% against the next: it wins both games of one pair, and draws both of another.
		for _, halfPoints := range [][2]int{{2, 2}, {1, 1}} {
			pool.Add(rating.Sample{First: 0, Second: 1, HalfPoints: halfPoints, Paired: true})
			pool.Add(rating.Sample{First: 1, Second: 2, HalfPoints: halfPoints, Paired: true})
		}
	}
	fit := pool.Fit(len(names), rating.FitOptions{Anchors: map[int]float64{2: 2000}})
	for player, r := range fit.Ratings {
		fmt.Printf("%s %.0f ± %.0f\n", names[player], r.Elo, r.Error)
	}
	// Output:
	// new 2382 ± 64
	// old 2191 ± 45
	// anchor 2000 ± 0
}
