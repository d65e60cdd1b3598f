package results

import (
	"database/sql"
	"slices"
	"strings"

	"arbiter/internal/base/fail"
)

// matching is the condition of a filter.
// Its parameters are the run, the engine's number or -1, the result, the reason and a pattern for the opening.
const matching = ` FROM outcomes WHERE run = ?1
	AND (?2 < 0 OR ?2 IN (white, black))
	AND (?3 = '' OR result = CASE ?3
		WHEN 'draw' THEN '1/2-1/2'
		WHEN 'win' THEN iif(white = ?2, '1-0', '0-1')
		WHEN 'loss' THEN iif(white = ?2, '0-1', '1-0')
		ELSE ?3 END)
	AND ?4 IN ('', termination)
	AND (?5 = '%%' OR eco LIKE ?5 ESCAPE '\' OR opening LIKE ?5 ESCAPE '\')`

var likeEscapes = strings.NewReplacer(`\`, `\\`, "%", `\%`, "_", `\_`)

// matchingArgs checks a filter, and returns it as the parameters of matching.
func matchingArgs(run Run, filter Filter) ([]any, error) {
	player := slices.IndexFunc(run.Engines, func(e Engine) bool { return e.Name == filter.Engine })
	if player < 0 && filter.Engine != "" {
		return nil, fail.Inputf("run %d has no engine %q", run.ID, filter.Engine)
	}
	switch filter.Result {
	case "", "draw", "1-0", "0-1", "1/2-1/2":
	case "win", "loss":
		if player < 0 {
			return nil, fail.Inputf("the result %q needs an engine; choose one", filter.Result)
		}
	default:
		return nil, fail.Inputf("unknown result %q; choose from 1-0, 0-1, 1/2-1/2, win, draw, loss", filter.Result)
	}
	pattern := "%" + likeEscapes.Replace(filter.Opening) + "%"
	return []any{run.ID, player, filter.Result, filter.Reason, pattern}, nil
}

// Browse lists a page of the games that a filter picks, and counts them all.
func (s *Store) Browse(run Run, filter Filter, skip, take int) (games []GameLine, total int, err error) {
	const page = `SELECT ` + outcomeColumns + `, plies, eco, opening` + matching + ` ORDER BY number LIMIT ?6 OFFSET ?7`
	args, err := matchingArgs(run, filter)
	if err != nil {
		return nil, 0, err
	}
	err = s.read(func() error { return s.db.QueryRow(`SELECT count(*)`+matching, args...).Scan(&total) })
	if err != nil || skip >= total {
		return []GameLine{}, total, err
	}
	games, err = collect(s, func(rows *sql.Rows) (line GameLine, err error) {
		g := new(outcomeScanner).scan(rows, &line.Plies, &line.ECO, &line.Opening)
		newInspector(&run).inspect(&g)
		if g.damage != "" {
			return line, s.damaged(&run, g.Number, g.damage)
		}
		line.Number = g.Number
		line.Round = g.Round
		line.White = run.Engines[g.Players[0]].Name
		line.Black = run.Engines[g.Players[1]].Name
		line.Result = g.Result
		line.Reason = g.Reason
		return line, nil
	}, page, append(args, take, skip)...)
	return games, total, err
}
