package results

import (
	"cmp"
	"database/sql"
	"strings"

	"arbiter/internal/rules/chess960"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/standings"
)

// Breakdown splits a run's results. By "start", games are grouped by their start position and book moves;
// by "opening", by their opening's name where they have one.
func (s *Store) Breakdown(run Run, by string) (*Breakdown, error) {
	const query = `SELECT white, black, result, trim(eco || ' ' || opening), start_fen, moves, book_plies
		FROM outcomes JOIN game_texts USING (run, number) WHERE run = ? ORDER BY number`
	breakdown := standings.NewBreakdown(run)
	labels := map[string]string{} // by start position
	if !run.Variant.IsChess960() {
		labels[run.Variant.StartFEN()] = "startpos"
	}
	err := s.each(func(rows *sql.Rows) error {
		var players [2]int
		var result game.Result
		var name, fen, moves string
		var bookPlies int
		if err := rows.Scan(&players[0], &players[1], &result, &name, &fen, &moves, &bookPlies); err != nil {
			return s.failure("reading", err)
		}
		if name == "" || by == "start" {
			if labels[fen] == "" {
				labels[fen] = cmp.Or(chess960.Label(fen), fen)
			}
			bookMoves := strings.Fields(moves)[:bookPlies]
			name = strings.Join(append([]string{labels[fen]}, bookMoves...), " ")
		}
		breakdown.Add(name, players, result)
		return nil
	}, query, run.ID)
	breakdown.Sort()
	return breakdown, err
}
