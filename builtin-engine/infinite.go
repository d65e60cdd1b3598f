package engine

import (
	"cmp"
	"context"
	"fmt"

	"arbiter/builtin-engine/internal/search"
	"arbiter/builtin-engine/internal/sparse"
	"arbiter/internal/game"
	"arbiter/internal/infinite"
	"arbiter/internal/variant"
)

// infiniteSearcher plays one variant of Infinite Chess. It keeps nothing between searches.
type infiniteSearcher struct {
	rules variant.Name
	game  *infinite.Game
}

func (*infiniteSearcher) prepare(settings) {}

func (*infiniteSearcher) newGame() {}

func (s *infiniteSearcher) setPosition(fen string, moves []string, _ settings) error {
	g, err := infinite.NewGame(cmp.Or(fen, s.rules.StartFEN()), s.rules == variant.InfiniteBounded)
	if err != nil {
		return fmt.Errorf("bad FEN: %w", err)
	}
	for _, move := range moves {
		if _, err := g.Play(move); err != nil {
			return fmt.Errorf("%w %.50q in %s", err, move, g.FEN())
		}
	}
	s.game = g
	return nil
}

func (s *infiniteSearcher) turn() game.Color { return s.game.Turn() }

func (s *infiniteSearcher) search(ctx context.Context, limits search.Limits, report func(analysis)) analysis {
	return s.describe(sparse.Search(ctx, s.game, limits, func(r sparse.Result) { report(s.describe(r)) }))
}

func (s *infiniteSearcher) describe(r sparse.Result) analysis {
	pv := make([]string, len(r.PV))
	for i, m := range r.PV {
		pv[i] = s.game.MoveText(m)
	}
	return analysis{r.Progress, pv}
}
