//go:build unix

package files

import "golang.org/x/sys/unix"

// MayWrite does not open the file, since closing it would drop every lock that SQLite holds on it for us.
func MayWrite(path string) error { return unix.Access(path, unix.W_OK) }
