//go:build unix

package filelock

import (
	"errors"
	"os"
	"syscall"
)

// tryLock is false only if another holds the lock. A file system without locks is used without them.
func tryLock(file *os.File) bool {
	return !errors.Is(syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB), syscall.EWOULDBLOCK)
}
