package main

import (
	"arbiter/results"
)

// waitAloud opens a store for a command that a signal simply ends.
func waitAloud() results.Waiting {
	return results.Waiting{Say: say}
}

// waitUntilInterrupted opens a store for a run. Even the first Ctrl-C ends a wait, since no game can be stored.
func (i *interrupts) waitUntilInterrupted(say func(string)) results.Waiting {
	return results.Waiting{Say: say, Interrupted: i.interrupted}
}
