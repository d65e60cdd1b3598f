//go:build cgo

package results

import (
	"database/sql/driver"
	"errors"
	"slices"

	"github.com/mattn/go-sqlite3"
)

func hasCode(err error, codes ...sqlite3.ErrNo) bool {
	cause, ok := errors.AsType[sqlite3.Error](err)
	return ok && slices.Contains(codes, cause.Code)
}

func isNotDatabase(err error) bool { return hasCode(err, sqlite3.ErrNotADB) }

func isDamaged(err error) bool { return hasCode(err, sqlite3.ErrCorrupt) }

func isBusy(err error) bool { return hasCode(err, sqlite3.ErrBusy, sqlite3.ErrLocked) }

// isUnwritable covers the file itself, and the journal that SQLite must make beside it.
func isUnwritable(err error) bool {
	return hasCode(err, sqlite3.ErrReadonly, sqlite3.ErrCantOpen, sqlite3.ErrPerm)
}

// isRecovering tells whether a guest came while a writer was setting up the log's index.
func isRecovering(err error) bool {
	cause, ok := errors.AsType[sqlite3.Error](err)
	return ok && cause.ExtendedCode == sqlite3.ErrReadonlyRecovery
}

// isOtherContent tells whether a query failed because the file is no database, or lacks our tables.
func isOtherContent(err error) bool { return hasCode(err, sqlite3.ErrNotADB, sqlite3.ErrError) }

// addFunction makes a pure Go function callable from a connection's SQL.
func addFunction(conn driver.Conn, name string, function any) error {
	return conn.(*sqlite3.SQLiteConn).RegisterFunc(name, function, true)
}

// copyPages copies a database in one transaction.
func copyPages(to, from driver.Conn) error {
	backup, err := to.(*sqlite3.SQLiteConn).Backup("main", from.(*sqlite3.SQLiteConn), "main")
	if err != nil {
		return err
	}
	done, err := backup.Step(-1)
	if err == nil && !done {
		err = errBusy
	}
	return errors.Join(err, backup.Finish())
}
