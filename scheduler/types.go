package scheduler

import (
	"arbiter/internal/pool"
	"arbiter/internal/tournament/progress"
)

type (
	// Observer follows a run. Its methods may be called from several goroutines, and should return promptly.
	Observer = progress.Observer
	// Silent is an Observer that ignores everything. Embed it to follow only some events.
	Silent = progress.Silent
	// Outline is a run that is about to be played.
	Outline = progress.Outline
	// Work is a run on its way to a pool of slots. It is opaque.
	Work = pool.Work
)
