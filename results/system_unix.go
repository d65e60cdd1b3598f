//go:build unix

package results

import (
	"os"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

const locklessVFS = "unix-none"

// isOwner tells whether the files that SQLite makes for us beside a database will serve its owner too.
// They get the database's mode, and root hands them over.
func isOwner(database os.FileInfo) bool {
	return database != nil && database.Mode()&0o200 != 0 && (os.Geteuid() == 0 || isMine(database))
}

func isMine(file os.FileInfo) bool { return int(file.Sys().(*syscall.Stat_t).Uid) == os.Geteuid() }

// checkWritable does not open the file, since closing it would drop every lock that SQLite holds on it for us.
func checkWritable(path string) error { return unix.Access(path, unix.W_OK) }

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

// fileID tells a file from another that takes its name.
func fileID(file os.FileInfo) string { return strconv.FormatUint(file.Sys().(*syscall.Stat_t).Ino, 10) }
