package arena

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"arbiter/internal/engines/uci"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/conventions"
)

const (
	// enginesKept is how many processes a table keeps alive. It bounds the memory of a large round robin.
	enginesKept = 8
	// A table gives up after four voided games in a row, or if more than one in five is voided for long.
	strainOfVoid = 4
	mostStrain   = 16
	// shutdownSkew is how much sooner than we an engine may get the signal when a whole container is stopped.
	shutdownSkew = 250 * time.Millisecond
)

// Table plays one game at a time, and keeps its engines alive between games.
type Table struct {
	arena   *Arena
	engines map[int]*uci.Engine // by player
	recent  []int               // the players in engines, least recently used first
	cpus    []int
	strain  int // rises with each voided game, and falls slowly with each good one
}

// NewTable makes a table. It starts engines as its games need them, pinned to the processors if any are given.
func (a *Arena) NewTable(cpus []int) *Table {
	return &Table{arena: a, engines: map[int]*uci.Engine{}, cpus: cpus}
}

// Play plays one game to its end. If the context ends first, there is no record.
// A voided record means that the game must be played again.
func (t *Table) Play(ctx context.Context, fixture game.Fixture) (*game.Record, error) {
	if t.strain >= mostStrain {
		return nil, errors.New("games keep being lost on time while Arbiter itself is suspended or starved of processor time; " +
			"free the machine, lower concurrency or raise time_margin, then run the same command to resume")
	}
	var spectator game.Spectator
	if watch := t.arena.options.Watch; watch != nil {
		spectator = watch(fixture)
	}
	record, err := t.play(ctx, fixture, spectator)
	if err == nil && record.Reason == game.Crash && killedFromOutside(record.Fault.Exit) {
		select {
		case <-ctx.Done():
		case <-time.After(shutdownSkew):
		}
	}
	if spectator != nil {
		spectator.Ended(asSeen(record, fixture, ctx.Err() != nil))
	}
	if ctx.Err() != nil {
		return nil, ctx.Err() // we killed the engines, so whatever the game came to is not their doing
	}
	if err == nil && record.Voided {
		t.strain += strainOfVoid
	} else {
		t.strain = max(0, t.strain-1)
	}
	return record, err
}

// asSeen takes the verdict off a game that was given up.
func asSeen(record *game.Record, fixture game.Fixture, givenUp bool) *game.Record {
	if record == nil {
		return &game.Record{Seat: fixture.Seat, Verdict: game.Playing()}
	}
	if givenUp {
		record.Verdict, record.Fault = game.Playing(), nil
	}
	return record
}

func killedFromOutside(exit string) bool {
	return slices.ContainsFunc([]string{"SIGTERM", "SIGKILL", "SIGINT", "SIGHUP"}, func(name string) bool { return strings.Contains(exit, name) })
}

func (t *Table) play(ctx context.Context, fixture game.Fixture, spectator game.Spectator) (*game.Record, error) {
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
	contest.spectator = spectator
	record, err := contest.play()
	if err != nil {
		return nil, fmt.Errorf("game %d: %w", fixture.Number, err)
	}
	for side, player := range fixture.Players {
		settings := &t.arena.tournament.Engines[player]
		if engines[side].StaleMoves > 0 {
			t.arena.warn("engine %q sent a bestmove that was not asked for; such stale lines are discarded", settings.Name)
		}
		if record.Fault != nil && !record.Voided && record.Fault.Side == game.Color(side) {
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
		again := ""
		if t.arena.tournament.Dialect == conventions.Fastchess {
			again = t.arena.entrants[player].setup
		}
		err := engine.Ready(again+newGame, deadlines.Ready)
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
	engine, err := t.arena.obtain(ctx, player, t.cpus)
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
