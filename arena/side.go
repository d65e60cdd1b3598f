package arena

import (
	"slices"
	"time"

	"arbiter/internal/base/text"
	"arbiter/internal/engines/player"
	"arbiter/internal/formats/polyglot"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/clock"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/spec"
)

// side is White or Black in a game in progress.
type side struct {
	color    game.Color
	settings *spec.Engine
	engine   player.Player
	startFEN string         // as this engine wants it written
	book     *polyglot.Book // nil without one of its own

	limits spec.Limits
	clock  *clock.Clock // nil without a time control
	delays delays

	expects   string // the answer that it named with its last move
	pondersOn string // the answer that it is thinking about; empty if it is not pondering
	ponderErr error  // why it could not start to ponder

	lastReport player.Report // of its last move, where scores are checked

	leftThinking bool // the game ended without its move, so it cannot play another
}

func (a *Arena) newSide(color game.Color, fixture Fixture, board game.Board) side {
	index := fixture.Players[color]
	settings := &a.tournament.Engines[index]
	s := side{
		color:    color,
		settings: settings,
		startFEN: board.FEN(),
		book:     a.resources.books[index],
		limits:   settings.Limits,
	}
	if settings.Shredder && a.tournament.Variant.IsChess960() {
		s.startFEN = board.(*chess.Game).Position().ShredderFEN()
	}
	if fixture.TimeFactor != 0 {
		s.limits = s.limits.Scaled(fixture.TimeFactor)
	}
	if a.conventions.TimeInWholeMilliseconds {
		s.limits.Margin += time.Millisecond - 1
	}
	if control := s.limits.Clock; len(control) > 0 {
		s.clock = clock.New(control)
		if a.conventions.ClockStartsWithIncrement && control[0].Time > 0 {
			s.clock.Add(s.clock.Increment())
		}
	}
	return s
}

// allowance is how long the side's next move may take.
func (s *side) allowance(deadlines *spec.Deadlines) time.Duration {
	switch {
	case s.clock != nil:
		return s.clock.Remaining() + s.limits.Margin
	case s.limits.MoveTime > 0:
		return s.limits.MoveTime + s.limits.Margin
	}
	return deadlines.Move
}

// searchLimits are what the mover is told. They stay valid until the next call.
func (g *gameInPlay) searchLimits(mover *side) *player.Limits {
	g.limits = player.Limits{MoveTime: mover.limits.MoveTime, Nodes: mover.limits.Nodes, Depth: mover.limits.Depth}
	if mover.clock == nil {
		return &g.limits
	}
	g.limits.MovesToGo = mover.clock.MovesToGo()
	for color := range g.sides {
		if c := g.sides[color].clock; c != nil {
			g.limits.Clocks[color] = player.Clock{Running: true, Remaining: c.Remaining(), Increment: c.Increment()}
		}
	}
	return &g.limits
}

// startOf is what a side's engine is told before the game.
func (g *gameInPlay) startOf(s *side, options []Setting) player.Game {
	const opponentOption = "UCI_Opponent"
	if g.arena.conventions.OpponentIsNamed && s.settings.Protocol == "" {
		declared, _ := g.arena.entrants[g.record.Players[s.color]].index.Find(opponentOption)
		if declared.Type == player.String {
			opponent := "none none computer " + text.Clean(g.sides[s.color.Other()].settings.Name)
			options = append(slices.Clip(options), Setting{Name: opponentOption, Value: opponent})
		}
	}
	return player.Game{FEN: s.startFEN, Side: s.color, Limits: *g.searchLimits(s), Options: options}
}

// charge takes a move's time off the mover's clock.
func (g *gameInPlay) charge(mover *side, move *Move) {
	spent := move.Elapsed
	if mover.clock != nil {
		if g.arena.conventions.OverrunIsForgiven {
			spent = min(spent, mover.clock.Remaining())
		}
		mover.clock.Spend(spent)
		move.Left = mover.clock.Remaining()
	}
	other := g.sides[mover.color.Other()].clock
	if other != nil && other.Hourglass() {
		other.Add(spent)
	}
}
