package xboard

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"time"

	"arbiter/internal/base/fail"
	"arbiter/internal/engines/player"
	"arbiter/internal/rules/clock"
	"arbiter/internal/rules/game"
)

const (
	centisecond = 10 * time.Millisecond
	// endless stands in where there is no time limit, since the protocol always has one.
	// Engines that count milliseconds in 32 bits can still multiply it.
	endless = 10 * time.Hour
)

// level is what the engine has been told of its time control.
type level struct {
	moves     int // in a period, counted from the start of the game; 0 if there is only one
	increment time.Duration
}

// CheckLimits refuses the node limits that the protocol cannot express.
func (p *Player) CheckLimits(limits *player.Limits) error {
	timed := limits.MoveTime > 0 || limits.Clocks[game.White].Running || limits.Clocks[game.Black].Running
	switch {
	case limits.Nodes == 0:
		return nil
	case !p.offer.has("nps"):
		return errors.New("an xboard engine needs the feature nps=1 for that; use depth or a time in place of nodes")
	case timed:
		return errors.New("the xboard protocol counts nodes in place of time; remove either nodes or the time")
	case limits.Nodes > math.MaxInt32:
		return fmt.Errorf("an xboard engine takes at most %d nodes", math.MaxInt32)
	}
	return nil
}

// limitLines give the limits at the start of a game.
func (p *Player) limitLines(limits *player.Limits) (lines string) {
	own := limits.Clocks[p.side]
	switch {
	case limits.Nodes > 0:
		lines = fmt.Sprintf("st 1\nnps %d\n", limits.Nodes)
	case own.Running:
		p.level = level{limits.MovesToGo, own.Increment}
		lines = p.level.line(own.Remaining)
	case limits.MoveTime == 0:
		lines = level{}.line(endless)
	case limits.MoveTime%time.Second == 0 && !p.lacks.st:
		lines = fmt.Sprintf("st %d\n", limits.MoveTime/time.Second)
	default:
		// Engines read a fraction after st as 0, or exit. A period of one move says the same.
		lines = level{moves: 1}.line(limits.MoveTime)
	}
	switch {
	case limits.Depth > 0 && p.lacks.sd:
		lines += fmt.Sprintf("depth %d\n", limits.Depth)
	case limits.Depth > 0:
		lines += fmt.Sprintf("sd %d\n", limits.Depth)
	}
	return lines
}

// lacks are the commands for limits that an engine has refused.
type lacks struct{ st, sd, depth bool }

func (l *lacks) note(command string) {
	switch command {
	case "st":
		l.st = true
	case "sd":
		l.sd = true
	case "depth":
		l.depth = l.sd // it is sent only then
	}
}

// settleLimits waits until the engine has taken in the start of a game. It gives the limits again, in older words,
// if the engine turns out not to know the first.
func (p *Player) settleLimits(limits *player.Limits, lacked lacks, deadline time.Time) error {
	err := p.pause(setUpPause)
	if err == nil && p.lacks != lacked {
		lines := p.limitLines(limits)
		p.sent.start += lines
		err = cmp.Or(p.ready(lines, deadline), p.pause(setUpPause))
	}
	if err == nil && p.lacks.depth && limits.Depth > 0 {
		return fail.Inputf("it knows neither sd nor depth; give it a time in place of depth")
	}
	return err
}

// line has whole seconds for the base. The command "time" gives the rest before each move.
func (l level) line(base time.Duration) string {
	seconds := max(1, int64(base/time.Second))
	written := fmt.Sprint(seconds / 60)
	if seconds%60 != 0 {
		written += fmt.Sprintf(":%02d", seconds%60)
	}
	return fmt.Sprintf("level %d %s %s\n", l.moves, written, clock.Seconds(l.increment))
}

// clockLines come before each move.
func (p *Player) clockLines(limits *player.Limits) (lines string) {
	own, other := limits.Clocks[p.side], limits.Clocks[p.side.Other()]
	switch {
	case limits.Nodes > 0:
		own.Remaining = time.Second
	case own.Running:
		lines = p.correctLevel(limits.MovesToGo, own)
	case limits.MoveTime > 0:
		own.Remaining = limits.MoveTime
	default:
		own.Remaining = endless
	}
	if p.offer.declines("time") {
		return lines
	}
	if !other.Running {
		other = own
	}
	return lines + fmt.Sprintf("time %d\notim %d\n", centiseconds(own), centiseconds(other))
}

// centiseconds is at least 1, since engines take less to mean that there is no clock.
func centiseconds(c player.Clock) int64 { return max(1, int64(c.Remaining/centisecond)) }

// correctLevel is for periods that do not end where the engine expects, since it counts the opening's moves and
// knows only one period. It is told of a period from the start of the game to the next control. An engine that counts
// from the command instead expects the control too late, which costs it no game.
func (p *Player) correctLevel(movesToGo int, own player.Clock) string {
	made := p.plies / 2
	expected := 0
	if p.level.moves > 0 {
		expected = p.level.moves - made%p.level.moves
	}
	if expected == movesToGo && p.level.increment == own.Increment {
		return ""
	}
	p.level = level{increment: own.Increment}
	if movesToGo > 0 {
		p.level.moves = made + movesToGo
	}
	return p.level.line(own.Remaining)
}
