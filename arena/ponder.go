package arena

import (
	"errors"
	"slices"
	"time"

	"arbiter/internal/engines/player"
	"arbiter/internal/rules/game"
)

// startPondering has the side that has just moved think about the answer that it expects, if that is legal.
// If the engine fails at that, it forfeits when its turn comes.
func (g *gameInPlay) startPondering(s *side) {
	expected := s.expects
	s.expects = ""
	if expected == "" || !slices.Contains(g.board.Moves(), expected) {
		return
	}
	s.ponderErr = s.engine.Ponder(g.record.Moves, expected, g.searchLimits(s), g.deadlines.Ready)
	if s.ponderErr == nil {
		s.pondersOn = expected
	}
}

// ponderedRight tells whether the mover is already thinking about this position.
func (g *gameInPlay) ponderedRight(mover *side) bool {
	return mover.pondersOn != "" && mover.pondersOn == g.record.Moves[len(g.record.Moves)-1].Text
}

// stopPondering ends a search of another position, off the clock. The error is a *forfeit if the fault is the engine's.
func (g *gameInPlay) stopPondering(s *side) error {
	if err := s.ponderErr; err != nil {
		s.ponderErr = nil
		return g.unready(s, err)
	}
	if s.pondersOn == "" {
		return nil
	}
	s.pondersOn = ""
	err := s.engine.Stop(time.Now().Add(g.deadlines.Ready))
	if errors.Is(err, player.ErrLate) {
		return &forfeit{reason: game.Stall, detail: "did not stop pondering when told to"}
	}
	return crashOr(s, err)
}

// endPondering follows the last move. An engine that will not stop is killed, and replaced for its next game.
func (g *gameInPlay) endPondering() {
	for color := range g.sides {
		s := &g.sides[color]
		if g.stopPondering(s) != nil {
			s.engine.Kill()
		}
	}
}
