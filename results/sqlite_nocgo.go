//go:build !cgo

package results

// Without cgo the driver has no error codes, and refuses to open anything. The rest of Arbiter still builds.
import _ "github.com/mattn/go-sqlite3"

func isNotDatabase(error) bool { return false }

func isDamaged(error) bool { return false }

func isBusy(error) bool { return false }

func isUnwritable(error) bool { return false }
