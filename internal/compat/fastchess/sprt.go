package fastchess

import (
	"maps"
	"slices"

	"arbiter/internal/tournament/runs"
	"arbiter/rating"
)

// counted is the test with the rules by which fastchess feeds it. They hold for what is printed and what is stored.
func (r *reporter) counted() *runs.Test {
	test := *r.tournament.SPRT
	counting := &runs.Counting{Pairs: r.Pairs, NeedsWinAndLoss: test.Model == rating.BayesElo}
	return &runs.Test{SPRT: test, Foreign: counting}
}

// llr is that of the latest game's pairing.
func (r *reporter) llr() float64 {
	return runs.ForeignLLR(r.counted(), r.score(r.first, r.second).Counts(r.Pairs))
}

// Test has the score that the state file gave, since the database may lack its games.
func (r *reporter) Test() *runs.Test {
	if r.tournament.SPRT == nil || len(r.tournament.Engines) > 2 { // a stored test is of one pairing
		return nil
	}
	test := r.counted()
	done := r.Own.Played
	score := r.score(0, 1)
	test.Foreign.Earlier = &runs.Earlier{
		Samples: runs.Samples{
			Games:  [3]int(score.Counts(false)),
			Pairs:  [5]int(score.Counts(true)),
			Halves: maps.Clone(done.Halves),
		},
		Through: done.Through,
		Beyond:  slices.Clone(done.Beyond),
	}
	return test
}
