package results

import (
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/standings"
)

// AddToPool counts a run's games toward a rating list. Names holds the list's name for each of the run's engines.
func (s *Store) AddToPool(pool *standings.Pool, run standings.Run, names []string) error {
	defer pool.EndSource()
	return s.outcomes(run.ID, func(o game.Outcome) {
		o.Players = [2]int{pool.Player(names[o.Players[0]]), pool.Player(names[o.Players[1]])}
		pool.Add(o)
	})
}
