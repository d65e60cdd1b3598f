package spec

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"arbiter/internal/base/text"
	"arbiter/internal/rules/clock"
)

// Builtin is the command that names the bundled engine.
const Builtin = "builtin"

// Xboard is the protocol of an engine that does not speak UCI.
const Xboard = "xboard"

// The time margins that apply where none is set.
const (
	DefaultClockMargin    = 25 * time.Millisecond
	DefaultMoveTimeMargin = 100 * time.Millisecond
)

// Engine is one player.
type Engine struct {
	Name        string
	Command     string  // Builtin or a path; empty while there is a Source
	Source      *Source `json:"-"`          // nil unless the program is still to be built
	Version     string  `json:"-"`          // tells it from others with the same program and files
	Protocol    string  `json:",omitempty"` // Xboard, or empty for UCI
	Args        []string
	Dir         string
	Env         []string // NAME=value, added to our own
	Files       []string // the inputs that count toward identity; nil: guess them from arguments and options
	Options     []Option
	AsGiven     []Option `json:"-"` // a command line's options, even those that a later one replaces; may be nil
	Limits      Limits
	Shredder    bool     // send Chess960 castling rights as files, not as KQkq
	Restart     bool     // start a new process for each game
	Elo         *float64 // a known rating, which fixes the scale
	Ponder      bool     // think on the opponent's time
	Book        string   // a Polyglot book that moves for the engine while it can
	BookMoves   int      // the last move number for that book; 0: no limit
	WhiteScores bool     // it reports scores from White's side
	Trusted     bool     `json:",omitempty"` // its mate scores and its claims of a result end the game
	Init        []string // lines to send before the greeting
	Stderr      string   // a file that gets its error output
	Origin      string   `json:"-"` // where the engine was defined, for messages
}

// Option is an option to set.
type Option struct {
	Name, Value string
	Origin      string `json:"-"`
}

// Limits bound an engine's thinking. Clock and MoveTime exclude each other.
type Limits struct {
	Clock    clock.Control
	MoveTime time.Duration
	Nodes    int64
	Depth    int
	Margin   time.Duration // by how much the time may be exceeded
}

// Timed tells whether a move can be late.
func (l Limits) Timed() bool { return len(l.Clock) > 0 || l.MoveTime > 0 }

// Any tells whether anything ends a search.
func (l Limits) Any() bool { return l.Timed() || l.Nodes > 0 || l.Depth > 0 }

// DefaultMargin is the time margin that suits these limits.
func (l Limits) DefaultMargin() time.Duration {
	if l.MoveTime > 0 {
		return DefaultMoveTimeMargin
	}
	return DefaultClockMargin
}

// Scaled multiplies the times, but not the margin.
func (l Limits) Scaled(factor float64) Limits {
	scale := func(d time.Duration) time.Duration {
		if d == 0 {
			return 0
		}
		return max(time.Millisecond, time.Duration(float64(d)*factor).Round(time.Millisecond))
	}
	l.MoveTime, l.Clock = scale(l.MoveTime), slices.Clone(l.Clock)
	for i := range l.Clock {
		l.Clock[i].Time, l.Clock[i].Increment = scale(l.Clock[i].Time), scale(l.Clock[i].Increment)
	}
	return l
}

// TimeControl is the value of PGN's tag of that name.
func (l Limits) TimeControl() string {
	switch {
	case len(l.Clock) > 0:
		return l.Clock.String()
	case l.MoveTime > 0:
		return clock.Seconds(l.MoveTime) + "/move"
	}
	return "-"
}

// Words spells the limits out.
func (l Limits) Words() string {
	var parts []string
	if len(l.Clock) > 0 {
		parts = append(parts, l.Clock.Words())
	}
	if l.MoveTime > 0 {
		parts = append(parts, clock.Words(l.MoveTime)+" a move")
	}
	if l.Nodes > 0 {
		parts = append(parts, text.Count(int(l.Nodes), "node")+" a move")
	}
	if l.Depth > 0 {
		parts = append(parts, fmt.Sprintf("depth %d", l.Depth))
	}
	return strings.Join(parts, ", ")
}

// Profile is what a running engine said about itself.
type Profile struct {
	Name, Author string
	Threads      int // as set, or else the engine's own default
	// Values holds the options Threads and Hash, where the engine has them.
	Values map[string]string
}
