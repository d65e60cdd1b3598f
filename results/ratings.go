package results

import (
	"database/sql"

	"arbiter/internal/base/fail"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/standings"
	"arbiter/internal/tournament/tally"
)

// AddToPool counts a run's games toward a rating list. Names holds the list's name for each of the run's engines.
// A game that the pool already has from another run is left out.
func (s *Store) AddToPool(pool *Pool, run Run, names []string) error {
	if run.Tune != nil {
		return fail.Inputf("run %d (%s) is a tune, whose games rate no engine; leave it out", run.ID, run.Name)
	}
	defer pool.EndSource()
	return s.outcomes(&run, func(o Outcome) {
		if !tally.IsNew(pool, game.IDOf(run.Key, o)) {
			return
		}
		o.Players = [2]int{pool.Player(names[o.Players[0]]), pool.Player(names[o.Players[1]])}
		pool.Add(o)
	})
}

// History lists the ratings that an engine's name has had, oldest first.
func (s *Store) History(engine string) ([]PastRating, error) {
	const query = `SELECT id, runs.name, created_at, build, elo, elo_error FROM ratings
		JOIN runs ON id = ratings.run
		JOIN engines ON engines.run = id AND engines.name = engine
		WHERE engine = ? ORDER BY id`
	history, err := collect(s, func(rows *sql.Rows) (past PastRating, err error) {
		var elo, margin sql.NullFloat64
		err = rows.Scan(&past.Run, &past.Name, &past.Created, &past.Build, &elo, &margin)
		past.Elo = figureOf(elo)
		past.EloError = figureOf(margin)
		return past, err
	}, query, engine)
	return append([]PastRating{}, history...), err
}

func figureOf(value sql.NullFloat64) Figure {
	if !value.Valid {
		return standings.None()
	}
	return Figure(value.Float64)
}
