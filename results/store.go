// Package results is the SQLite store of runs, games and ratings, with the standings and exports that derive from it.
package results

import (
	"database/sql"
	"fmt"
	"os"

	"arbiter/internal/base/fail"
)

// Store is an open database. It is safe for concurrent use, and other processes may use the file too.
type Store struct {
	db      *sql.DB
	path    string // empty for a temporary database
	scratch string // the folder of the private copy that is read in place of the file, if there is one
}

// Close closes the database.
func (s *Store) Close() error {
	err := s.db.Close()
	if s.scratch != "" {
		_ = os.RemoveAll(s.scratch) // it is only a copy, in the system's temporary folder
	}
	return s.failure("closing", err)
}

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

// each calls visit for every row of a query. An error of visit comes back as it is.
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

// failure adds the step and the file to an error. Nil stays nil, and an error in the input already says enough.
func (s *Store) failure(step string, err error) error {
	if err == nil || fail.IsInput(err) {
		return err
	}
	return fmt.Errorf("%s the database %s: %w", step, s.path, err)
}
