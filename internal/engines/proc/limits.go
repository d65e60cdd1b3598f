package proc

import (
	"errors"
	"fmt"
	"runtime"
	"syscall"
)

// StartingAtOnce is how many processes to start at a time, so that a wide run meets its handshake deadlines.
func StartingAtOnce() int { return max(2, runtime.GOMAXPROCS(0)) }

// FilesPerProcess is how many descriptors we hold for each running process.
func FilesPerProcess() int {
	const pipeEnds = 3
	return pipeEnds + handlesPerProcess()
}

// IsOutOfFiles tells whether an error means that no more files can be opened.
func IsOutOfFiles(err error) bool {
	return errors.Is(err, syscall.EMFILE) || errors.Is(err, syscall.ENFILE)
}

// ExplainOutOfFiles replaces such an error, whichever file or engine it befell, by one with the remedy.
// Any other stays as it is.
func ExplainOutOfFiles(err error) error {
	if !IsOutOfFiles(err) {
		return err
	}
	_, limit := OpenFiles()
	return fmt.Errorf("too many open files: Arbiter itself ran out, with a limit of %d; "+
		"raise that with ulimit -n, or lower concurrency", limit)
}
