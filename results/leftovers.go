package results

import (
	"os"

	"arbiter/internal/base/dbfiles"
	"arbiter/internal/base/fail"
	"arbiter/internal/base/files"
)

// clearWay makes sure that we can write to a database and to the files beside it.
func (s *Store) clearWay() error {
	if err := dbfiles.CheckWritable(s.path); err != nil {
		return explained{err}
	}
	for _, path := range dbfiles.Leftovers(s.path) {
		if os.Chmod(path, s.mode()) == nil && files.MayWrite(path) == nil {
			continue
		}
		// A log with anything in it may hold games, whoever owns it.
		if log := stat(path); path == s.file+logSuffix && log != nil && log.Size() > 0 {
			return explainf("cannot write the database %s: %s is read-only and may hold games, so do not delete it; "+
				"make it writable, or go on in a copy made by arbiter backup", s.path, path)
		}
		if err := os.Remove(path); err != nil {
			return explainf("cannot write the database %s: removing %s, which holds no games: %w",
				s.path, path, fail.Cause(err))
		}
	}
	return nil
}
