package results

import (
	"cmp"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/rules/chess960"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/standings"
)

// Breakdown splits a run's results. By "start", games are grouped by their start position and book moves;
// by "opening", by their opening's name where they have one.
func (s *Store) Breakdown(run Run, by string) (*Breakdown, error) {
	if run.Tune != nil {
		return nil, fail.Inputf("run %d (%s) is a tune, so its openings have no scores; leave out --by",
			run.ID, run.Name)
	}
	breakdown := standings.NewBreakdown(run)
	labels := map[string]string{} // by start position
	if !run.Variant.IsChess960() {
		labels[run.Variant.StartFEN()] = "startpos"
	}
	err := s.walkDetails(&run).each(func(g *storedGame, _ *game.Record) error {
		d := g.details
		name := strings.TrimSpace(d.opening.Code + " " + d.opening.Name)
		if name == "" || by == "start" {
			if labels[d.startFEN] == "" {
				labels[d.startFEN] = cmp.Or(chess960.Label(d.startFEN), d.startFEN)
			}
			bookMoves := strings.Fields(d.moves)[:d.bookPlies]
			name = strings.Join(append([]string{labels[d.startFEN]}, bookMoves...), " ")
		}
		breakdown.Add(name, g.Players, g.Result)
		return nil
	})
	breakdown.Sort()
	return breakdown, err
}
