package results_test

import (
	"fmt"
	"strings"
	"testing"

	"arbiter/internal/testkit"
	"arbiter/results"
)

const bareResult = "[White \"a\"]\n[Black \"b\"]\n\n1-0\n\n"

func wantImport(t *testing.T, store *results.Store, text string, games, known int) {
	t.Helper()
	got, err := importText(t, store, text)
	check(t, err)
	equal(t, "new and known games", [2]int{got.Games, got.Known}, [2]int{games, known})
}

func TestALaterExportAddsOnlyItsNewGames(t *testing.T) {
	t.Parallel()
	store := open(t, newPath(t))
	wantImport(t, store, firstGame+firstGame, 2, 0)
	noted := strings.Replace(firstGame, "e5", "{best} e5!", 1)
	wantImport(t, store, secondGame+noted+noted+noted+"[Round \"2\"]\n"+firstGame, 3, 2)
	wantImport(t, store, firstGame+firstGame+firstGame, 0, 3)
}

func TestFilesOfOneImportMayOverlap(t *testing.T) {
	t.Parallel()
	first := testkit.Write(t, t.TempDir(), "a.pgn", firstGame)
	second := testkit.Write(t, t.TempDir(), "b.pgn", secondGame+firstGame)
	got, err := open(t, newPath(t)).Import("both", first, second)
	check(t, err)
	equal(t, "import", got, results.Imported{Run: 1, Games: 2, Known: 1})
}

func TestAnImportedGameKeepsOurID(t *testing.T) {
	t.Parallel()
	path := newPath(t)
	store := open(t, path)
	const id = "[GameId \"abcdefghijkl-70\"]\n"
	wantImport(t, store, id+firstGame+"[GameId \"game-70\"]\n"+secondGame, 2, 0)
	equal(t, "origins", query(t, path, "SELECT group_concat(origin) FROM outcomes"), "abcdefghijkl-70")
	wantImport(t, store, id+bareResult+strings.Replace(id, "70", "7", 1)+firstGame, 1, 1)
}

func TestWhatMarksAGameGoesWithItsRun(t *testing.T) {
	t.Parallel()
	for _, text := range []string{firstGame, bareResult, "[GameId \"abcdefghijkl-1\"]\n" + firstGame} {
		path := newPath(t)
		store := open(t, path)
		wantImport(t, store, text, 1, 0)
		wantImport(t, store, text+secondGame, 1, 1)
		for _, table := range []string{"imported", "outcomes", "game_texts", "ratings", "snapshots", "engines"} {
			execute(t, path, "DELETE FROM "+table+" WHERE run = 1")
		}
		execute(t, path, "DELETE FROM runs WHERE id = 1")
		wantImport(t, store, text+secondGame, 1, 1)
	}
}

func TestSkipBadKeepsTheRest(t *testing.T) {
	t.Parallel()
	store := open(t, newPath(t))
	illegal := strings.Replace(secondGame, "d5", "d4", 1)
	file := testkit.Write(t, t.TempDir(), "x.pgn", illegal+"[White \"torn\n\n"+firstGame)
	got, err := store.ImportWith(results.ImportOptions{Name: "x", SkipBad: true}, file)
	check(t, err)
	for _, want := range []string{"skipped 2 bad games", "x.pgn:5: illegal move", "x.pgn:7: "} {
		if !strings.Contains(strings.Join(got.Warnings, "\n"), want) {
			t.Errorf("got %q, want %q", got.Warnings, want)
		}
	}
	equal(t, "the run", export(t, store, "x", "pgn"), firstGame)
	equal(t, "its engines", len(find(t, store, "x").Engines), 2)
	wantImport(t, store, secondGame+firstGame, 1, 1)
}

func TestWhatTheReleaseStoredIsKnown(t *testing.T) {
	t.Parallel()
	store := open(t, version1(t))
	for _, name := range []string{"mixed.pgn", "match.pgn", "drop-in.pgn"} {
		text := testkit.Read(t, testkit.Case("release/"+name))
		got, err := importText(t, store, strings.ReplaceAll(text, "]\n\n", "]\n\n{noted} "))
		check(t, err)
		equal(t, name, [2]int{got.Games, got.Known}, [2]int{0, strings.Count(text, "[White ")})
	}
}

func TestBareResultsAreKnownByTheReleasesMarkOfTheirFile(t *testing.T) {
	t.Parallel()
	path := newPath(t)
	store := open(t, path)
	wantImport(t, store, bareResult, 1, 0)
	wantImport(t, store, strings.Repeat(bareResult, 3), 2, 1)
	execute(t, path, "DELETE FROM imported")
	execute(t, path, "INSERT INTO imported VALUES (x'6A9CEF74D85AAC37DF273472F971BCC3', 2)") // as the release wrote it
	wantImport(t, store, strings.Repeat(bareResult, 4), 1, 3)
}

func TestAnImportOfVeryManyPairingsStoresNoSnapshot(t *testing.T) {
	t.Parallel()
	const games = 12_501
	var text strings.Builder
	for i := range games {
		fmt.Fprintf(&text, "[White \"w%d\"]\n[Black \"b%[1]d\"]\n\n1-0\n\n", i)
	}
	path := newPath(t)
	store := open(t, path)
	wantImport(t, store, text.String(), games, 0)
	equal(t, "snapshots", query(t, path, "SELECT count(*) FROM snapshots"), "0")
}
