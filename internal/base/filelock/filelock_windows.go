package filelock

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

// tryLock is false only if another holds the lock.
// Windows enforces its locks, so ours is on a byte far past any content.
func tryLock(file *os.File) bool {
	const flags = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	err := windows.LockFileEx(windows.Handle(file.Fd()), flags, 0, 1, 0, &windows.Overlapped{OffsetHigh: 1 << 30})
	return !errors.Is(err, windows.ERROR_LOCK_VIOLATION)
}
