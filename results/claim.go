package results

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"time"

	"arbiter/internal/base/filelock"
	"arbiter/internal/tournament/identity"
)

// Wanted says which stored run, if any, a claim should take up.
type Wanted struct {
	Run     Run  // stored as a new run if none is taken up; with an ID, no other than that is taken up
	AnySeed bool // take up the latest with the same identity, whatever its seed
	Fresh   bool // take up none
}

// Claim takes up a stored run or begins a new one. It refuses a run that another process is playing.
// A run that is taken up gets the wanted anchors, folders and config, and any wanted builds and conditions.
// A new one keeps the wanted key, unless that is empty or another run has it.
func (s *Store) Claim(wanted Wanted) (*Ledger, error) {
	const dyingHolder = 500 * time.Millisecond
	s, err := s.writable()
	if err != nil {
		return nil, err
	}
	l, err := s.tryClaim(wanted)
	// We wait between transactions, so as not to keep other writers waiting too.
	for deadline := time.Now().Add(dyingHolder); errors.Is(err, filelock.ErrHeld) && time.Now().Before(deadline); {
		time.Sleep(4 * retryPause)
		l, err = s.tryClaim(wanted)
	}
	if errors.Is(err, filelock.ErrHeld) {
		return nil, fmt.Errorf("run %d (%s) is already running in another process on %s; "+
			"wait for it, or use --fresh for a run of its own", l.Run.ID, l.Run.Name, s.path)
	}
	if err == nil && l.Resumed {
		l.Run, err = s.Find(strconv.FormatInt(l.Run.ID, 10))
	}
	if err != nil {
		l.Release()
		return nil, err
	}
	s.follow(l.Run.Key)
	return l, nil
}

// tryClaim returns a ledger even with an error.
func (s *Store) tryClaim(wanted Wanted) (*Ledger, error) {
	l := &Ledger{store: s, source: s, Run: wanted.Run}
	// The lock is taken inside the transaction, so that nobody sees a new run without it.
	return l, s.write(func(tx *sql.Tx) error {
		id, err := findResumable(tx, wanted)
		if err != nil {
			return err
		}
		l.Resumed = id != 0
		l.Run.ID = id
		if l.Resumed {
			err = updateSetup(tx, &l.Run)
		} else {
			err = insertRun(tx, &l.Run)
		}
		if err != nil {
			return err
		}
		return l.acquire()
	})
}

// Preview is what Claim would return, except that it changes and locks nothing, and the ledger keeps nothing.
func (s *Store) Preview(wanted Wanted) (*Ledger, error) {
	var id int64
	err := s.read(func() (err error) {
		id, err = findResumable(s.db, wanted)
		return err
	})
	if err != nil || id == 0 {
		return Unrecorded(wanted.Run), err
	}
	run, err := s.Find(strconv.FormatInt(id, 10))
	return &Ledger{source: s, Run: run, Resumed: true}, err
}

// rowSource is a database or a transaction.
type rowSource interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

// findResumable returns the latest run that the wanted one goes on with, or 0.
func findResumable(db rowSource, wanted Wanted) (int64, error) {
	if wanted.Fresh {
		return 0, nil
	}
	alike, err := runsAlike(db, wanted)
	if err != nil {
		return 0, err
	}
	for _, run := range alike {
		run.Engines, err = engineDirs(db, run.ID)
		if err != nil {
			return 0, err
		}
		if len(identity.Differences(&run, &wanted.Run)) == 0 {
			return run.ID, nil
		}
	}
	return 0, nil
}

// runsAlike lists those with the wanted seed and settings, latest first. They hold only what is compared.
func runsAlike(db rowSource, wanted Wanted) (alike []Run, err error) {
	rows, err := db.Query(`SELECT id, identity, settings, folder FROM runs
		WHERE (identity = ?1 OR name = ?2) AND (?3 OR seed = ?4) AND ?5 IN (0, id) ORDER BY id DESC`,
		wanted.Run.Identity, wanted.Run.Name, wanted.AnySeed, strconv.FormatUint(wanted.Run.Seed, 10), wanted.Run.ID)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var run Run
		var settings []byte
		if err := rows.Scan(&run.ID, &run.Identity, &settings, &run.Folder); err != nil {
			return nil, err
		}
		if run.Identity == wanted.Run.Identity {
			run.Settings = wanted.Run.Settings
			alike = append(alike, run)
			continue
		}
		// The digest covers the anchors too, so a run with another may still be the same.
		readable := json.Unmarshal(settings, &run.Settings) == nil && len(run.Settings) > 0
		if readable && len(identity.SettingDifferences(run.Settings, &wanted.Run)) == 0 {
			alike = append(alike, run)
		}
	}
	return alike, rows.Err()
}

func engineDirs(db rowSource, run int64) (engines []Engine, err error) {
	rows, err := db.Query(`SELECT name, dir FROM engines WHERE run = ?`, run)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var e Engine
		if err := rows.Scan(&e.Name, &e.Dir); err != nil {
			return nil, err
		}
		engines = append(engines, e)
	}
	return engines, rows.Err()
}

// updateSetup stores what may change from one start of a run to the next.
func updateSetup(tx *sql.Tx, r *Run) error {
	if err := saveTested(tx, r); err != nil {
		return err
	}
	if r.Settings == nil {
		return nil // the claim knows the run only by its identity
	}
	settings, err := json.Marshal(r.Settings)
	if err != nil {
		return err
	}
	_, err = tx.Exec(`UPDATE runs SET identity = ?, settings = ?, config = ?, folder = ? WHERE id = ?`,
		r.Identity, string(settings), r.Config, r.Folder, r.ID)
	if err != nil {
		return err
	}
	for player, e := range r.Engines {
		_, err := tx.Exec(`UPDATE engines SET anchor = ?, dir = ? WHERE run = ? AND player = ?`, e.Anchor, e.Dir, r.ID, player)
		if err != nil {
			return err
		}
	}
	return nil
}
