package results

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// copyReaders is how many queries can read a private copy at once.
const copyReaders = 8

// switchToCopy makes the store read a migrated copy of its file, as that is now. Writing to the store then fails.
func (s *Store) switchToCopy() error {
	db, err := s.migratedCopy()
	if err != nil {
		return fmt.Errorf("%s has an earlier format and cannot be written, so it is read from a copy in %s: %w",
			s.path, os.TempDir(), err)
	}
	original := s.db
	s.db = db
	// The connections keep the copy alive, and a process that is killed leaves nothing behind.
	// Windows refuses while they are open, so Close tries again.
	_ = os.RemoveAll(s.scratch)
	return s.failure("closing", original.Close())
}

func (s *Store) migratedCopy() (db *sql.DB, err error) {
	s.scratch, err = os.MkdirTemp("", "arbiter-copy-")
	if err != nil {
		return nil, err
	}
	path := filepath.Join(s.scratch, "copy.db")
	if _, err := s.db.Exec(`VACUUM INTO ?`, path); err != nil {
		return nil, err
	}
	writable, _, err := connect(path, readWrite)
	if err != nil {
		return nil, err
	}
	err = writable.migrate()
	if err := errors.Join(err, writable.Close()); err != nil {
		return nil, err
	}
	db, err = openFile(path, immutable)
	if err != nil {
		return nil, err
	}
	if err := connectAll(db, copyReaders); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// connectAll opens all the connections that the pool will ever have, so that it needs the file's name no more.
func connectAll(db *sql.DB, count int) error {
	db.SetMaxOpenConns(count)
	db.SetMaxIdleConns(count)
	for range count {
		connection, err := db.Conn(context.Background())
		if err != nil {
			return err
		}
		defer connection.Close() // held until the end, or the pool would hand the same one out again
	}
	return nil
}
