package filelock

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

type lockKind uint32

const (
	exclusive lockKind = windows.LOCKFILE_EXCLUSIVE_LOCK
	shared    lockKind = 0
)

// tryLock is false only if another holds the lock.
// Windows enforces its locks, so ours is on a byte far past any content.
func tryLock(file *os.File, kind lockKind) bool {
	flags := uint32(kind) | windows.LOCKFILE_FAIL_IMMEDIATELY
	err := windows.LockFileEx(windows.Handle(file.Fd()), flags, 0, 1, 0, &windows.Overlapped{OffsetHigh: 1 << 30})
	return !errors.Is(err, windows.ERROR_LOCK_VIOLATION)
}
