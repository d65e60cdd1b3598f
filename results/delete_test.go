package results_test

import (
	"math"
	"strings"
	"testing"

	"arbiter/internal/jobs"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/spec"
	"arbiter/results"
)

func deleteRuns(store *results.Store, references ...string) error {
	doomed, err := store.Deletable(references...)
	if err != nil {
		return err
	}
	return store.Delete(doomed...)
}

// inEveryTable stores run 1, played, and run 2, imported, which between them have rows in every table of runs' rows.
func inEveryTable(t *testing.T) (path string, store *results.Store) {
	path = newPath(t)
	store = open(t, path)
	run := match("m")
	run.Builds = []spec.Build{{Engine: "new", Commit: "abc"}}
	w := begin(t, store, run)
	check(t, w.commit(w.on("good", 1), w.crashOn("good", 2), w.crashOn("bad", 3), w.on("bad", 4)))
	w.setAside(t, "bad")
	w.Release()
	execute(t, path, `INSERT INTO suspension_requests VALUES (1, 'good')`)
	finishJob(t, store, 1, "{}")
	_, err := importText(t, store, firstGame+secondGame)
	check(t, err)
	return path, store
}

func finishJob(t *testing.T, store *results.Store, run int64, pinned string) {
	table := jobs.In(store.Tables())
	id, err := table.Add(jobs.Job{Name: "job", Kind: "run"}, pinned)
	check(t, err)
	check(t, table.SetRun(id, run))
	check(t, table.End(id, jobs.Ending{Status: jobs.Finished, Result: `{"run":1}`}))
}

// rowsOfRuns counts, in each table of the schema that has any, the rows that belong to a run.
func rowsOfRuns(t *testing.T, path string) map[string]string {
	const ofNoRun = `('runs', 'queue', 'sqlite_sequence', 'unfinished_imports', 'unfinished_deletions')`
	counts := map[string]string{}
	tables := query(t, path, `SELECT group_concat(name, ' ') FROM sqlite_schema
		WHERE type = 'table' AND name NOT IN `+ofNoRun)
	for table := range strings.FieldsSeq(tables) {
		counts[table] = query(t, path, `SELECT count(run) FROM `+table)
	}
	return counts
}

func TestDeletingLeavesNoRowInAnyTable(t *testing.T) {
	t.Parallel()
	path, store := inEveryTable(t)
	for table, count := range rowsOfRuns(t, path) {
		if count == "0" {
			t.Errorf("%s has no row to delete; give it one in inEveryTable, and enter it in runtables.go", table)
		}
	}
	check(t, deleteRuns(store, "m", "2", "1"))
	for table, count := range rowsOfRuns(t, path) {
		equal(t, "rows left in "+table, count, "0")
	}
	equal(t, "job", query(t, path, `SELECT result || ' ' || note FROM jobs`), "null Run 1 was deleted.")
	again, err := importText(t, store, firstGame+secondGame)
	check(t, err)
	equal(t, "the id and the games of the same import", []int{int(again.Run), again.Games}, []int{3, 2})
}

func TestDeletingSparesOtherRuns(t *testing.T) {
	t.Parallel()
	path, store := inEveryTable(t)
	before := export(t, store, "m", "pgn")
	check(t, deleteRuns(store, "imported"))
	equal(t, "games", export(t, store, "m", "pgn"), before)
	equal(t, "games replayed", verified(t, path), 4)
}

