package arena

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"arbiter/internal/engines/player"
	"arbiter/internal/rules/game"
)

// pinger is a player that can be asked for a sign of life at any time.
type pinger interface {
	Ping(limit time.Duration) error
}

// pingDeadline bounds each wait for readyok within a game.
func (g *gameInPlay) pingDeadline() time.Duration { return cmp.Or(g.deadlines.Ping, g.deadlines.Ready) }

// ping asks an engine after its search, if that has a deadline. It returns a *forfeit for one that is stalled or gone.
func (g *gameInPlay) ping(s *side) error {
	if g.deadlines.Ping == 0 {
		return nil
	}
	engine, can := s.engine.(pinger)
	if !can {
		return nil
	}
	err := engine.Ping(g.deadlines.Ping)
	if errors.Is(err, player.ErrLate) {
		detail := fmt.Sprintf("was not ready within %v of its search", g.deadlines.Ping)
		return &forfeit{reason: game.Stall, detail: detail}
	}
	return crashOr(s, err)
}

// hearOut judges an engine whose time is up, under the convention LateEngineIsHeardOut.
func (g *gameInPlay) hearOut(mover *side, t thinking) error {
	grace := 100 * time.Millisecond
	if mover.limits.Nodes > 0 || mover.limits.Depth > 0 {
		grace = max(grace, g.deadlines.Ping)
	}
	reply, err := mover.engine.Await(t.deadline().Add(grace))
	if err == nil {
		return g.movedLate(mover, t, reply, time.Since(t.asked))
	}
	if !errors.Is(err, player.ErrLate) {
		return crashOr(mover, err)
	}
	f := timeForfeit(mover, t, time.Since(t.asked))
	if err := g.ping(mover); err != nil {
		return err
	}
	return f
}

// movedLate is answeredLate, with the move kept as evidence. An illegal move loses as such, however late.
func (g *gameInPlay) movedLate(mover *side, t thinking, reply player.Reply, elapsed time.Duration) *forfeit {
	f := g.answeredLate(mover, t, elapsed)
	if f.voided || !g.arena.conventions.LateEngineIsHeardOut || !g.arena.isVerbatim(mover.settings) {
		return f
	}
	move := g.moveOf(mover, reply, elapsed)
	if !g.isLegal(mover, move.Text) {
		return illegalMove(move.Text)
	}
	move.Left = -f.overrun
	f.late = &move
	return f
}
