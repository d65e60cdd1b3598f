package results

import (
	"database/sql"
	"slices"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
)

// matching is the condition of a filter. Its parameters are the run, the engine's number or -1, the result, the reason and a pattern.
const matching = ` FROM outcomes WHERE run = ?1 AND (?2 < 0 OR ?2 IN (white, black))
	AND (?3 = '' OR result = CASE ?3 WHEN 'draw' THEN '1/2-1/2' WHEN 'win' THEN iif(white = ?2, '1-0', '0-1') WHEN 'loss' THEN iif(white = ?2, '0-1', '1-0') ELSE ?3 END)
	AND ?4 IN ('', termination) AND (?5 = '%%' OR eco LIKE ?5 ESCAPE '\' OR opening LIKE ?5 ESCAPE '\')`

// Browse lists a page of the games that a filter picks, and counts them all.
func (s *Store) Browse(run runs.Run, filter runs.Filter, skip, take int) (games []runs.GameLine, total int, err error) {
	player := slices.IndexFunc(run.Engines, func(e runs.Engine) bool { return e.Name == filter.Engine })
	switch relative := filter.Result == "win" || filter.Result == "loss"; {
	case player < 0 && filter.Engine != "":
		return nil, 0, fail.Inputf("run %d has no engine %q", run.ID, filter.Engine)
	case player < 0 && relative:
		return nil, 0, fail.Inputf("the result %q needs an engine; choose one", filter.Result)
	case !relative && !slices.Contains([]string{"", "draw", "1-0", "0-1", "1/2-1/2"}, filter.Result):
		return nil, 0, fail.Inputf("unknown result %q; choose from 1-0, 0-1, 1/2-1/2, win, draw, loss", filter.Result)
	}
	pattern := "%" + strings.NewReplacer(`\`, `\\`, "%", `\%`, "_", `\_`).Replace(filter.Opening) + "%"
	args := []any{run.ID, player, filter.Result, filter.Reason, pattern}
	if err := s.db.QueryRow(`SELECT count(*)`+matching, args...).Scan(&total); err != nil || skip >= total {
		return []runs.GameLine{}, total, s.failure("reading", err)
	}
	err = s.each(func(rows *sql.Rows) error {
		var g runs.GameLine
		var white, black int
		err := rows.Scan(&g.Number, &g.Round, &white, &black, &g.Result, &g.Reason, &g.Plies, &g.ECO, &g.Opening)
		g.White, g.Black = run.Engines[white].Name, run.Engines[black].Name
		games = append(games, g)
		return s.failure("reading", err)
	}, `SELECT number, round, white, black, result, termination, plies, eco, opening`+matching+` ORDER BY number LIMIT ?6 OFFSET ?7`, append(args, take, skip)...)
	return games, total, err
}

// History lists the ratings that an engine's name has had, oldest first.
func (s *Store) History(engine string) ([]standings.PastRating, error) {
	history := []standings.PastRating{}
	err := s.each(func(rows *sql.Rows) error {
		var elo, margin sql.NullFloat64
		past := standings.PastRating{Elo: standings.None(), EloError: standings.None()}
		err := rows.Scan(&past.Run, &past.Name, &past.Created, &past.Build, &elo, &margin)
		if elo.Valid {
			past.Elo = standings.Figure(elo.Float64)
		}
		if margin.Valid {
			past.EloError = standings.Figure(margin.Float64)
		}
		history = append(history, past)
		return s.failure("reading", err)
	}, `SELECT id, runs.name, created_at, build, elo, elo_error FROM ratings JOIN runs ON id = ratings.run
		JOIN engines ON engines.run = id AND engines.name = engine WHERE engine = ? ORDER BY id`, engine)
	return history, err
}
