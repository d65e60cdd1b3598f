package results

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"arbiter/internal/base/fail"
)

const (
	// lockPatience is how long we wait for another writer, which may be importing a large file.
	lockPatience = 5 * time.Minute
	// walPatience is how long we try to switch a file to WAL mode.
	walPatience = 10 * time.Second
)

// access is how a file is opened, as the parameters of SQLite's URI.
type access string

const (
	create    access = "mode=rwc"
	readWrite access = "mode=rw"
	readOnly  access = "mode=ro"
	immutable access = "mode=ro&immutable=1" // takes no locks, and makes no files beside the database
)

// Open opens a database for writing, creates it if need be, and brings it to the current format.
func Open(path string) (*Store, error) {
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return nil, fail.Inputf("cannot create %s: its folder: %w; create that or choose another --db",
			path, fail.Cause(err))
	}
	s, version, err := connectWritable(path, create)
	if err != nil {
		return nil, err
	}
	if version < currentVersion() {
		err = s.migrate()
	}
	if err == nil {
		err = s.useWAL()
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// OpenExisting opens a database in order to read it, and never creates one. One of an earlier format is brought
// to the current one; if it cannot be written, a private copy is.
func OpenExisting(path string) (*Store, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, fail.Inputf("cannot read the database %s: %w; play a run first, or name another file with --db",
			path, fail.Cause(err))
	}
	s, version, err := connectWritable(path, readWrite)
	if err != nil && !fail.IsInput(err) && !hasJournal(path) {
		// In a folder that we cannot write to, SQLite cannot make the files that it shares with writers.
		s, version, err = connect(path, immutable)
	}
	if err != nil {
		return nil, err
	}
	switch {
	case version == 0:
		err = fail.Inputf("%s holds no runs; play one first, or name another file with --db", path)
	case version < currentVersion():
		err = s.migrate()
		if isUnwritable(err) {
			err = s.switchToCopy()
		}
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// OpenTemporary opens a private database that vanishes when it is closed.
func OpenTemporary() (*Store, error) {
	db, err := sql.Open("sqlite3", "file:?_sync=OFF")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1) // each connection would have a database of its own
	s := &Store{db: db}
	if err := s.migrate(); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func hasJournal(path string) bool {
	_, err := os.Stat(path + "-wal")
	return !errors.Is(err, fs.ErrNotExist)
}

// connectWritable first looks at a file that has a journal without the right to write,
// since closing a writable connection would fold the journal into a file that may not be ours.
func connectWritable(path string, mode access) (*Store, int, error) {
	if hasJournal(path) {
		probe, _, err := connect(path, readOnly)
		if fail.IsInput(err) {
			return nil, 0, err
		}
		if err == nil {
			_ = probe.Close() // it only read
		}
	}
	return connect(path, mode)
}

// connect opens a file of ours, or an empty one, and returns the version of its format.
func connect(path string, mode access) (*Store, int, error) {
	if err := checkFile(path); err != nil {
		return nil, 0, err
	}
	db, err := openFile(path, mode)
	if err != nil {
		return nil, 0, err
	}
	version, err := versionOf(db, path)
	if err != nil {
		return nil, 0, errors.Join(explainRefusal(path, err), db.Close())
	}
	return &Store{db: db, path: path}, version, nil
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

func openFile(path string, mode access) (*sql.DB, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	address := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"),
		RawQuery: fmt.Sprintf("%s&_sync=FULL&_txlock=immediate&_busy_timeout=%d", mode, lockPatience.Milliseconds()),
	}
	return sql.Open("sqlite3", address.String())
}

func explainRefusal(path string, err error) error {
	switch {
	case fail.IsInput(err):
		return err
	case isNotDatabase(err):
		return notOurs(path)
	case isDamaged(err):
		return fail.Inputf("%s is damaged (%w) and was left untouched; restore it or choose another --db", path, err)
	}
	return fmt.Errorf("opening %s: %w", path, err)
}

// useWAL lets readers work during a run. SQLite does not wait for the lock that the switch needs, so we do.
func (s *Store) useWAL() error {
	deadline := time.Now().Add(walPatience)
	for {
		_, err := s.db.Exec("PRAGMA journal_mode = WAL")
		if !isBusy(err) || time.Now().After(deadline) {
			return s.failure("writing", err)
		}
		time.Sleep(10 * time.Millisecond)
	}
}
