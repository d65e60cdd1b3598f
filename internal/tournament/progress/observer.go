// Package progress is what an observer learns of a run while it is played: its outline, its games and its pace.
package progress

import (
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/standings"
)

// Observer follows a run. Its methods may be called from several goroutines, and should return promptly.
type Observer interface {
	// Begin comes once, before the first game.
	Begin(Outline)
	// Committed brings games that are now safely stored, and the standings with them. Neither may be changed.
	// A voided attempt comes too, and is no part of the standings.
	Committed([]*game.Record, *standings.Summary)
	// Warn brings something that the user should know.
	Warn(message string)
	// Note brings news that needs no action.
	Note(message string)
}

// Silent ignores everything. Embed it to follow only some events.
type Silent struct{}

// Begin does nothing.
func (Silent) Begin(Outline) {}

// Committed does nothing.
func (Silent) Committed([]*game.Record, *standings.Summary) {}

// Warn does nothing.
func (Silent) Warn(string) {}

// Note does nothing.
func (Silent) Note(string) {}

// All tells several observers everything.
type All []Observer

// Begin tells each.
func (all All) Begin(outline Outline) {
	for _, o := range all {
		o.Begin(outline)
	}
}

// Committed tells each.
func (all All) Committed(records []*game.Record, summary *standings.Summary) {
	for _, o := range all {
		o.Committed(records, summary)
	}
}

// Warn tells each.
func (all All) Warn(message string) {
	for _, o := range all {
		o.Warn(message)
	}
}

// Note tells each.
func (all All) Note(message string) {
	for _, o := range all {
		o.Note(message)
	}
}
