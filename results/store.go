// Package results is the SQLite store of runs, games and ratings, with the standings and exports that derive from it.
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

	_ "github.com/mattn/go-sqlite3" // the driver

	"arbiter/internal/base/fail"
)

// lockPatience is how long we wait for another writer, which may be importing a large file.
const lockPatience = 5 * time.Minute

// Store is an open database. It is safe for concurrent use, and other processes may use the file too.
type Store struct {
	db   *sql.DB
	path string
}

// Open opens a database for writing, creates it if need be, and brings it to the current format.
func Open(path string) (*Store, error) {
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return nil, fail.Inputf("cannot create %s: its folder: %w; create that or choose another --db", path, fail.Cause(err))
	}
	s, version, err := connect(path, "mode=rwc")
	if err != nil {
		return nil, err
	}
	if version < len(migrations()) {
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

// OpenExisting opens a database in order to read it. It creates nothing.
func OpenExisting(path string) (*Store, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, fail.Inputf("cannot read the database %s: %w; play a run first, or name another file with --db", path, fail.Cause(err))
	}
	s, version, err := connect(path, "mode=rw")
	if err != nil && !fail.IsInput(err) && !hasJournal(path) {
		// In a folder that we cannot write to, SQLite cannot make the files that it shares with writers.
		s, version, err = connect(path, "mode=ro&immutable=1")
	}
	switch {
	case err != nil:
		return nil, err
	case version == 0:
		err = fail.Inputf("%s holds no runs; play one first, or name another file with --db", path)
	case version < len(migrations()):
		err = s.migrate()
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
	return s, s.migrate()
}

func hasJournal(path string) bool {
	_, err := os.Stat(path + "-wal")
	return !errors.Is(err, fs.ErrNotExist)
}

func connect(path, mode string) (*Store, int, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, 0, fail.Inputf("%s is a folder; give --db the name of a file", path)
	} else if err == nil && info.Mode().IsRegular() && info.Size() == 1 {
		return nil, 0, notOurs(path) // SQLite would take a single byte for an empty database
	}
	if hasJournal(path) && !strings.HasPrefix(mode, "mode=ro") {
		// Closing a writable connection would fold the journal into a file that may not be ours.
		if probe, _, err := connect(path, "mode=ro"); err == nil {
			_ = probe.Close() // it only read
		} else if fail.IsInput(err) {
			return nil, 0, err
		}
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, 0, err
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"),
		RawQuery: fmt.Sprintf("%s&_sync=FULL&_txlock=immediate&_busy_timeout=%d", mode, lockPatience.Milliseconds())}
	db, err := sql.Open("sqlite3", address.String())
	if err != nil {
		return nil, 0, err
	}
	version, err := versionOf(db, path)
	switch {
	case err == nil:
		return &Store{db: db, path: path}, version, nil
	case strings.Contains(err.Error(), "not a database"):
		err = notOurs(path)
	case strings.Contains(err.Error(), "malformed"):
		err = fail.Inputf("%s is damaged (%w) and was left untouched; restore it or choose another --db", path, err)
	case !fail.IsInput(err):
		err = fmt.Errorf("opening %s: %w", path, err)
	}
	return nil, 0, errors.Join(err, db.Close())
}

// useWAL lets readers work during a run. SQLite does not wait for the lock that the switch needs, so we do.
func (s *Store) useWAL() error {
	for deadline := time.Now().Add(10 * time.Second); ; time.Sleep(10 * time.Millisecond) {
		_, err := s.db.Exec("PRAGMA journal_mode = WAL")
		if err == nil || !strings.Contains(err.Error(), "locked") || time.Now().After(deadline) {
			return s.failure("writing", err)
		}
	}
}

// Close closes the database.
func (s *Store) Close() error { return s.failure("closing", s.db.Close()) }

// write runs a transaction.
func (s *Store) write(change func(*sql.Tx) error) error {
	tx, err := s.db.Begin()
	if err != nil {
		return s.failure("writing", err)
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	if err := change(tx); err != nil {
		return s.failure("writing", err)
	}
	return s.failure("writing", tx.Commit())
}

func (s *Store) failure(step string, err error) error {
	if err == nil || fail.IsInput(err) {
		return err
	}
	return fmt.Errorf("%s the database %s: %w", step, s.path, err)
}

// each calls visit for every row of a query.
func (s *Store) each(visit func(*sql.Rows) error, query string, args ...any) error {
	rows, err := s.db.Query(query, args...)
	if err != nil {
		return s.failure("reading", err)
	}
	defer rows.Close()
	for rows.Next() {
		if err := visit(rows); err != nil {
			return err
		}
	}
	return s.failure("reading", rows.Err())
}
