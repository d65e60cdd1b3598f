//go:build unix

package filelock

import (
	"errors"
	"os"
	"syscall"
)

type lockKind int

const (
	exclusive lockKind = syscall.LOCK_EX
	shared    lockKind = syscall.LOCK_SH
)

// tryLock is false only if another holds the lock. A file system without locks is used without them.
func tryLock(file *os.File, kind lockKind) bool {
	return !errors.Is(syscall.Flock(int(file.Fd()), int(kind)|syscall.LOCK_NB), syscall.EWOULDBLOCK)
}
