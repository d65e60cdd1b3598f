package results

import (
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/tally"
)

// AddToPool counts a run's games toward a rating list. Names holds the list's name for each of the run's engines.
func (s *Store) AddToPool(pool *tally.Pool, run runs.Run, names []string) error {
	defer pool.EndSource()
	return s.outcomes(run.ID, func(o game.Outcome) {
		o.Players = [2]int{pool.Player(names[o.Players[0]]), pool.Player(names[o.Players[1]])}
		pool.Add(o)
	})
}
