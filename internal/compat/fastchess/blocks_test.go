package fastchess

import (
	"testing"

	"arbiter/internal/compat/dropin"
	"arbiter/internal/tournament/spec"
	"arbiter/rating"
)

func TestTheBayesianRatioWaitsForAWinAndALoss(t *testing.T) {
	r := &reporter{second: 1, tournament: &spec.Tournament{
		Engines: []spec.Engine{{Name: "a"}, {Name: "b"}},
		SPRT:    &rating.SPRT{Elo1: 5, Model: rating.BayesElo},
	}}
	for _, score := range []dropin.Score{{Wins: 200}, {Losses: 200, Draws: 9}, {Wins: 200, Losses: 1}} {
		r.settings = &settings{Scores: map[string]*dropin.Score{"a vs b": &score}}
		waits := score.Wins == 0 || score.Losses == 0
		if got := r.llr(); (got == 0) != waits {
			t.Errorf("%+v: got an LLR of %g", score, got)
		}
	}
}
