//go:build unix

package dbfiles

import (
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

func isMine(file os.FileInfo) bool { return int(file.Sys().(*syscall.Stat_t).Uid) == os.Geteuid() }

// isLocked tells whether SQLite uses a file in another process. Ask only of a file that we cannot write to.
func isLocked(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	lock := unix.Flock_t{Type: unix.F_WRLCK}
	return unix.FcntlFlock(file.Fd(), unix.F_GETLK, &lock) == nil && lock.Type != unix.F_UNLCK
}