func TestDeletingIsRefusedWhole(t *testing.T) {
	t.Parallel()
	path := newPath(t)
	store := open(t, path)
	begin(t, store, match("idle")).Release()
	doomed, err := store.Deletable("idle")
	check(t, err)
	playing := begin(t, store, match("playing"))
	refused(t, deleteRuns(store, "idle", "playing"), "run 2 (playing) is being played")
	refused(t, store.Delete(doomed[0], playing.Run), "is being played")
	refused(t, deleteRuns(store, "idle", "idol"), `no run "idol"`)
	refused(t, deleteRuns(store, ""), `no run ""`)

	table := jobs.In(store.Tables())
	job, err := table.Add(jobs.Job{}, `{"stages": [{"key": "`+doomed[0].Key[:8]+`"}, {"key": "later"}]}`)
	check(t, err)
	refused(t, deleteRuns(store, "idle"), "queue cancel 1")
	check(t, table.Cancel(job))

	claim(t, store, results.Wanted{Run: match("idle"), Fresh: true}).Release()
	refused(t, deleteRuns(store, "idle"), "that are to go: 1 3")
	equal(t, "runs", query(t, path, `SELECT count(*) FROM runs`), "3")
	check(t, deleteRuns(store, "1"))
	refused(t, store.Delete(doomed...), "no longer stored")
}

func TestADamagedRunCanBeDeleted(t *testing.T) {
	t.Parallel()
	path, store := inEveryTable(t)
	execute(t, path, `UPDATE runs SET settings = '{' WHERE id = 1; DELETE FROM outcomes WHERE run = 1 AND number = 2`)
	check(t, deleteRuns(store, "m"))
	equal(t, "games replayed", verified(t, path), 2)
}

func TestADeletionThatIsCutShortIsHiddenAndThenFinished(t *testing.T) {
	t.Parallel()
	path := newPath(t)
	store := open(t, path)
	w := begin(t, store, match("long"))
	var games []*game.Record
	for number := range 2100 {
		games = append(games, played(number+1, game.Draw))
	}
	check(t, w.commit(games...))
	w.Release()
	execute(t, path, `CREATE TRIGGER fails BEFORE DELETE ON outcomes WHEN old.number > 2050
		BEGIN SELECT raise(ABORT, 'cut short'); END`)
	if err := deleteRuns(store, "long"); err == nil || !strings.Contains(err.Error(), "gone all the same") {
		t.Fatalf("got %v", err)
	}
	equal(t, "games left", query(t, path, `SELECT count(*) FROM outcomes`), "100")
	equal(t, "games seen", query(t, path, `SELECT count(*) FROM games`), "0")
	equal(t, "games replayed", verified(t, path), 0)
	execute(t, path, `DROP TRIGGER fails`)
	imported, err := importText(t, store, firstGame)
	check(t, err)
	equal(t, "id", imported.Run, 2)
	equal(t, "games left", query(t, path, `SELECT count(*) FROM game_texts`), "1")
}

func TestAReaderIsToldThatItsRunWasDeleted(t *testing.T) {
	t.Parallel()
	store := open(t, newPath(t))
	w := begin(t, store, match("m"))
	long := w.on("", 1)
	long.PGN += strings.Repeat(" ", 1<<20) // fills a page
	check(t, w.commit(long, w.on("", 2)))
	w.Release()
	err := store.Records(find(t, store, "m"), 1, math.MaxInt, func(*game.Record) error {
		return deleteRuns(store, "m")
	})
	if err == nil || !strings.Contains(err.Error(), "run 1 is no longer in") {
		t.Errorf("got %v", err)
	}
}

func TestAFileIsRecognisedWithEitherNameOfARenamedEngine(t *testing.T) {
	t.Parallel()
	path := newPath(t)
	store := open(t, path)
	const odd = "[Event \"White\"] [White  \"a \"b\" c\"][Black \"d\"]\n[Result \"1-0\"]\n\n1. e4 {a} 1-0\n\n"
	_, err := importText(t, store, odd+firstGame)
	check(t, err)
	for _, run := range []string{find(t, store, "").Engines[0].Name, "b"} {
		_, err = store.RenameEngine(run, "was "+run[:1])
		check(t, err)
	}
	renamed := export(t, store, "", "pgn")
	want := strings.NewReplacer(`a "b" c`, "was a", `[Black "b"]`, `[Black "was b"]`).Replace(odd + firstGame)
	equal(t, "export", renamed, want)
	for _, text := range []string{odd + firstGame, renamed} {
		again, err := importText(t, store, text)
		check(t, err)
		equal(t, "new games", again.Games, 0)
	}
	equal(t, "games replayed", verified(t, path), 2)
}
