//go:build cgo

package results

import (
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
	return hasCode(err, sqlite3.ErrReadonly, sqlite3.ErrCantOpen, sqlite3.ErrPerm, sqlite3.ErrFull)
}
