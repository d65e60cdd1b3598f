package results_test

import (
	"fmt"
	"strings"
	"testing"

	"arbiter/internal/rules/game"
	"arbiter/internal/testkit"
	"arbiter/results"
)

// place is a database with its path.
type place struct {
	*results.Store
	t    *testing.T
	path string
}

func newPlace(t *testing.T) place {
	path := newPath(t)
	return place{open(t, path), t, path}
}

// takes imports another database, wants a report, and wants to be sound afterwards.
func (p place) takes(path, want string) results.Merged {
	p.t.Helper()
	merged, err := p.ImportDatabase(path)
	check(p.t, err)
	var got []string
	for _, run := range merged.Runs {
		got = append(got, fmt.Sprintf("%d to %d: %d", run.From, run.To, run.Games))
	}
	equal(p.t, "runs brought", strings.Join(got, ", "), want)
	verified(p.t, p.path)
	return merged
}

// plays adds games to a run: draws, and forfeits for negative numbers.
func (p place) plays(name, worker string, numbers ...int) {
	p.t.Helper()
	run := match(name)
	run.Settings = map[string]string{"name": name}
	w := begin(p.t, p.Store, run)
	defer w.Release()
	for _, number := range numbers {
		if number > 0 {
			check(p.t, w.commit(w.on(worker, number)))
		} else {
			check(p.t, w.commit(w.crashOn(worker, -number)))
		}
	}
}

// distinctGames counts as a rating list does.
func (p place) distinctGames() (games int) {
	all, err := p.Runs()
	check(p.t, err)
	ids := game.IDSet{}
	for _, run := range all {
		ledger, err := p.Preview(results.Wanted{Run: run})
		check(p.t, err)
		check(p.t, ledger.Outcomes(func(o game.Outcome) {
			if ids.Add(game.IDOf(run.Key, o)) {
				games++
			}
		}))
	}
	return games
}

func TestADatabaseIsImportedWholeAndOnce(t *testing.T) {
	t.Parallel()
	path, there := inEveryTable(t)
	here := newPlace(t)
	here.plays("own", "", 1)
	check(t, deleteRuns(here.Store, "own"))
	equal(t, "jobs", here.takes(path, "1 to 2: 2, 2 to 3: 2").Jobs, 1)
	for range 2 {
		equal(t, "rows", rowsOfRuns(t, here.path), rowsOfRuns(t, path))
		equal(t, "known", here.takes(path, "").Known, 2)
		here.takes(here.path, "")
		place{there, t, path}.takes(here.path, "")
	}
	equal(t, "games", export(t, here.Store, "m", "pgn"), export(t, there, "m", "pgn"))
	equal(t, "evidence", forfeits(t, here.Store, "m", 0), forfeits(t, there, "m", 0))
	equal(t, "job", query(t, here.path, `SELECT run || result || notified FROM jobs`), `2{"run":2}1`)
	again, err := importText(t, here.Store, firstGame+secondGame)
	check(t, err)
	equal(t, "games of the same PGN", again.Games, 0)
	equal(t, "files", filesBeside(t, here.path), "test.db test.db-shm test.db-wal")
}

func TestEachEarlierFormatIsImportedUntouched(t *testing.T) {
	t.Parallel()
	eachEarlierFormat(t, func(t *testing.T, path string) {
		t.Parallel()
		before := testkit.Read(t, path)
		here := newPlace(t)
		_, err := here.ImportDatabase(path)
		check(t, err)
		equal(t, "standings", allSummaries(t, here.Store), allSummaries(t, openWith(t, results.OpenExisting, path)))
		here.takes(path, "")
		if testkit.Read(t, path) != before || strings.Contains(filesBeside(t, path), " ") {
			t.Errorf("the source has changed; there are %s", filesBeside(t, path))
		}
	})
}

func TestARunThatHasGrownGetsItsNewGames(t *testing.T) {
	t.Parallel()
	here, there := newPlace(t), newPlace(t)
	there.plays("m", "", 1, -2, 4)
	here.takes(there.path, "1 to 1: 3")
	_, err := here.RenameEngine("new", "newer")
	check(t, err)
	playing := begin(t, there.Store, match("m"))
	check(t, playing.commit(playing.crashOn("", 3), playing.on("", 5)))

	held := claim(t, here.Store, results.Wanted{Run: find(t, here.Store, "m")})
	if _, err := here.ImportDatabase(there.path); err == nil || !strings.Contains(err.Error(), "is being played") {
		t.Errorf("got %v", err)
	}
	held.Release()
	here.takes(there.path, "1 to 1: 2")
	equal(t, "games", export(t, here.Store, "m", "pgn"),
		strings.ReplaceAll(export(t, there.Store, "m", "pgn"), `"new"`, `"newer"`))
	equal(t, "evidence", len(forfeits(t, here.Store, "m", 0)), 2)
	equal(t, "status", find(t, here.Store, "m").Status, results.Interrupted)
	equal(t, "ratings", query(t, here.path, `SELECT group_concat(engine) FROM ratings`), "base,newer")
	here.takes(there.path, "")
	there.takes(here.path, "")
}

