//go:build unix

package results

import (
	"os"
	"strconv"
	"syscall"
)

const locklessVFS = "unix-none"

// isOwner tells whether the files that SQLite makes for us beside a database will serve its owner too.
// They get the database's mode, and root hands them over.
func isOwner(database os.FileInfo) bool {
	return database != nil && database.Mode()&0o200 != 0 && (os.Geteuid() == 0 || isMine(database))
}

func isMine(file os.FileInfo) bool { return int(file.Sys().(*syscall.Stat_t).Uid) == os.Geteuid() }

// fileID tells a file from another that takes its name.
func fileID(file os.FileInfo) string { return strconv.FormatUint(file.Sys().(*syscall.Stat_t).Ino, 10) }
