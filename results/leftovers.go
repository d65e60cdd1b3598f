package results

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// clearWay makes sure that we can write to a database and to the files beside it. Another program that read it as
// another user, or while it was read-only, leaves a log and an index that we cannot.
func (s *Store) clearWay() error {
	if err := checkWritable(s.file); err != nil {
		return explainf("cannot write the database %s: %w; make it writable, or choose another --db", s.path, err)
	}
	found := lookAt(s.file)
	for _, suffix := range []string{logSuffix, indexSuffix} {
		path := s.file + suffix
		if !errors.Is(checkWritable(path), fs.ErrPermission) {
			continue
		}
		if found.main != nil && os.Chmod(path, found.main.Mode().Perm()) == nil && checkWritable(path) == nil {
			continue
		}
		name := filepath.Base(path)
		switch {
		case isLocked(s.file + indexSuffix):
			return explainf("cannot write the database %s: a program of another user has it open, and owns %s; "+
				"end that program and try again", s.path, name)
		case suffix == logSuffix && found.log != nil && found.log.Size() > 0:
			return explainf("cannot write the database %s: %s belongs to another user and may hold games, so do not "+
				"delete it; give it the database's owner with chown, or go on in a copy made by arbiter backup",
				s.path, name)
		case os.Remove(path) != nil:
			return explainf("cannot write the database %s: another user's reader left %s, which holds no games; "+
				"have that user delete it, or go on in a copy made by arbiter backup", s.path, name)
		}
	}
	return nil
}
