// Package dbfiles knows the files that make up a database: it keeps outputs off them, and tells whether they can be written.
package dbfiles

import (
	"io"
	"os"
	"regexp"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/files"
)

// companion splits the name of a file that belongs to a database into the database's name and a suffix.
var companion = regexp.MustCompile(`(?is)^(.+)-(wal|shm|journal|env|queue|queue\.lock|import\.lock|run\d+\.lock)$`)

// CheckOutputs refuses an output that is the database or one of its files, whether or not that exists yet.
// The files beside any other database are refused too, since not every command is told of one.
// Empty paths are skipped.
func CheckOutputs(database string, outputs ...string) error {
	for _, path := range outputs {
		if path == "" {
			continue
		}
		if database != "" && files.Same(path, database) {
			return fail.Inputf("%s is the database itself; write to another file", path)
		}
		if owner := ownerOf(path, database); owner != "" {
			return fail.Inputf("%s is a part of the database %s; write to another file", path, owner)
		}
	}
	return nil
}

// Owns tells whether a path is the database or one of its files. It opens neither.
func Owns(database, path string) bool {
	parts := companion.FindStringSubmatch(files.Resolve(path))
	return files.Same(path, database) || parts != nil && files.Same(parts[1], database)
}

// ownerOf returns the database that a file belongs to, or nothing.
func ownerOf(path, database string) string {
	if database != "" && isLinkedTo(path, database) {
		return database
	}
	parts := companion.FindStringSubmatch(files.Resolve(path))
	switch {
	case parts == nil:
		return ""
	case database != "" && files.Same(parts[1], database):
		return database
	case IsSQLite(parts[1]):
		return parts[1]
	}
	return ""
}

// isLinkedTo finds what a name does not give away: a hard link, an open descriptor, or the target of a database's link.
func isLinkedTo(path, database string) bool {
	file := files.Resolve(database)
	for _, part := range []string{file + "-wal", file + "-shm", file + "-journal", database + "-env"} {
		if files.Same(path, part) {
			return true
		}
	}
	return false
}

// IsSQLite must not be asked of a database that we have open, since closing a file drops SQLite's locks on it.
func IsSQLite(path string) bool {
	const magic = "SQLite format 3\x00"
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	header := make([]byte, len(magic))
	_, err = io.ReadFull(file, header)
	return err == nil && string(header) == magic
}
