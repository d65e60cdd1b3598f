package arena

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"arbiter/internal/base/fail"
	"arbiter/internal/engines/player"
	"arbiter/internal/rules/game"
)

const (
	// enginesKept is how many processes a slot keeps alive. It bounds the memory of a large round robin.
	enginesKept = 8
	// A slot gives up after four voided games in a row, or if more than one in five is voided for long.
	strainOfVoid = 4
	mostStrain   = 16
	// shutdownSkew is how much sooner than we an engine may get the signal when a whole container is stopped.
	shutdownSkew = 250 * time.Millisecond
)

var errStrained = errors.New("games keep being lost on time while Arbiter itself is suspended or starved of " +
	"processor time; free the machine, lower concurrency or raise time_margin, then run the same command to resume")

// Slot plays one game at a time, and keeps its engines alive between games.
type Slot struct {
	arena   *Arena
	cpus    []int
	engines map[int]player.Player // by their index in the tournament
	recent  []int                 // the keys of engines, least recently used first
	strain  int                   // rises with each voided game, and falls slowly with each good one
}

// NewSlot makes a slot. It starts engines as its games need them, pinned to the processors if any are given.
// The caller must Close the slot.
func (a *Arena) NewSlot(cpus []int) *Slot {
	return &Slot{arena: a, cpus: cpus, engines: map[int]player.Player{}}
}

// Play plays one game to its end. If the context ends first, there is no record, and the engines are killed.
// A voided record means that the game must be played again. An opening with no FEN is the start position.
func (s *Slot) Play(ctx context.Context, fixture Fixture) (*Record, error) {
	if s.strain >= mostStrain {
		return nil, errStrained
	}
	if err := s.arena.checkPlayers(fixture.Players); err != nil {
		return nil, err
	}
	var spectator Spectator
	if watch := s.arena.options.Watch; watch != nil {
		spectator = watch(fixture)
	}
	record, err := s.play(ctx, fixture, spectator)
	if err == nil && record.Reason == game.Crash && killedFromOutside(record.Fault.Exit) {
		select {
		case <-ctx.Done():
		case <-time.After(shutdownSkew):
		}
	}
	if ctx.Err() != nil {
		// We killed the engines, so whatever the game came to is not their doing.
		showEnd(spectator, withoutVerdict(record, fixture))
		return nil, ctx.Err()
	}
	if err != nil {
		showEnd(spectator, withoutVerdict(record, fixture))
		return nil, err
	}
	showEnd(spectator, record)
	if record.Voided {
		s.strain += strainOfVoid
	} else {
		s.strain = max(0, s.strain-1)
	}
	return record, nil
}

func (a *Arena) checkPlayers(players [2]int) error {
	if min(players[0], players[1]) < 0 || max(players[0], players[1]) >= len(a.entrants) {
		return fail.Inputf("a game needs two players from 0 to %d, not %v", len(a.entrants)-1, players)
	}
	return nil
}

func showEnd(spectator Spectator, record *Record) {
	if spectator != nil {
		spectator.Ended(record)
	}
}

// withoutVerdict describes a game that was given up. The record may be nil.
func withoutVerdict(record *Record, fixture Fixture) *Record {
	if record == nil {
		record = &Record{Seat: fixture.Seat}
	}
	record.Verdict = game.Playing()
	record.Fault = nil
	return record
}

func killedFromOutside(exit string) bool {
	signals := []string{"SIGTERM", "SIGKILL", "SIGINT", "SIGHUP"}
	return slices.ContainsFunc(signals, func(name string) bool { return strings.Contains(exit, name) })
}

func (s *Slot) play(ctx context.Context, fixture Fixture, spectator Spectator) (*Record, error) {
	g, err := newGame(s.arena, fixture)
	if err != nil {
		return nil, fmt.Errorf("game %d: %w", fixture.Number, err)
	}
	g.spectator = spectator
	for color, index := range fixture.Players {
		side := &g.sides[color]
		side.engine, err = s.readyEngine(ctx, index, player.Game{FEN: side.startFEN, Options: fixture.Options[color]})
		if err != nil {
			return nil, err
		}
	}
	if err := g.play(); err != nil {
		// Either engine may be in the middle of a search.
		s.kill(fixture.Players[game.White])
		s.kill(fixture.Players[game.Black])
		return nil, fmt.Errorf("game %d: %w", fixture.Number, err)
	}
	s.retireEngines(g.record)
	return g.record, nil
}

// retireEngines ends those that are not to play another game.
func (s *Slot) retireEngines(record *Record) {
	for color, index := range record.Players {
		settings := &s.arena.tournament.Engines[index]
		engine := s.engines[index]
		if engine == nil {
			continue // it played both sides, and is retired already
		}
		if engine.StaleMoves() > 0 {
			s.arena.warn("engine %q sent a bestmove that was not asked for; such stale lines are discarded", settings.Name)
		}
		forfeited := record.Fault != nil && !record.Voided && record.Fault.Side == game.Color(color)
		if forfeited {
			s.kill(index)
		} else if settings.Restart {
			s.remove(index).Quit(s.arena.tournament.Deadlines.Quit)
		}
	}
}

// readyEngine returns an engine that is ready for a game. One that has failed since its last game is replaced.
func (s *Slot) readyEngine(ctx context.Context, index int, start player.Game) (player.Player, error) {
	if s.engines[index] != nil {
		engine := s.remove(index)
		s.add(index, engine) // it is now the most recent
		err := s.beginGame(index, engine, start)
		if err == nil || fail.IsInput(err) {
			return engine, err
		}
		s.kill(index)
		if ctx.Err() == nil {
			s.arena.warn("engine %q failed between games and was restarted: %v", s.arena.tournament.Engines[index].Name, err)
		}
	}
	if len(s.recent) >= enginesKept {
		s.remove(s.recent[0]).Quit(s.arena.tournament.Deadlines.Quit)
	}
	engine, err := s.arena.obtain(ctx, index, s.cpus)
	if err != nil {
		return nil, err
	}
	s.add(index, engine)
	err = s.beginGame(index, engine, start)
	if err == nil || fail.IsInput(err) {
		return engine, err
	}
	return nil, s.arena.failedHandshake(index, engine, "ready", err)
}

func (s *Slot) beginGame(index int, engine player.Player, start player.Game) error {
	for _, setting := range start.Options {
		if err := s.arena.checkSetting(index, engine, setting); err != nil {
			return fail.Input(err)
		}
	}
	return engine.NewGame(start, s.arena.tournament.Deadlines.Ready)
}

func (s *Slot) add(index int, engine player.Player) {
	s.engines[index] = engine
	s.recent = append(s.recent, index)
}

func (s *Slot) remove(index int) player.Player {
	engine := s.engines[index]
	delete(s.engines, index)
	s.recent = slices.DeleteFunc(s.recent, func(other int) bool { return other == index })
	return engine
}

func (s *Slot) kill(index int) {
	if engine := s.remove(index); engine != nil {
		engine.Kill()
	}
}

// Close ends the slot's engines.
func (s *Slot) Close() {
	s.arena.quitAll(slices.Collect(maps.Values(s.engines)))
	clear(s.engines)
	s.recent = nil
}
