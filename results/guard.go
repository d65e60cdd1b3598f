package results

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"arbiter/internal/base/filelock"
)

// watchEvery is how often a run looks whether its database is still there.
const watchEvery = 100 * time.Millisecond

// guard notices when a writer's files are deleted, moved or replaced. SQLite does not, and would go on
// committing to files that nobody can open.
type guard struct {
	opened  fileSet
	witness witness
	loss    error // what became of the database; once set, it stays
	// mustStayOpen is set where closing would fold our log into content that is no longer ours.
	mustStayOpen bool
}

// witness notices that other content was copied into the main file, which leaves it the same file. Checkpoints
// change it too, but they never take a run in play out of it, or lower the number of games that it has had.
type witness struct {
	key   string      // of the run; empty if there is none
	seen  os.FileInfo // the main file when it last had the run; nil until it has
	games int         // how many the run had there, with those that were set aside since
}

// checkFiles returns the loss of the database, if it is lost. The first to find that out saves what can be saved.
// The caller holds the mutex, and no transaction.
func (s *Store) checkFiles() error {
	g := s.guard
	if g == nil {
		return nil
	}
	if g.loss != nil {
		return g.loss
	}
	now := lookAt(s.file)
	switch {
	case now.main == nil:
		g.loss = s.giveUp("was deleted or moved")
	case !os.SameFile(now.main, g.opened.main):
		g.loss = s.giveUp("was replaced by another file")
	case s.isOverwritten(now.main):
		g.mustStayOpen = true
		g.loss = s.giveUp("was overwritten")
	case g.opened.log != nil && !os.SameFile(now.log, g.opened.log):
		g.mustStayOpen = now.log != nil && now.log.Size() > 0 // another writer has begun a log of its own
		g.loss = s.giveUp("lost its " + logSuffix + " file, which is part of it,")
	case g.opened.index != nil && !os.SameFile(now.index, g.opened.index):
		g.loss = s.giveUp("lost its " + indexSuffix + " file, which keeps writers apart,")
	}
	return g.loss
}

// giveUp saves the games, and takes our files from under the database's names, where they would shadow
// and then corrupt whatever file is put there.
func (s *Store) giveUp(what string) error {
	g := s.guard
	now := lookAt(s.file)
	inPlace := os.SameFile(now.main, g.opened.main) && !g.mustStayOpen
	if !g.mustStayOpen {
		s.checkpoint() // completes the main file, wherever that is now
	}
	if !inPlace && os.SameFile(now.log, g.opened.log) {
		_ = os.Remove(s.file + logSuffix) // someone else may be quicker
	}
	if !os.SameFile(stat(s.file+logSuffix), g.opened.log) && os.SameFile(now.index, g.opened.index) {
		_ = os.Remove(s.file + indexSuffix)
	}
	rescued, err := s.rescue()
	if err != nil {
		return explainf("the database %s %s while in use, and its games could not be saved: %w; restore a backup",
			s.path, what, err)
	}
	if g.mustStayOpen {
		return explainf("the database %s %s while in use. What could still be read of it is saved in %s; "+
			"check that with arbiter verify, and name it with --db", s.path, what, rescued)
	}
	return explainf("the database %s %s while in use. Its games are saved in %s; name that with --db",
		s.path, what, rescued)
}

// rescue copies the database from the files that are still open, to a new file as near to the old as it can.
func (s *Store) rescue() (path string, err error) {
	folder := filepath.Dir(s.file)
	stem := strings.TrimSuffix(filepath.Base(s.file), filepath.Ext(s.file))
	for _, place := range []string{folder, filepath.Dir(folder), os.TempDir()} {
		path, err = s.copyToNewFile(place, stem+"-rescued-*.db", func(path string) error {
			return s.exec("VACUUM INTO ?", path)
		})
		if err == nil {
			return path, nil
		}
	}
	return "", err
}

// follow makes a run in play the witness.
func (s *Store) follow(key string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.guard != nil && s.guard.loss == nil {
		s.guard.witness = witness{key: key}
		s.checkpoint() // so that the main file has the run
		s.contradictsWitness(stat(s.file))
	}
}

func (s *Store) unfollow(key string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.guard != nil && s.guard.witness.key == key {
		s.guard.witness = witness{}
	}
}

func (s *Store) isOverwritten(main os.FileInfo) bool {
	w := &s.guard.witness
	if w.key == "" || unchanged(w.seen, main) || !s.contradictsWitness(main) {
		return false
	}
	time.Sleep(2 * watchEvery) // another writer may be halfway through a checkpoint
	return s.contradictsWitness(stat(s.file))
}

// contradictsWitness reads the main file without its log. If that is in order, it is what later ones are held to.
func (s *Store) contradictsWitness(main os.FileInfo) bool {
	w := &s.guard.witness
	if main == nil {
		return false
	}
	db := connector(func() (driver.Conn, error) { return connect(s.file, immutable) }).pool()
	defer db.Close()
	var games, schema, ourSchema int
	const query = `SELECT games + ` + removedGames + `, schema_version FROM runs, pragma_schema_version WHERE key = ?`
	err := db.QueryRow(query, w.key).Scan(&games, &schema)
	if err == nil {
		// A backup has a later schema version than its source, and its pages are in another order.
		err = s.writer.QueryRowContext(context.Background(), `PRAGMA schema_version`).Scan(&ourSchema)
	}
	switch {
	case err == nil && games >= w.games && schema <= ourSchema:
		w.seen = main
		w.games = games
		return false
	case w.seen == nil:
		return false
	}
	return err == nil || errors.Is(err, sql.ErrNoRows) || isOtherContent(err) || main.Size() < w.seen.Size()
}

// Watch calls lost, from a goroutine of its own, as soon as the database is deleted, moved or replaced.
// Without it that comes to light only at the next commit. It ends with Release.
func (l *Ledger) Watch(lost func(error)) {
	if l.store == nil || l.stopWatching != nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	l.stopWatching = cancel
	l.watching.Go(func() {
		if err := l.store.awaitLoss(ctx); err != nil {
			lost(err)
		}
	})
}

func (s *Store) awaitLoss(ctx context.Context) error {
	ticker := time.NewTicker(watchEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
		}
		s.mutex.Lock()
		err := s.checkFiles()
		s.mutex.Unlock()
		if err != nil {
			return err
		}
	}
}

// awaitFormerRun waits while the log beside a file belongs to a run that plays into the file that was there before.
// That run removes it as soon as it notices. Its lock file says which file it plays into.
func (s *Store) awaitFormerRun() error {
	const holder = "a run that plays into the file which had that name before"
	return s.patiently(holder, lockPatience, func() error {
		found := lookAt(s.file)
		if found.main == nil || found.log == nil {
			return nil
		}
		entries, _ := os.ReadDir(filepath.Dir(s.file)) // no list, no locks
		for _, entry := range entries {
			path := filepath.Join(filepath.Dir(s.file), entry.Name())
			if !strings.HasPrefix(path, s.file+"-run") || !strings.HasSuffix(path, ".lock") {
				continue
			}
			id, _ := os.ReadFile(path) // one that cannot be read says nothing
			if len(id) > 0 && string(id) != fileID(found.main) && filelock.IsHeld(path) {
				return errBusy
			}
		}
		return nil
	})
}
