package results

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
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
	return l, s.write(func(tx *sql.Tx) (err error) {
		l.Run, err = findResumable(tx, wanted)
		if err != nil {
			return err
		}
		l.Resumed = l.Run.ID != 0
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
	var run Run
	err := s.read(func() (err error) {
		run, err = findResumable(s.db, wanted)
		return err
	})
	if err != nil || run.ID == 0 {
		return Unrecorded(wanted.Run), err
	}
	run, err = s.byID(run.ID)
	return &Ledger{source: s, Run: run, Resumed: true}, err
}

// rowSource is a database or a transaction.
type rowSource interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

// findResumable returns the wanted run with the id and the names of the latest one that it goes on with.
// The id is 0 if there is none.
func findResumable(db rowSource, wanted Wanted) (Run, error) {
	none := wanted.Run
	none.ID = 0
	if wanted.Fresh {
		return none, nil
	}
	namesakes, err := runsNamedAlike(db, wanted)
	if err != nil {
		return none, err
	}
	for _, stored := range namesakes {
		stored.Engines, err = enginesToCompare(db, stored.ID)
		if err != nil {
			return none, err
		}
		run := identity.AsStored(&stored, wanted.Run)
		// The digest covers the anchors too, so a run with another may still be the same.
		if stored.Identity == run.Identity {
			stored.Settings = run.Settings
		} else if len(stored.Settings) == 0 {
			continue
		}
		if len(identity.Differences(&stored, &run)) == 0 {
			run.ID = stored.ID
			return run, nil
		}
	}
	return none, nil
}

// runsNamedAlike lists those with the wanted seed that have or had the wanted name, latest first.
// They hold only what is compared.
func runsNamedAlike(db rowSource, wanted Wanted) (alike []Run, err error) {
	const query = `SELECT id, name, former_names, identity, settings, folder FROM runs
		WHERE (identity = ?1 OR name = ?2 OR former_names <> 'null') AND (?3 OR seed = ?4) AND ?5 IN (0, id)
		ORDER BY id DESC`
	w := &wanted.Run
	err = eachRow(db, func(rows *sql.Rows) error {
		var run Run
		var settings, former []byte
		if err := rows.Scan(&run.ID, &run.Name, &former, &run.Identity, &settings, &run.Folder); err != nil {
			return err
		}
		_ = json.Unmarshal(former, &run.FormerNames) // damage to one run must not keep others from playing
		if json.Unmarshal(settings, &run.Settings) != nil {
			run.Settings = nil
		}
		if run.Identity == w.Identity || run.Name == w.Name || slices.Contains(run.FormerNames, w.Name) {
			alike = append(alike, run)
		}
		return nil
	}, query, w.Identity, w.Name, wanted.AnySeed, strconv.FormatUint(w.Seed, 10), w.ID)
	return alike, err
}

func enginesToCompare(db rowSource, run int64) (engines []Engine, err error) {
	err = eachRow(db, func(rows *sql.Rows) error {
		var e Engine
		err := rows.Scan(&e.Name, &e.Dir, (*nameList)(&e.FormerNames))
		engines = append(engines, e)
		return err
	}, `SELECT name, dir, former_names FROM engines WHERE run = ? ORDER BY player`, run)
	return engines, err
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
