//go:build unix

package proc

import (
	"math"
	"os"
	"syscall"
)

// OpenFiles tells how many descriptors this process has, and how many it may have; 0 where that is not known.
// Go has already raised the limit as far as the system lets it.
func OpenFiles() (open, limit int) {
	var allowed syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_NOFILE, &allowed) == nil {
		limit = int(min(allowed.Cur, math.MaxInt32))
	}
	entries, _ := os.ReadDir("/dev/fd")
	return max(0, len(entries)-1), limit // one is the folder's own
}
