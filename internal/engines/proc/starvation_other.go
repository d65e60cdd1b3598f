//go:build !linux

package proc

// readThreads finds none, since the system does not tell.
func readThreads(int) (threads map[string]threadTimes, processors int) { return nil, 1 }
