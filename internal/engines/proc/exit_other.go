//go:build !linux

package proc

// awaitExit leaves the waiting to the system call that reaps the child.
func awaitExit(int) {}

func handlesPerProcess() int { return 0 }
