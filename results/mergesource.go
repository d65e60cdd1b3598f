package results

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"arbiter/internal/base/fail"
)

// attachCopyOf makes a private copy of all that is committed to a database, and attaches it as "other".
// The caller holds the lock on imports.
func (s *Store) attachCopyOf(path string) (source *Store, dispose func(), err error) {
	folder := s.file + "-import"
	if s.path == "" {
		folder, err = os.MkdirTemp("", "arbiter-import-")
	} else {
		err = os.MkdirAll(folder, 0o700)
	}
	if err != nil {
		return nil, nil, err
	}
	source, err = s.waiting.openCopy(path, filepath.Join(folder, copyName))
	if err != nil {
		return nil, nil, errors.Join(err, removeCopy(folder))
	}
	dispose = func() {
		// Only the copy is at stake, and the next import removes what is left of it.
		_ = s.execAlone("DETACH other")
		_ = source.Close()
		_ = removeCopy(folder)
	}
	err = s.read(func() error { return s.execAlone("ATTACH ? AS other", source.file) })
	if err != nil {
		dispose()
		return nil, nil, err
	}
	return source, dispose, nil
}

const copyName = "arbiter-import.tmp"

// removeStaleCopy removes that of a killed import. The caller holds the lock on imports.
func (s *Store) removeStaleCopy() error {
	if s.path == "" {
		return nil
	}
	return removeCopy(s.file + "-import")
}

// removeCopy leaves anything else that a folder of that name may hold.
func removeCopy(folder string) error {
	if info := stat(folder); info == nil || !info.IsDir() {
		return nil
	}
	for _, suffix := range []string{logSuffix, indexSuffix, "-journal", ""} {
		if err := os.Remove(filepath.Join(folder, copyName+suffix)); err != nil && !errors.Is(err, os.ErrNotExist) {
			return err
		}
	}
	_ = os.Remove(folder)
	return nil
}

// openCopy copies a database, and brings the copy to the current format.
func (w Waiting) openCopy(path, copyPath string) (*Store, error) {
	original, err := w.OpenExisting(path)
	if err != nil {
		return nil, err
	}
	defer original.Close()
	if err := os.WriteFile(copyPath, nil, 0o600); err != nil {
		return nil, err
	}
	if err := original.copyInto(copyPath); err != nil {
		return nil, fmt.Errorf("copying %s to %s: %w", path, filepath.Dir(copyPath), err)
	}
	source, err := Open(copyPath)
	if isDamaged(err) {
		return nil, damagedSource(path, fail.Cause(err).Error())
	}
	return source, err
}

func damagedSource(path, damage string) error {
	return fail.Inputf("%s is damaged (%s); arbiter verify --db %[1]s lists all that is", path, damage)
}

// checkSource is Verify, except that runs which are here already are read, and not replayed.
func (m *merger) checkSource() error {
	found, err := Waiting{}.examine(m.source.path, func(source *Store, v *Verification, run Run) error {
		if k, err := m.kinOf(run); err == nil && k.same != nil {
			return source.readRun(v, run)
		}
		return source.verifyRun(v, run)
	})
	if err != nil {
		return err
	}
	if !found.Sound {
		return damagedSource(m.path, found.firstProblem())
	}
	return nil
}

// execAlone is exec for a caller who does not hold the mutex.
func (s *Store) execAlone(statement string, args ...any) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.exec(statement, args...)
}

// ask reads one row from both databases. It keeps no other process from writing.
func (m *merger) ask(query string, args []any, into ...any) error {
	s := m.store
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.read(func() error { return s.writer.QueryRowContext(context.Background(), query, args...).Scan(into...) })
}
