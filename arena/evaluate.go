package arena

import (
	"cmp"
	"context"
	"fmt"

	"arbiter/internal/engines/uci"
	"arbiter/internal/rules/game"
)

// Evaluate has an engine search the position at the end of an opening, and returns its score for the side to move.
func (t *Table) Evaluate(ctx context.Context, player int, opening game.Opening) (game.Score, error) {
	engine, err := t.seat(ctx, player)
	if err != nil {
		return game.Score{}, cmp.Or(ctx.Err(), err)
	}
	fixture := game.Fixture{Seat: game.Seat{Players: [2]int{player, player}}, Opening: opening}
	c, err := newContest(t.arena, fixture, [2]*uci.Engine{engine, engine})
	if err != nil {
		return game.Score{}, err
	}
	fen := c.board.FEN()
	lapse, err := c.turn(c.board.Turn())
	if lapse != nil {
		err = fmt.Errorf("engine %q %s, in %s", engine.Name, lapse.Detail, fen)
	}
	if err != nil {
		return game.Score{}, cmp.Or(ctx.Err(), err)
	}
	return c.record.Moves[len(c.record.Moves)-1].Score, nil
}
