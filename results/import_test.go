package results_test

import (
	"strings"
	"testing"

	"arbiter/internal/testkit"
	"arbiter/results"
)

const (
	firstGame  = "[White \"a\"]\n[Black \"b\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n"
	secondGame = "[White \"a\"]\n[Black \"c\"]\n[Result \"0-1\"]\n\n1. d4 d5 0-1\n\n"
	// untagged960 has castling rights that only Chess960 has, and no Variant tag.
	untagged960 = "[White \"a\"]\n[Black \"b\"]\n[Result \"1-0\"]\n" +
		"[FEN \"bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w KQkq - 0 1\"]\n\n1. O-O 1-0\n\n"
	// mixedVariants are those of the games in release/mixed.pgn.
	mixedVariants = "standard standard chess960 standard infinite standard"
)

func importText(t *testing.T, store *results.Store, text string) (results.Imported, error) {
	return store.Import("imported", testkit.Write(t, t.TempDir(), "games.pgn", text))
}

func TestAnImportKeepsEachGamesVariant(t *testing.T) {
	path := newPath(t)
	store := open(t, path)
	_, err := importText(t, store, testkit.Read(t, testkit.Case("release/mixed.pgn"))+"\n"+untagged960)
	check(t, err)
	want := mixedVariants + " chess960"
	equal(t, "records", variants(t, store, "imported"), want)
	equal(t, "the view", query(t, path, `SELECT group_concat(variant, ' ' ORDER BY number) FROM games`), want)
}

func TestAnImportAddsOnlyWhatIsNew(t *testing.T) {
	store := open(t, newPath(t))
	for _, step := range []struct {
		name, text string
		want       results.Imported
	}{
		{"a new file", firstGame, results.Imported{Run: 1, Games: 1}},
		{"with other line ends", strings.ReplaceAll(firstGame, "\n", "\r\n"), results.Imported{Known: 1}},
		{"after it has grown", firstGame + secondGame, results.Imported{Run: 2, Games: 1, Known: 1}},
	} {
		got, err := importText(t, store, step.text)
		check(t, err)
		equal(t, step.name, got, step.want)
	}
	equal(t, "the second run", export(t, store, "2", "pgn"), secondGame)
}

func TestAnImportKnowsTheGamesThatWerePlayedHere(t *testing.T) {
	store := fourGames(t)
	own := `[GameId "` + find(t, store, "m").Key + `-3"]` + "\n" + firstGame
	got, err := importText(t, store, own+secondGame)
	check(t, err)
	equal(t, "import", got, results.Imported{Run: 2, Games: 1, Known: 1})
}

func TestAnImportIsAllOrNothing(t *testing.T) {
	store := open(t, newPath(t))
	good := testkit.Write(t, t.TempDir(), "good.pgn", firstGame)
	bad := testkit.Write(t, t.TempDir(), "bad.pgn", strings.Replace(secondGame, "d5", "d4", 1))
	_, err := store.Import("both", good, bad)
	refused(t, err, "bad.pgn:5")

	got, err := store.Import("good", good)
	check(t, err)
	equal(t, "the good file alone", got, results.Imported{Run: 1, Games: 1})
}
