package results

import (
	"database/sql"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/filelock"
	"arbiter/internal/base/text"
)

// One short transaction takes a run out of the table of runs, and so hides all its games. They are then removed in
// batches. Meanwhile its id is in unfinished_deletions, so that the next deletion or import finishes after a kill.

// Deletable returns the runs that some ids or names stand for, if all of them can be deleted now. It refuses a name
// that several runs have. The runs may be damaged, so they hold only their ID, Key, Name, Format and Games.
func (s *Store) Deletable(references ...string) ([]Run, error) {
	var all []Run
	for _, reference := range references {
		run, err := s.onlyRun(reference)
		if err != nil {
			return nil, err
		}
		if err := s.read(func() error { return s.checkDeletable(s.db, run) }); err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(all, func(other Run) bool { return other.ID == run.ID }) {
			all = append(all, run)
		}
	}
	return all, nil
}

func (s *Store) onlyRun(reference string) (Run, error) {
	const query = `SELECT id, key, name, format, CAST(games AS INTEGER) FROM runs WHERE CAST(id AS TEXT) = ?1
		OR name = ?1 AND NOT EXISTS (SELECT 1 FROM runs WHERE CAST(id AS TEXT) = ?1) ORDER BY id`
	found, err := collect(s, func(rows *sql.Rows) (r Run, err error) {
		err = rows.Scan(&r.ID, &r.Key, &r.Name, &r.Format, &r.Games)
		return r, err
	}, query, reference)
	switch {
	case err != nil:
		return Run{}, err
	case len(found) == 0:
		return Run{}, s.noSuchRun(reference)
	case len(found) == 1:
		return found[0], nil
	}
	var ids []string
	for _, run := range found {
		ids = append(ids, strconv.FormatInt(run.ID, 10))
	}
	return Run{}, fail.Inputf("%d runs are named %q, so nothing was deleted; give the ids of those that are to go: %s",
		len(found), reference, strings.Join(ids, " "))
}

// jobsOfRun is SQL for the jobs that have played the run with the id ?1 and the key ?2, in any of their stages.
const jobsOfRun = `(jobs.run IS ?1 OR json_valid(pinned) AND EXISTS (
	SELECT 1 FROM json_each(pinned, '$.stages') WHERE instr(?2, value ->> 'key') = 1))`

func (s *Store) checkDeletable(db rowSource, run Run) error {
	if err := s.checkAtRest(run); err != nil {
		return err
	}
	return eachRow(db, func(rows *sql.Rows) error {
		job, err := scanValue[int64](rows)
		if err != nil {
			return err
		}
		return fail.Inputf("job %d is not finished, and needs %s; let it finish, "+
			"or end it with arbiter queue cancel %[1]d",
			job, title(run))
	}, `SELECT id FROM jobs WHERE status NOT IN ('finished', 'cancelled') AND `+jobsOfRun, run.ID, run.Key)
}

// checkAtRest refuses a run in play. A run is claimed inside a transaction, so inside another the answer holds.
func (s *Store) checkAtRest(run Run) error {
	if s.path != "" && filelock.IsHeld(s.lockPath(run.ID)) {
		return fail.Inputf("%s is being played; wait for it to end, or stop it first", title(run))
	}
	return nil
}

func title(run Run) string { return fmt.Sprintf("run %d (%s)", run.ID, text.Clean(run.Name)) }

// Delete removes runs with all that belongs to them: all or nothing. Their ids are not given out again.
// It refuses a run in play, and one that an unfinished job needs. Other runs can play meanwhile; imports wait.
func (s *Store) Delete(doomed ...Run) error {
	s, err := s.writable()
	if err != nil {
		return err
	}
	unlock, err := s.lockImports() // an import would leave out games that we are about to remove
	if err != nil {
		return err
	}
	defer unlock()
	err = s.write(func(tx *sql.Tx) error {
		for _, run := range doomed {
			if err := s.hide(tx, run); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	if err := s.finishDeletions(); err != nil {
		return fmt.Errorf("%w; the runs are gone all the same, and the next delete or import frees their space", err)
	}
	return nil
}

// hide removes all of a run that a reader can reach.
func (s *Store) hide(tx *sql.Tx, run Run) error {
	if err := checkStillStored(tx, run); err != nil {
		return err
	}
	if err := s.checkDeletable(tx, run); err != nil {
		return err
	}
	const releaseJobs = `UPDATE jobs SET run = nullif(run, ?1), verdict = iif(run = ?1, NULL, verdict),
		result = 'null', note = format('Run %d was deleted.', ?1) WHERE ` + jobsOfRun
	if _, err := tx.Exec(releaseJobs, run.ID, run.Key); err != nil {
		return err
	}
	if err := deleteDescription(tx, run.ID); err != nil {
		return err
	}
	return execAll(tx, []string{`DELETE FROM runs WHERE id = ?`, `INSERT INTO unfinished_deletions VALUES (?)`}, run.ID)
}

func checkStillStored(tx *sql.Tx, run Run) error {
	var stored bool
	err := tx.QueryRow(`SELECT count(*) FROM runs WHERE id = ? AND key = ?`, run.ID, run.Key).Scan(&stored)
	if err == nil && !stored {
		return fail.Inputf("%s is no longer stored; arbiter list shows what is", title(run))
	}
	return err
}

// execAll runs statements that take the same arguments.
func execAll(tx *sql.Tx, statements []string, args ...any) error {
	for _, statement := range statements {
		if _, err := tx.Exec(statement, args...); err != nil {
			return err
		}
	}
	return nil
}

// finishDeletions removes the games of all deleted runs. The caller holds the lock on imports.
func (s *Store) finishDeletions() error {
	ids, err := collect(s, scanValue[int64], `SELECT run FROM unfinished_deletions`)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if s.path != "" {
			_ = os.Remove(s.lockPath(id)) // only a killed run leaves one, and it does no harm
		}
		if err := s.purge(id); err != nil {
			return err
		}
		err := s.write(func(tx *sql.Tx) error {
			_, err := tx.Exec(`DELETE FROM unfinished_deletions WHERE run = ?`, id)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
