package results

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/mattn/go-sqlite3"
)

// access is how a file is opened, as the parameters of SQLite's URI.
// SQLite itself waits for a lock only briefly, if at all; Store.patiently does the rest.
type access string

const (
	create    access = "mode=rwc&_busy_timeout=50"
	readWrite access = "mode=rw&_busy_timeout=50"
	readOnly  access = "mode=ro&_busy_timeout=0"
	// asGuest uses the log and its index as they are, and writes to neither.
	asGuest access = readOnly + "&readonly_shm=1"
	// withoutIndex reads a log that has lost its index, as in a copy, and keeps an index of its own in memory.
	withoutIndex access = readOnly + "&_locking_mode=EXCLUSIVE&vfs=" + locklessVFS
	// immutable reads the main file alone, and takes no locks.
	immutable access = readOnly + "&immutable=1"
)

// settings apply to every connection. A plain sync on macOS leaves the data in the drive's cache.
// The limit shrinks a log that has grown behind another program's long read.
const settings = `PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON; PRAGMA journal_size_limit = 16777216`

// connect opens one connection to a file with an absolute path.
func connect(file string, mode access) (driver.Conn, error) {
	address := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(file), "/"),
		RawQuery: string(mode) + "&_sync=FULL&_txlock=immediate",
	}
	return connectTo(address.String())
}

func connectTo(address string) (driver.Conn, error) {
	conn, err := new(sqlite3.SQLiteDriver).Open(address)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(execOn(conn, settings), addLegacyFunctions(conn)); err != nil {
		_ = conn.Close() // nothing was written
		return nil, err
	}
	return conn, nil
}

func execOn(conn driver.Conn, statements string) error {
	_, err := conn.(driver.ExecerContext).ExecContext(context.Background(), statements, nil)
	return err
}

// connector makes the connections of a pool.
type connector func() (driver.Conn, error)

func (c connector) Connect(context.Context) (driver.Conn, error) { return c() }

func (connector) Driver() driver.Driver { return new(sqlite3.SQLiteDriver) }

func (c connector) pool() *sql.DB { return sql.OpenDB(c) }
