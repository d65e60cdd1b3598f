package results_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"arbiter/internal/rules/game"
	"arbiter/internal/testkit"
	"arbiter/results"
)

// version1 is a copy of the database that the first release wrote.
func version1(t *testing.T) string {
	return testkit.Write(t, t.TempDir(), "old.db", testkit.Read(t, testkit.Case("release/arbiter.db")))
}

// checkBackfilled wants everything that version 2 works out from that database.
func checkBackfilled(t *testing.T, store *results.Store) {
	t.Helper()
	all, err := store.Runs()
	check(t, err)
	anchors := map[string]float64{}
	for _, run := range all {
		for player, elo := range run.Anchors() {
			anchors[run.Name+" "+run.Engines[player].Name] = elo
		}
		equal(t, "games of "+run.Name, len(records(t, store, run.Name)), run.Games)
	}
	equal(t, "anchors", anchors, map[string]float64{"anchor birch.v1.2": 2150.5, "anchor-cut birch.v1.2": 2150.5})
	equal(t, "an import's variants", variants(t, store, "mixed"), mixedVariants)
	equal(t, "a played run's", variants(t, store, "infinite"), strings.TrimSpace(strings.Repeat("infinite ", 8)))
}

func TestVersion1IsBackfilled(t *testing.T) {
	path := version1(t)
	games := query(t, path, "SELECT count(*) FROM games")
	checkBackfilled(t, open(t, path))
	equal(t, "version", query(t, path, "PRAGMA user_version"), currentFormat)
	equal(t, "games with a variant", query(t, path, "SELECT count(variant) FROM games"), games)
}

func TestReadingVersion1ChangesNothingAndFollowsAnUpgrade(t *testing.T) {
	path := version1(t)
	before := testkit.Read(t, path)
	reader := openWith(t, results.OpenExisting, path)
	checkBackfilled(t, reader)
	equal(t, "untouched", testkit.Read(t, path) == before, true)
	equal(t, "files", filesBeside(t, path), "old.db")

	record := played(1, game.Draw)
	record.Variant = "standard"
	record.Moves[0].Nodes = 7
	check(t, begin(t, open(t, path), match("later")).commit(record))
	equal(t, "a later game", records(t, reader, "later"), []*game.Record{record})
}

func TestAnOldImportIsChess960ByItsCastlingRightsAlone(t *testing.T) {
	path := version1(t)
	execute(t, path, `UPDATE game_texts SET pgn = replace(pgn, '[Variant "Chess960"]', '[Site "?"]')`)
	equal(t, "variants", variants(t, open(t, path), "mixed"), mixedVariants)
}

func TestAMigratedRunTakesGamesWithNodeCounts(t *testing.T) {
	store := open(t, version1(t))
	w := begin(t, store, find(t, store, "match-cut"))
	record := played(12, game.Draw)
	record.Moves[0].Nodes = 7
	check(t, w.commit(record))
	all := records(t, store, "match-cut")
	equal(t, "games", len(all), 6)
	equal(t, "moves", all[len(all)-1].Moves, record.Moves)
}

func TestADamagedRunDoesNotStopTheMigration(t *testing.T) {
	path := version1(t)
	execute(t, path, `UPDATE runs SET settings = '{' WHERE name = 'anchor-cut'; UPDATE game_texts SET pgn = '['`)
	run := find(t, open(t, path), "anchor")
	equal(t, "anchors", len(run.Anchors()), 1)
}

func TestAFailedMigrationChangesNothing(t *testing.T) {
	path := version1(t)
	execute(t, path, `CREATE TRIGGER refuse BEFORE UPDATE ON outcomes BEGIN SELECT raise(ABORT, 'the last step'); END`)
	const state = `SELECT group_concat(sql) || (SELECT user_version FROM pragma_user_version) FROM sqlite_schema`
	before := query(t, path, state)
	if _, err := results.Open(path); err == nil || !strings.Contains(err.Error(), "the last step") {
		t.Fatalf("got %v, want the trigger's error", err)
	}
	equal(t, "schema and version", query(t, path, state), before)

	execute(t, path, "DROP TRIGGER refuse")
	checkBackfilled(t, open(t, path))
}

func TestSeveralMayMigrateAtOnce(t *testing.T) {
	path := version1(t)
	var opening sync.WaitGroup
	for range 8 {
		opening.Go(func() {
			store, err := results.Open(path)
			if err == nil {
				err = store.Close()
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	opening.Wait()
	checkBackfilled(t, open(t, path))
}

func TestVersion1ThatCannotBeWrittenIsRead(t *testing.T) {
	chmod := func(t *testing.T, path string) {
		if os.Geteuid() <= 0 {
			t.Skip("permissions bind neither root nor Windows")
		}
		check(t, os.Chmod(path, 0o555))
		t.Cleanup(func() { check(t, os.Chmod(path, 0o755)) })
	}
	for name, protect := range map[string]func(t *testing.T, path string){
		"file":   chmod,
		"folder": func(t *testing.T, path string) { chmod(t, filepath.Dir(path)) },
		"header": func(t *testing.T, path string) {
			const writeVersion = 18 // above 2, this byte makes SQLite treat the file as read-only, even for root
			content := []byte(testkit.Read(t, path))
			content[writeVersion] = 3
			check(t, os.WriteFile(path, content, 0o644))
		},
	} {
		t.Run(name, func(t *testing.T) {
			path := version1(t)
			protect(t, path)
			before := testkit.Read(t, path)
			scratch := t.TempDir()
			t.Setenv("TMPDIR", scratch)

			store := openWith(t, results.OpenExisting, path)
			checkBackfilled(t, store)
			check(t, store.Records(find(t, store, "match"), 1, 1, func(*game.Record) error {
				_, err := store.Find("mixed") // needs a second connection
				return err
			}))
			if _, err := store.Claim(results.Wanted{Run: match("m")}); err == nil {
				t.Error("a file that cannot be written took a run")
			}
			equal(t, "untouched", testkit.Read(t, path) == before, true)
			left, err := os.ReadDir(scratch)
			check(t, err)
			if len(left) > 0 && runtime.GOOS != "windows" {
				t.Errorf("a kill would leave %v behind", left)
			}
		})
	}
}
