package arena

import (
	"context"
	"fmt"
	"slices"

	"arbiter/internal/game"
	"arbiter/internal/uci"
)

// enginesKept is how many processes a table keeps alive. It bounds the memory of a large round robin.
const enginesKept = 8

// Table plays one game at a time, and keeps its engines alive between games.
type Table struct {
	arena   *Arena
	engines map[int]*uci.Engine // by player
	recent  []int               // the players in engines, least recently used first
}

// NewTable makes a table. It starts engines as its games need them.
func (a *Arena) NewTable() *Table { return &Table{arena: a, engines: map[int]*uci.Engine{}} }

// Play plays one game to its end. If the context ends first, there is no record.
func (t *Table) Play(ctx context.Context, fixture game.Fixture) (*game.Record, error) {
	record, err := t.play(ctx, fixture)
	if ctx.Err() != nil {
		return nil, ctx.Err() // we killed the engines, so whatever the game came to is not their doing
	}
	return record, err
}

func (t *Table) play(ctx context.Context, fixture game.Fixture) (*game.Record, error) {
	var engines [2]*uci.Engine
	for side, player := range fixture.Players {
		var err error
		if engines[side], err = t.seat(ctx, player); err != nil {
			return nil, err
		}
	}
	contest, err := newContest(t.arena, fixture, engines)
	if err != nil {
		return nil, fmt.Errorf("game %d: %w", fixture.Number, err)
	}
	record, err := contest.play()
	if err != nil {
		return nil, fmt.Errorf("game %d: %w", fixture.Number, err)
	}
	for side, player := range fixture.Players {
		settings := &t.arena.tournament.Engines[player]
		if engines[side].StaleMoves > 0 {
			t.arena.warn("engine %q sent a bestmove that was not asked for; such stale lines are discarded", settings.Name)
		}
		if record.Fault != nil && record.Fault.Side == game.Color(side) {
			t.dismiss(player).Kill()
		} else if settings.Restart {
			t.dismiss(player).Quit(t.arena.tournament.Deadlines.Quit)
		}
	}
	return record, nil
}

// seat returns the player's engine, ready for a new game. One that has died since its last game is replaced.
func (t *Table) seat(ctx context.Context, player int) (*uci.Engine, error) {
	const newGame = "ucinewgame\n"
	deadlines := t.arena.tournament.Deadlines
	if t.engines[player] != nil {
		engine := t.dismiss(player)
		err := engine.Ready(newGame, deadlines.Ready)
		if err == nil {
			return t.keep(player, engine), nil
		}
		engine.Kill()
		if ctx.Err() == nil {
			t.arena.warn("engine %q failed between games and was restarted: %v", t.arena.tournament.Engines[player].Name, err)
		}
	}
	if len(t.recent) >= enginesKept {
		t.dismiss(t.recent[0]).Quit(deadlines.Quit)
	}
	engine, err := t.arena.obtain(ctx, player)
	if err != nil {
		return nil, err
	}
	return t.keep(player, engine), t.arena.explain(player, engine, "ready", engine.Ready(newGame, deadlines.Ready))
}

func (t *Table) keep(player int, engine *uci.Engine) *uci.Engine {
	t.engines[player], t.recent = engine, append(t.recent, player)
	return engine
}

func (t *Table) dismiss(player int) *uci.Engine {
	engine := t.engines[player]
	delete(t.engines, player)
	t.recent = slices.DeleteFunc(t.recent, func(p int) bool { return p == player })
	return engine
}

// Close ends the table's engines.
func (t *Table) Close() {
	t.arena.quitAll(t.engines)
	t.recent = nil
}
