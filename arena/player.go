package arena

import (
	"strconv"
	"time"

	"arbiter/internal/engines/uci"
	"arbiter/internal/formats/polyglot"
	"arbiter/internal/rules/clock"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/spec"
)

// player is one side of a game in progress.
type player struct {
	engine    *uci.Engine
	settings  *spec.Engine
	limits    *spec.Limits
	book      *polyglot.Book // nil without one of its own
	expects   string         // the ponder move that came with its last move
	pondering *pondering
	claim     game.Score // its last score, with the line that gave it, where scores are checked
	claimLine string
	clock     *clock.Clock  // nil without a time control
	setup     string        // the options that it was given
	lost      time.Duration // how much of its time our own pauses have cost
	position  []byte        // the position command, which grows by a move each ply
}

func newClock(control clock.Control, dialect spec.Dialect) *clock.Clock {
	if len(control) == 0 {
		return nil
	}
	c := clock.New(control)
	if dialect != "" && control[0].Time > 0 {
		c.Add(c.Increment()) // both other managers start with an increment in hand
	}
	return c
}

// allowance is how long the player's next move may take.
func (p *player) allowance(deadlines *spec.Deadlines) time.Duration {
	switch {
	case p.clock != nil:
		return p.clock.Remaining() + p.limits.Margin
	case p.limits.MoveTime > 0:
		return p.limits.MoveTime + p.limits.Margin
	}
	return deadlines.Move
}

// appendGo writes the go command for the side to move.
func appendGo(line []byte, players *[2]player, side game.Color) []byte {
	line = append(line, "go"...)
	mover := &players[side]
	if mover.clock != nil {
		for i, name := range [...]string{" wtime ", " btime "} {
			if c := players[i].clock; c != nil {
				// Engines take zero or less to mean that there is no clock.
				line = appendLimit(line, name, max(1, c.Remaining().Milliseconds()))
			}
		}
		for i, name := range [...]string{" winc ", " binc "} {
			if c := players[i].clock; c != nil {
				line = appendLimit(line, name, c.Increment().Milliseconds())
			}
		}
		line = appendLimit(line, " movestogo ", int64(mover.clock.MovesToGo()))
	}
	line = appendLimit(line, " movetime ", mover.limits.MoveTime.Milliseconds())
	line = appendLimit(line, " nodes ", mover.limits.Nodes)
	return appendLimit(line, " depth ", int64(mover.limits.Depth))
}

func appendLimit(line []byte, name string, value int64) []byte {
	if value == 0 {
		return line
	}
	return strconv.AppendInt(append(line, name...), value, 10)
}
