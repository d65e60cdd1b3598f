package results

import (
	"database/sql"
	"errors"
	"math"
	"os"
	"time"

	"arbiter/internal/base/filelock"
)

// An import stores its games in many short transactions, under an id that no run has yet. Nobody sees them until
// the last transaction adds the run. Meanwhile the id is in unfinished_imports, so that the next import can remove
// what a killed one left. Imports take turns, so any id that one finds there is such a one's.

// lockImports waits for our turn, for however long the other import takes. A temporary database needs no file.
func (s *Store) lockImports() (unlock func(), err error) {
	s.importing.Lock()
	if s.path == "" {
		return s.importing.Unlock, nil
	}
	var lock *os.File
	err = s.patiently("another import", math.MaxInt64, func() (err error) {
		lock, err = filelock.Open(s.file+"-import.lock", os.O_RDONLY|os.O_CREATE, 0)
		if errors.Is(err, filelock.ErrHeld) {
			return errBusy
		}
		return err
	})
	if err != nil {
		s.importing.Unlock()
		return nil, s.failure("writing", err)
	}
	return func() {
		filelock.Remove(lock)
		s.importing.Unlock()
	}, nil
}

// reserveRun takes the next id of a run for an unfinished import.
func reserveRun(tx *sql.Tx) (int64, error) {
	placeholder := Run{}
	if err := insertRun(tx, &placeholder); err != nil {
		return 0, err
	}
	if _, err := tx.Exec(`DELETE FROM runs WHERE id = ?`, placeholder.ID); err != nil {
		return 0, err
	}
	_, err := tx.Exec(`INSERT INTO unfinished_imports VALUES (?)`, placeholder.ID)
	return placeholder.ID, err
}

// discardUnfinished removes all that unfinished imports stored. The caller holds the lock on imports.
func (s *Store) discardUnfinished() error {
	if err := errors.Join(s.removeStaleCopy(), s.finishDeletions()); err != nil {
		return err
	}
	ids, err := collect(s, scanValue[int64], `SELECT run FROM unfinished_imports`)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if err := s.discard(id); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) discard(run int64) error {
	if err := s.purge(run); err != nil {
		return err
	}
	return s.write(func(tx *sql.Tx) error {
		// The id is free again, unless a later one has been given out.
		if _, err := tx.Exec(`UPDATE sqlite_sequence SET seq = seq - 1 WHERE name = 'runs' AND seq = ?`, run); err != nil {
			return err
		}
		_, err := tx.Exec(`DELETE FROM unfinished_imports WHERE run = ?`, run)
		return err
	})
}

// discardFingerprints searches outside the write lock, since no index leads from a run to them.
func (s *Store) discardFingerprints(run int64) error {
	const query = `SELECT fingerprint FROM imported WHERE fingerprint > ? AND run = ? ORDER BY fingerprint LIMIT ?`
	after := []byte{0}
	for {
		found, err := collect(s, scanValue[[]byte], query, after, run, importBatchGames)
		if err != nil || len(found) == 0 {
			return err
		}
		after = found[len(found)-1]
		err = s.writeAndYield(func(tx *sql.Tx) error {
			_, err := tx.Exec(`DELETE FROM imported WHERE fingerprint BETWEEN ? AND ? AND run = ?`, found[0], after, run)
			return err
		})
		if err != nil {
			return err
		}
	}
}

// writeAndYield is one of many writes in a row.
func (s *Store) writeAndYield(change func(*sql.Tx) error) error {
	defer time.Sleep(othersTurn)
	return s.write(change)
}
