package scripted

import "time"

// Script says how an engine behaves. With the zero value it plays the first legal move of standard chess at once.
type Script struct {
	// Options are declarations, without their "option name ".
	Options []string
	// Moves are a game, by plies from the position's start. The engine plays the move of its ply, legal or not,
	// and names the next as the one to ponder on. Past their end it plays the first legal move.
	Moves []string
	// Info holds whole lines to say before each move.
	Info []string
	// Rules replace the usual answers. The first that applies to a command is followed.
	Rules []Rule

	// Xboard makes it speak that protocol. Moves may then be in SAN, and Options are not used.
	Xboard bool
	// Features are announced before done=1. With none, it is of version 1.
	Features string
	// MoveStyles each start a line with its move. The default is "move ".
	MoveStyles []string
}

// Rule replaces the usual answer to the commands that start with some words.
type Rule struct {
	Prefix string
	Nth    int // of the process's commands with the prefix, from 1; 0 for all
	Steps  []Step
}

// On answers each command that starts with the words. With no steps the command is ignored;
// after an ignored go, the engine thinks until it is stopped.
func On(prefix string, steps ...Step) Rule { return Rule{Prefix: prefix, Steps: steps} }

// OnNth is like On, for only the nth such command that a process gets.
func OnNth(n int, prefix string, steps ...Step) Rule {
	return Rule{Prefix: prefix, Nth: n, Steps: steps}
}

// Step is one thing to do. The functions below make them.
type Step struct {
	Action action
	Text   string        `json:",omitempty"`
	Time   time.Duration `json:",omitempty"`
	Code   int           `json:",omitempty"`
	Steps  []Step        `json:",omitempty"`
}

type action int

const (
	usual action = iota
	say
	trickle
	trickleStderr
	sleep
	drain
	aside
	flood
	leaveDescendant
	hang
	exit
)

// Usual gives the answer that the rule has replaced.
func Usual() Step { return Step{Action: usual} }

// Say writes a line.
func Say(line string) Step { return Step{Action: say, Text: line} }

// Trickle writes text as it is, a byte at a time. That is not in the journal.
func Trickle(text string) Step { return Step{Action: trickle, Text: text} }

// TrickleStderr is like Trickle, for the error output.
func TrickleStderr(text string) Step { return Step{Action: trickleStderr, Text: text} }

// Sleep is busy for a time.
func Sleep(d time.Duration) Step { return Step{Action: sleep, Time: d} }

// Drain first answers other commands, until none has come for a time.
func Drain(d time.Duration) Step { return Step{Action: drain, Time: d} }

// Aside takes steps on another thread, while the engine goes on to its next command. Drain is not for there.
func Aside(steps ...Step) Step { return Step{Action: aside, Steps: steps} }

// Flood writes text again and again, without end.
func Flood(text string) Step { return Step{Action: flood, Text: text} }

// LeaveDescendant starts a process outside the engine's group, which holds the output open while it has a reader.
// It needs Linux.
func LeaveDescendant() Step { return Step{Action: leaveDescendant} }

// Hang stops reading and answering for good.
func Hang() Step { return Step{Action: hang} }

// Exit ends the process.
func Exit(code int) Step { return Step{Action: exit, Code: code} }
