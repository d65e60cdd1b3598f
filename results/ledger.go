package results

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"arbiter/internal/base/filelock"
	"arbiter/internal/formats/pgnfile"
)

// Ledger is the sole right to add games to one run. The system withdraws it if its holder dies.
type Ledger struct {
	// Run is the run as it was when the ledger was opened.
	Run Run
	// Resumed tells whether the run was stored before.
	Resumed bool

	store  *Store // gets its games; nil if it keeps nothing
	source *Store // has its earlier games; may be nil
	lock   *os.File
}

// Unrecorded is a ledger that keeps nothing.
func Unrecorded(run Run) *Ledger { return &Ledger{Run: run} }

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
	if l.source == nil {
		return nil
	}
	return l.source.outcomes(l.Run.ID, visit)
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
