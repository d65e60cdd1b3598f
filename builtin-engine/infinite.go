package engine

import (
	"cmp"
	"context"
	"fmt"

	"arbiter/builtin-engine/internal/sparse"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/infinite"
	"arbiter/internal/rules/variant"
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

func (s *infiniteSearcher) key() uint64 { return s.game.Key() + uint64(s.game.Halfmoves()) }

func (s *infiniteSearcher) moves() []string { return s.game.Moves() }

func (s *infiniteSearcher) search(ctx context.Context, o order, report func(analysis)) analysis {
	var only []infinite.Move
	for _, text := range o.only {
		if m, err := s.game.ParseMove(text); err == nil {
			only = append(only, m)
		}
	}
	return s.describe(sparse.Search(ctx, s.game, only, o.Limits, func(r sparse.Result) { report(s.describe(r)) }))
}

func (s *infiniteSearcher) describe(r sparse.Result) analysis {
	pv := make([]string, len(r.PV))
	for i, m := range r.PV {
		pv[i] = s.game.MoveText(m)
	}
	return analysis{r.Progress, pv}
}
