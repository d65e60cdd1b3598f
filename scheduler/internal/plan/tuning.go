package plan

import (
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/tune"
)

// tuning is the plan of a tune: its one engine plays itself, with other values in each pair.
// The values rest on the results that have come by then, so they are stored with the games.
type tuning struct {
	Plan
	tuner *tune.Tuner
}

// WithTuner has a tuner choose the options for a plan's games.
func WithTuner(p Plan, tuner *tune.Tuner) Plan { return &tuning{p, tuner} }

func (p *tuning) Learn(o game.Outcome) { p.tuner.Add(o) }

func (p *tuning) Next(most int) (games []Game, wait bool) {
	games, wait = p.Plan.Next(most)
	if len(games) == 0 {
		return nil, wait
	}
	options := p.tuner.Options(games[0].Pair)
	for i := range games {
		games[i].Options = options[(games[i].Number-1)%2]
	}
	return games, false
}
