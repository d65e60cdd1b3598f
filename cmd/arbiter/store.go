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
	interrupted := func() bool {
		select {
		case <-i.now.Done():
			return true
		case <-i.drain:
			return true
		default:
			return false
		}
	}
	return results.Waiting{Say: say, Interrupted: interrupted}
}
