package arena

import (
	"errors"
	"time"

	"arbiter/internal/engines/pause"
	"arbiter/internal/engines/player"
)

const (
	// measureEvery bounds how often an engine's waiting is measured before its moves.
	measureEvery = 50 * time.Millisecond
	// Small delays happen on any machine, and an engine must allow for them. They count once they have taken
	// one part in so many of its time.
	tolerableShare = 10
	// patience is how many times its allowance a starved engine is waited for, beyond deadlines.ready.
	patience = 4
)

// delays are what the machine, not the engine, has put on a side's clock in one game.
type delays struct {
	// Of its earlier moves:
	spent  time.Duration // all that they were charged
	paused time.Duration // while Arbiter stood still
	lagged time.Duration // while Arbiter was a little late

	// How long its process had ever been kept waiting:
	waitedAtStart, waitedAtMove, waitedLast time.Duration
	started                                 bool
}

// thinking is a move whose clock is running.
type thinking struct {
	asked   time.Time
	allowed time.Duration
	lag     time.Duration // Arbiter's, when it was asked
}

func (t thinking) deadline() time.Time { return t.asked.Add(t.allowed) }

// startClock takes the readings from which the move's delays are reckoned, and then the time.
func (g *gameInPlay) startClock(mover *side) thinking {
	if d := &mover.delays; mover.limits.Timed() {
		d.waitedAtMove = mover.engine.KeptWaiting(time.Now().Add(-measureEvery))
		if !d.started {
			d.started = true
			d.waitedAtStart = d.waitedAtMove
		}
	}
	return thinking{allowed: mover.allowance(g.deadlines), lag: g.arena.pauses.Lag(), asked: time.Now()}
}

// noteDelays follows a move that came in time. Only a clock carries them on to later moves.
func (g *gameInPlay) noteDelays(mover *side, t thinking, elapsed time.Duration) {
	if mover.clock == nil {
		return
	}
	d := &mover.delays
	d.spent += elapsed
	// However long the engine thought, only one of our small delays came between its answer and our reading it.
	d.lagged += min(g.arena.pauses.Lag()-t.lag, pause.Shortest, elapsed)
	if elapsed >= pause.Shortest {
		d.paused += g.arena.pauses.Since(t.asked)
	}
}

// excuse is how late the machine's delays so far can make the move.
func (g *gameInPlay) excuse(mover *side, t thinking) time.Duration {
	d := &mover.delays
	d.waitedLast = mover.engine.KeptWaiting(time.Now())
	starved := d.waitedLast - d.waitedAtMove
	steady := d.waitedLast - d.waitedAtStart + d.lagged
	if mover.clock != nil && steady*tolerableShare >= d.spent+time.Since(t.asked) {
		starved = steady
	}
	if starved < pause.Shortest {
		starved = 0
	}
	return starved + pause.Allowance(d.paused+g.arena.pauses.Since(t.asked))
}

// errStarved says that an engine's excuse grows as fast as the time passes.
var errStarved = errors.New("the engine gets no processor time")

// awaitExcused lets an engine whose time is up think on for as long as the machine has cost it. Only if it then moves
// by itself is the machine to blame: an engine that ignores its clock would also move at once when told to stop.
func (g *gameInPlay) awaitExcused(mover *side, t thinking) (player.Reply, error) {
	for {
		deadline := t.deadline().Add(g.excuse(mover, t))
		if time.Until(deadline) < time.Millisecond {
			return player.Reply{}, player.ErrLate
		}
		if time.Since(t.deadline()) > g.deadlines.Ready+patience*t.allowed {
			return player.Reply{}, errStarved
		}
		reply, err := mover.engine.Await(deadline)
		if !errors.Is(err, player.ErrLate) {
			return reply, err
		}
	}
}

// wasWaitingUnseen tells, after an engine has taken so long to answer stop, whether it was already waiting for a
// processor when its time ran out. A wait shows only once it has ended.
func (g *gameInPlay) wasWaitingUnseen(mover *side, tookToStop time.Duration) bool {
	shown := mover.engine.KeptWaiting(time.Now()) - mover.delays.waitedLast
	return shown-tookToStop >= pause.Shortest
}
