package results

import (
	"context"
	"database/sql/driver"
	"errors"
	"os"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/files"
)

// Open opens a database for writing, creates it if need be, and brings it to the current format.
func Open(path string) (*Store, error) { return Waiting{}.Open(path) }

// OpenExisting opens a database in order to read it. Reading changes no file and makes none, whatever the format.
func OpenExisting(path string) (*Store, error) { return Waiting{}.OpenExisting(path) }

// OpenTemporary opens a private database that vanishes when it is closed.
func OpenTemporary() (*Store, error) {
	db := connector(func() (driver.Conn, error) { return connectTo("file:?_sync=OFF") }).pool()
	db.SetMaxOpenConns(1) // each connection would have a database of its own
	s := &Store{db: db, writer: db}
	if err := s.migrate(0); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Open is the function Open, for a store that waits in this way.
func (w Waiting) Open(path string) (*Store, error) {
	s := &Store{path: path, file: files.Resolve(path), waiting: w}
	if stat(path) != nil {
		// A reader looks first, since closing a writer would fold the log into a file that may not be ours.
		probe, _, err := w.openReader(path)
		if err == nil {
			err = probe.Close()
		}
		if fail.IsInput(err) || errors.As(err, new(explained)) && !isUnwritable(err) {
			return nil, err
		}
	}
	if err := s.clearWay(); err != nil {
		return nil, err
	}
	if err := s.openWriter(); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// OpenExisting is the function OpenExisting, for a store that waits in this way.
func (w Waiting) OpenExisting(path string) (*Store, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, fail.Inputf("cannot read the database %s: %w; play a run first, or name another file with --db",
			path, fail.Cause(err))
	}
	s, version, err := w.openReader(path)
	if err == nil && version == 0 {
		err = fail.Inputf("%s holds no runs; play one first, or name another file with --db", path)
		return nil, errors.Join(err, s.Close())
	}
	return s, err
}

// openReader opens a file of ours, or an empty one, and returns the version of its format.
func (w Waiting) openReader(path string) (s *Store, version int, err error) {
	if err := checkFile(path); err != nil {
		return nil, 0, err
	}
	s = &Store{path: path, file: files.Resolve(path), waiting: w, readOnly: true}
	if err := s.awaitFormerRun(); err != nil {
		return nil, 0, err
	}
	s.db = connector(s.connectReader).pool()
	s.db.SetMaxIdleConns(0)
	err = s.read(func() (err error) {
		version, err = versionOf(s.db, path)
		return explainRefusal(path, err)
	})
	if err != nil {
		return nil, 0, errors.Join(err, s.Close())
	}
	return s, version, nil
}

func (s *Store) openWriter() error {
	var first os.FileInfo // the file that the first connection found
	s.db = connector(func() (driver.Conn, error) {
		if first == nil {
			return connect(s.file, create)
		}
		if !os.SameFile(first, stat(s.file)) { // our log does not belong to whatever is there now
			return nil, errors.New("it was deleted, moved or replaced")
		}
		return connect(s.file, readWrite)
	}).pool()
	var version int
	err := s.patiently(anotherWriter, lockPatience, func() (err error) {
		version, err = s.enterWAL()
		return explainRefusal(s.path, err)
	})
	if err != nil {
		return s.failure("opening", err)
	}
	s.guard = &guard{opened: lookAt(s.file)}
	first = s.guard.opened.main
	if version < currentVersion() {
		return s.migrate(version)
	}
	return nil
}

// enterWAL connects the writer in the mode that lets readers work meanwhile. It returns the file's version.
func (s *Store) enterWAL() (version int, err error) {
	if s.writer == nil {
		conn, err := s.db.Conn(context.Background())
		if err != nil {
			return 0, err
		}
		s.writer = conn
	}
	if _, err := versionOf(s.writer, s.path); err != nil {
		return 0, err
	}
	if err := s.exec("PRAGMA journal_mode = WAL"); err != nil {
		return 0, err
	}
	return versionOf(s.writer, s.path) // this first read in the new mode opens the log
}

// checkFile refuses what SQLite would misread or explain badly.
func checkFile(path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil // SQLite creates it, or says why it cannot
	case info.IsDir():
		return fail.Inputf("%s is a folder; give --db the name of a file", path)
	case info.Mode().IsRegular() && info.Size() == 1:
		return notOurs(path) // SQLite would take a single byte for an empty database
	}
	return nil
}

func explainRefusal(path string, err error) error {
	switch {
	case isNotDatabase(err):
		return notOurs(path)
	case isDamaged(err):
		return fail.Inputf("%s is damaged (%w) and was left untouched; restore it or choose another --db", path, err)
	}
	return err
}
