// Package dispatch is where the scheduler meets whatever plays its games on other machines.
package dispatch

import (
	"context"

	"arbiter/arena"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/placement"
	"arbiter/internal/tournament/spec"
)

// Work is a run that is ready to be played.
type Work struct {
	Tournament *spec.Tournament
	Key        string // tells the run from all others
	Arena      *arena.Arena
	Seating    placement.Plan // of this machine
	// Next returns the next encounter, and waits if that depends on results. It returns nil after the last.
	Next func(context.Context) ([]game.Fixture, error)
	// Deliver has an encounter's games stored together. Each encounter must be delivered at most once.
	Deliver func([]*game.Record)
	// Drain, once closed, asks that no more games start.
	Drain <-chan struct{}
}
