package results_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"arbiter/internal/rules/game"
	"arbiter/internal/testkit"
	"arbiter/results"
)

// rescuedIn opens the file that an error says the games were saved in.
func rescuedIn(t *testing.T, err error) *results.Store {
	t.Helper()
	if err == nil {
		t.Fatal("the loss went unnoticed")
	}
	name := regexp.MustCompile(`saved in (\S+);`).FindStringSubmatch(err.Error())
	if name == nil {
		t.Fatalf("nothing was saved: %v", err)
	}
	return openWith(t, results.OpenExisting, name[1])
}

func TestALostDatabaseStopsTheRunAndIsRescued(t *testing.T) {
	remove := func(suffixes ...string) func(*testing.T, string) {
		return func(t *testing.T, path string) {
			for _, suffix := range suffixes {
				check(t, os.Remove(path+suffix))
			}
		}
	}
	for name, c := range map[string]struct {
		lose  func(t *testing.T, path string)
		whole string // the file beside it that must have the games too
	}{
		"deleted":        {remove("", "-wal", "-shm"), ""},
		"main deleted":   {remove(""), ""},
		"log deleted":    {remove("-wal"), "test.db"},
		"index deleted":  {remove("-shm"), "test.db"},
		"folder deleted": {func(t *testing.T, path string) { check(t, os.RemoveAll(filepath.Dir(path))) }, ""},
		"moved":          {func(t *testing.T, path string) { check(t, os.Rename(path, path+".old")) }, "test.db.old"},
	} {
		t.Run(name, func(t *testing.T) {
			path := newPath(t)
			store := open(t, path)
			w := begin(t, store, match("m"))
			check(t, w.commit(played(1, game.Draw), played(2, game.WhiteWins)))
			c.lose(t, path)

			rescued := rescuedIn(t, w.commit(played(3, game.Draw)))
			equal(t, "rescued games", len(records(t, rescued, "m")), 2)
			w.Release()
			check(t, store.Close())
			equal(t, "games on resuming", begin(t, rescued, match("m")).Run.Games, 2)
			if c.whole != "" {
				whole := open(t, filepath.Join(filepath.Dir(path), c.whole))
				equal(t, "games in "+c.whole, len(records(t, whole, "m")), 2)
			}
		})
	}
}

func TestALossAfterTheLastCommitIsReportedOnClosing(t *testing.T) {
	path := newPath(t)
	store := open(t, path)
	w := begin(t, store, match("m"))
	check(t, w.commit(played(1, game.Draw)))
	w.Release()
	check(t, os.Remove(path))
	equal(t, "rescued games", len(records(t, rescuedIn(t, store.Close()), "m")), 1)
}

func TestAFileThatTakesTheNameIsLeftAlone(t *testing.T) {
	other := func(t *testing.T, _ *results.Store) string { return version1(t) }
	ownBackup := func(t *testing.T, store *results.Store) string {
		path := newPath(t)
		check(t, store.Backup(path))
		return path
	}
	copyOver := func(from, to string) error { return os.WriteFile(to, []byte(testkit.Read(t, from)), 0o644) }
	for name, c := range map[string]struct {
		source func(*testing.T, *results.Store) string
		put    func(from, to string) error
	}{
		"moved in":             {other, os.Rename},
		"copied over":          {other, copyOver},
		"a backup moved in":    {ownBackup, os.Rename},
		"a backup copied over": {ownBackup, copyOver},
	} {
		t.Run(name, func(t *testing.T) {
			path := newPath(t)
			store := open(t, path)
			w := begin(t, store, match("m"))
			source := c.source(t, store)
			content := testkit.Read(t, source)
			check(t, w.commit(played(1, game.Draw)))
			check(t, c.put(source, path))

			lost := make(chan error, 1)
			w.Watch(func(err error) { lost <- err })
			if err := <-lost; !strings.Contains(err.Error(), "while in use") {
				t.Errorf("got %v", err)
			}
			w.Release()
			check(t, store.Close())
			equal(t, "untouched", testkit.Read(t, path) == content, true)
			equal(t, "files that shadow it", regexp.MustCompile(`db-(wal|shm)`).FindString(filesBeside(t, path)), "")
		})
	}
}

func TestAReaderWaitsUntilTheFormerRunsLogIsGone(t *testing.T) {
	path := newPath(t)
	w := begin(t, open(t, path), match("m"))
	check(t, os.Rename(version1(t), path))
	waiting := results.Waiting{Say: func(string) { w.Watch(func(error) {}) }}
	checkBackfilled(t, openWith(t, waiting.OpenExisting, path))
}

func TestAnImportUnderWayIsUnseenAndHoldsNoLock(t *testing.T) {
	const games = 2500 // more than a batch
	path := newPath(t)
	store := open(t, path)
	large := testkit.Write(t, t.TempDir(), "large.pgn", stampedGames(games))
	stalling := filepath.Join(t.TempDir(), "stalling.pgn")
	check(t, syscall.Mkfifo(stalling, 0o600))
	failed := make(chan error)
	go func() {
		_, err := store.Import("both", large, stalling)
		failed <- err
	}()
	pipe, err := os.OpenFile(stalling, os.O_WRONLY, 0) // returns when the import has come to it
	check(t, err)

	equal(t, "some games are stored", query(t, path, "SELECT count(*) > 0 FROM outcomes"), "1")
	equal(t, "runs and games seen", query(t, path, "SELECT count(*) + (SELECT count(*) FROM games) FROM runs"), "0")
	asIfKilled := newPath(t)
	check(t, store.Backup(asIfKilled))
	check(t, begin(t, open(t, path), match("m")).commit(played(1, game.Draw)))

	check(t, pipe.Close())
	refused(t, <-failed, "stalling.pgn")
	const rows = "SELECT (SELECT count(*) FROM outcomes) || ' ' || (SELECT count(*) FROM imported)"
	equal(t, "games and hashes after the failure", query(t, path, rows), "1 0")

	equal(t, "problems after a kill", verify(t, asIfKilled).Problems, []results.Problem{})
	got, err := open(t, asIfKilled).Import("again", large)
	check(t, err)
	equal(t, "the import after a kill", got, results.Imported{Run: 1, Games: games})
	equal(t, "its games and hashes", query(t, asIfKilled, rows), "2500 2501")
	equal(t, "its problems", verify(t, asIfKilled).Problems, []results.Problem{})
}
