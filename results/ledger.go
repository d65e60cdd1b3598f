package results

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"arbiter/internal/base/filelock"
	"arbiter/internal/formats/pgnfile"
)

// Wanted says which stored run, if any, a claim should take up.
type Wanted struct {
	Run     Run  // stored as a new run if none is taken up
	AnySeed bool // take up the latest with the same identity, whatever its seed
	Fresh   bool // take up none
}

// Ledger is the sole right to add games to one run. The system withdraws it if its holder dies.
type Ledger struct {
	// Run is the run as it was when the ledger was opened.
	Run Run
	// Resumed tells whether the run was stored before.
	Resumed bool

	store *Store
	lock  *os.File
}

// Unrecorded is a ledger that keeps nothing.
func Unrecorded(run Run) *Ledger { return &Ledger{Run: run} }

// Claim takes up a stored run or begins a new one. It refuses a run that another process is playing.
func (s *Store) Claim(wanted Wanted) (*Ledger, error) {
	l := &Ledger{store: s, Run: wanted.Run}
	// The lock is taken inside the transaction, so that nobody sees a new run without it.
	err := s.write(func(tx *sql.Tx) error {
		if err := l.findOrInsertRun(tx, wanted); err != nil {
			return err
		}
		return l.acquire()
	})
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
	return l, nil
}

func (l *Ledger) findOrInsertRun(tx *sql.Tx, wanted Wanted) error {
	if wanted.Fresh {
		return insertRun(tx, &l.Run)
	}
	err := tx.QueryRow(`SELECT id FROM runs WHERE identity = ? AND (? OR seed = ?) ORDER BY id DESC`,
		l.Run.Identity, wanted.AnySeed, strconv.FormatUint(l.Run.Seed, 10)).Scan(&l.Run.ID)
	if errors.Is(err, sql.ErrNoRows) {
		return insertRun(tx, &l.Run)
	}
	l.Resumed = err == nil
	return err
}

// acquire takes the run's lock. A temporary database needs none.
func (l *Ledger) acquire() (err error) {
	const dyingHolder = 500 * time.Millisecond
	if l.store.path == "" {
		return nil
	}
	l.lock, err = filelock.Open(l.store.lockPath(l.Run.ID), os.O_RDWR|os.O_CREATE, dyingHolder)
	return err
}

func (s *Store) lockPath(run int64) string {
	path, err := filepath.EvalSymlinks(s.path)
	if err != nil {
		path = s.path
	}
	return fmt.Sprintf("%s-run%d.lock", path, run)
}

// Release gives the run up.
func (l *Ledger) Release() {
	if l.lock == nil {
		return
	}
	// Unix must remove the file while it is locked, and Windows can only afterwards. One that stays does no harm.
	removed := os.Remove(l.lock.Name()) == nil
	_ = l.lock.Close()
	if !removed {
		_ = os.Remove(l.lock.Name())
	}
	l.lock = nil
}

// settleStatus finds out whether a run that says it is running has been killed.
func (s *Store) settleStatus(run *Run) error {
	if run.Status != Running || s.path == "" || filelock.IsHeld(s.lockPath(run.ID)) {
		return nil
	}
	// It may have ended properly since it was read.
	err := s.db.QueryRow(`SELECT iif(status = ?, ?, status) FROM runs WHERE id = ?`,
		Running, Interrupted, run.ID).Scan(&run.Status)
	return s.failure("reading", err)
}

// Outcomes visits the run's stored games in schedule order.
func (l *Ledger) Outcomes(visit func(Outcome)) error {
	if l.store == nil {
		return nil
	}
	return l.store.outcomes(l.Run.ID, visit)
}

// MendPGN makes a file hold each of the run's stored games, whose numbers are given, exactly once.
func (l *Ledger) MendPGN(path string, numbers GameSet) (Mended, error) {
	lookup, err := l.store.db.Prepare(`SELECT pgn FROM game_texts WHERE run = ? AND number = ?`)
	if err != nil {
		return Mended{}, l.store.failure("reading", err)
	}
	defer lookup.Close()
	storedPGN := func(number int) (string, error) {
		var text string
		err := lookup.QueryRow(l.Run.ID, number).Scan(&text)
		return text, l.store.failure("reading", err)
	}
	return pgnfile.Mend(path, pgnfile.Stored{Key: l.Run.Key, Numbers: numbers, PGN: storedPGN})
}
