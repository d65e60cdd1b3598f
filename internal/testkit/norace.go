//go:build !race

package testkit

// Race tells whether the race detector is on. It slows pure computation tenfold, so large cases shrink under it.
const Race = false
