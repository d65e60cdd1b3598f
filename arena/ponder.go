package arena

import (
	"slices"
	"time"

	"arbiter/internal/rules/game"
)

// pondering is a search on the opponent's time.
type pondering struct {
	expected      string
	stopListening func()
}

// startPondering has the side that has just moved think about the answer that it expects, if that is legal.
func (c *contest) startPondering(side game.Color) {
	p := &c.players[side]
	expected := p.expects
	if p.expects = ""; expected == "" || !slices.Contains(c.board.Moves(), expected) {
		return
	}
	limits := appendGo(nil, &c.players, side)
	limits = slices.Insert(limits, len("go"), []byte(" ponder")...)
	// An engine that cannot be written to is found out at its turn.
	if p.engine.Go(append(slices.Clip(p.position), " "+expected...), limits, time.Now().Add(c.tournament.Deadlines.Ready)) == nil {
		p.pondering = &pondering{expected: expected, stopListening: p.engine.Listen()}
	}
}

// settlePondering tells whether the engine is already thinking about the position after the move.
// If it is thinking about another, it is stopped, off its clock.
func (c *contest) settlePondering(p *player, played string) (hit bool, err error) {
	if p.pondering == nil {
		return false, nil
	}
	p.pondering.stopListening()
	if hit, p.pondering = p.pondering.expected == played, nil; hit {
		return true, nil
	}
	deadline := time.Now().Add(c.tournament.Deadlines.Ready)
	if err = p.engine.Resume("stop\n", deadline); err == nil {
		_, err = p.engine.Await(deadline)
	}
	return false, err
}

// endPondering follows the last move. An engine that will not stop is killed, and replaced for its next game.
func (c *contest) endPondering() {
	for side := range c.players {
		if _, err := c.settlePondering(&c.players[side], ""); err != nil {
			c.players[side].engine.Kill()
		}
	}
}