func TestGamesThatWereSetAsideElsewhereAreSetAsideHere(t *testing.T) {
	t.Parallel()
	here, there, old := newPlace(t), newPlace(t), newPlace(t)
	there.plays("m", "good", 1, 2)
	there.plays("m", "bad", -3, 4)
	here.takes(there.path, "1 to 1: 4")
	old.takes(there.path, "1 to 1: 4")
	w := begin(t, there.Store, match("m"))
	w.setAside(t, "bad")
	check(t, w.commit(w.on("good", 3), w.on("good", 4)))
	w.Release()
	here.takes(there.path, "1 to 1: 2")
	equal(t, "rows", rowsOfRuns(t, here.path), rowsOfRuns(t, there.path))
	equal(t, "games", export(t, here.Store, "m", "pgn"), export(t, there.Store, "m", "pgn"))
	here.takes(old.path, "")
}

func TestRunsThatHaveDivergedAreBothKept(t *testing.T) {
	t.Parallel()
	here, there, third := newPlace(t), newPlace(t), newPlace(t)
	there.plays("m", "", 1, 2)
	here.takes(there.path, "1 to 1: 2")
	here.plays("m", "", 3, 4)
	there.plays("m", "", -3, -4)
	ours := export(t, here.Store, "m", "pgn")
	equal(t, "diverged from", here.takes(there.path, "1 to 2: 4").Runs[0].DivergedFrom, 1)
	equal(t, "our games", export(t, here.Store, "m", "pgn"), ours)
	equal(t, "their games", export(t, here.Store, "m-diverged", "jsonl"), export(t, there.Store, "m", "jsonl"))
	here.takes(there.path, "")
	third.takes(here.path, "1 to 1: 4, 2 to 2: 4")
	there.takes(here.path, "1 to 2: 4")
	here.takes(there.path, "")
	there.plays("m", "", 5)
	here.takes(there.path, "1 to 2: 1")
	third.takes(there.path, "1 to 2: 1")
	for _, p := range []place{here, there, third} {
		equal(t, "games that a list counts", p.distinctGames(), 7)
	}
}

func TestADamagedDatabaseBringsNothing(t *testing.T) {
	t.Parallel()
	for _, damage := range []string{
		`UPDATE outcomes SET result = '1-0' WHERE run = 2 AND number = 2`,
		`DELETE FROM game_texts WHERE run = 2 AND number = 1`,
		`UPDATE set_aside_games SET moves = 'e2e4'`,
		`UPDATE runs SET settings = '{' WHERE id = 2`,
	} {
		path, _ := inEveryTable(t)
		execute(t, path, damage)
		here := newPlace(t)
		_, err := here.ImportDatabase(path)
		refused(t, err, path+" is damaged")
		for table, count := range rowsOfRuns(t, here.path) {
			equal(t, "rows in "+table, count, "0")
		}
	}
}

func TestAnImportOfADatabaseThatFailsLateLeavesNothing(t *testing.T) {
	t.Parallel()
	path, _ := inEveryTable(t)
	here := newPlace(t)
	execute(t, here.path, `CREATE TRIGGER fails BEFORE INSERT ON jobs BEGIN SELECT raise(ABORT, 'cut short'); END`)
	if _, err := here.ImportDatabase(path); err == nil {
		t.Fatal("got no error")
	}
	for table, count := range rowsOfRuns(t, here.path) {
		equal(t, "rows in "+table, count, "0")
	}
}

func TestPGNThatWasImportedInBothPlacesIsStoredOnce(t *testing.T) {
	t.Parallel()
	const pair = "[White \"x\"]\n[Black \"y\"]\n[Round \"1\"]\n[Result \"1-0\"]\n" +
		"[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n\n1. e4 1-0\n\n"
	mate := strings.NewReplacer(`"x"`, `"y"`, `"y"`, `"x"`, "e4", "e3").Replace(pair)
	here, same, more := newPlace(t), newPlace(t), newPlace(t)
	texts := map[place]string{here: firstGame + pair, same: firstGame + pair, more: firstGame + pair + mate}
	for p, text := range texts {
		_, err := importText(t, p.Store, text)
		check(t, err)
	}
	here.takes(same.path, "")
	here.takes(more.path, "1 to 2: 1")
	here.takes(more.path, "")
	more.takes(here.path, "")
	equal(t, "games", query(t, here.path, `SELECT count(*) FROM games`), "3")
}

func TestGamesThatWereLeftOutComeOnceTheirTwinsAreDeleted(t *testing.T) {
	t.Parallel()
	for _, shared := range []string{firstGame, bareResult} {
		here, there := newPlace(t), newPlace(t)
		wantImport(t, here.Store, shared, 1, 0)
		wantImport(t, there.Store, shared+secondGame, 2, 0)
		here.takes(there.path, "1 to 2: 1")
		here.takes(there.path, "")
		check(t, deleteRuns(here.Store, "1"))
		here.takes(there.path, "1 to 3: 1")
		here.takes(there.path, "")
		equal(t, "games", query(t, here.path, `SELECT count(*) FROM games`), "2")
	}
}

func TestOwnGamesThatTheReleaseImportedCountOnce(t *testing.T) {
	t.Parallel()
	played, old := newPlace(t), newPlace(t)
	played.plays("m", "", 1)
	id := game.ID{Key: find(t, played.Store, "m").Key, Number: 1}
	wantImport(t, old.Store, fmt.Sprintf("[GameId %q]\n", id)+firstGame, 1, 0)
	execute(t, old.path, `UPDATE outcomes SET origin = NULL, checksum = NULL`)
	execute(t, old.path, `DELETE FROM imported`)
	played.takes(old.path, "")
	old.takes(played.path, "1 to 2: 1")
	equal(t, "origin", query(t, old.path, `SELECT origin FROM outcomes WHERE run = 1`), id.String())
}
