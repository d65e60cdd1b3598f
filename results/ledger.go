package results

import (
	"database/sql"
	"fmt"
	"os"
	"sync"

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

	stopWatching func() // nil until Watch
	watching     sync.WaitGroup
}

// Unrecorded is a ledger that keeps nothing.
func Unrecorded(run Run) *Ledger { return &Ledger{Run: run} }

// acquire takes the run's lock, without waiting, and writes in it which file the run plays into.
// A temporary database needs none.
func (l *Ledger) acquire() (err error) {
	if l.store.path == "" {
		return nil
	}
	l.lock, err = filelock.Open(l.store.lockPath(l.Run.ID), os.O_RDWR|os.O_CREATE, 0)
	if err != nil {
		return err
	}
	if err := l.lock.Truncate(0); err != nil {
		return err
	}
	_, err = l.lock.WriteString(fileID(l.store.guard.opened.main))
	return err
}

func (s *Store) lockPath(run int64) string { return fmt.Sprintf("%s-run%d.lock", s.file, run) }

// Release gives the run up.
func (l *Ledger) Release() {
	if l.stopWatching != nil {
		l.stopWatching()
		l.watching.Wait()
	}
	if l.lock == nil {
		return
	}
	l.store.unfollow(l.Run.Key)
	filelock.Remove(l.lock)
	l.lock = nil
}

// settleStatus finds out whether a run that says it is running has been killed.
func (s *Store) settleStatus(run *Run) error {
	if run.Status != Running || s.path == "" || filelock.IsHeld(s.lockPath(run.ID)) {
		return nil
	}
	// It may have ended properly, or been deleted, since it was read.
	return s.read(func() error {
		return s.db.QueryRow(`SELECT coalesce((SELECT nullif(status, ?) FROM runs WHERE id = ?), ?)`,
			Running, run.ID, Interrupted).Scan(&run.Status)
	})
}

// Outcomes visits the run's stored games in schedule order.
func (l *Ledger) Outcomes(visit func(Outcome)) error {
	if l.source == nil {
		return nil
	}
	return l.source.outcomes(&l.Run, visit)
}

// MendPGN makes a file hold each of the run's stored games, whose numbers are given, exactly once.
func (l *Ledger) MendPGN(path string, numbers GameSet) (Mended, error) {
	lookup, err := l.store.db.Prepare(detailsQuery + ` WHERE run = ? AND number = ?`)
	if err != nil {
		return Mended{}, l.store.failure("reading", err)
	}
	defer lookup.Close()
	takenOver, err := l.store.takenOver(l.Run.ID)
	if err != nil {
		return Mended{}, err
	}
	stored := pgnfile.Stored{Key: l.Run.Key, Numbers: numbers, TakenOver: takenOver}
	stored.PGN = func(number int) (string, error) {
		text, _, err := l.soundPGN(lookup, number)
		return text, err
	}
	if hasRenamedEngine(&l.Run) {
		stored.Former = func(number int) ([]string, error) {
			text, players, err := l.soundPGN(lookup, number)
			return formerTexts(&l.Run, players, text), err
		}
	}
	return pgnfile.Mend(path, stored)
}

// soundPGN refuses a damaged game, which would take the place of the good one in the file.
func (l *Ledger) soundPGN(lookup *sql.Stmt, number int) (text string, players [2]int, err error) {
	rows, err := lookup.Query(l.Run.ID, number)
	if err != nil {
		return "", players, l.store.failure("reading", err)
	}
	defer rows.Close()
	g := storedGame{damage: "its moves are missing"}
	if rows.Next() {
		g = new(outcomeScanner).scanWithDetails(rows)
	}
	if err := rows.Err(); err != nil {
		return "", players, l.store.failure("reading", err)
	}
	newInspector(&l.Run).inspect(&g)
	if g.damage != "" {
		return "", players, l.store.damaged(&l.Run, number, g.damage)
	}
	return g.details.pgn, g.Players, nil
}
