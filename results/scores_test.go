package results_test

import (
	"strings"
	"testing"

	"arbiter/internal/testkit"
	"arbiter/results"
)

func TestImportedScoresBecomeTrainingData(t *testing.T) {
	const (
		start   = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
		afterE4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
		unclear = "1. e4 {+1.50/9 2} e5 {+1.60/9 2}"
	)
	for _, c := range []struct {
		name, scores, moves, want string
		warns                     bool
	}{
		{"unclear", "", unclear, "", true},
		{"named", "white-pawns", unclear, start + " | 150 | 1.0\n" + afterE4 + " | 160 | 1.0\n", false},
		{"after the move", "", "1. e4 {[%eval 0.3]} f5 {[%eval 2.1]}", afterE4 + " | 30 | 1.0\n", false},
	} {
		store := open(t, newPath(t))
		path := testkit.Write(t, t.TempDir(), "games.pgn", "[White \"a\"]\n[Black \"b\"]\n\n"+c.moves+" 1-0\n")
		imported, err := store.ImportWith(results.ImportOptions{Name: "imported", Scores: c.scores}, path)
		check(t, err)
		equal(t, c.name, export(t, store, "imported", "training"), c.want)
		equal(t, c.name+" warns", strings.Contains(strings.Join(imported.Warnings, ""), "--scores"), c.warns)
	}
}

func TestAStrictExportRefusesInfiniteChess(t *testing.T) {
	store := open(t, newPath(t))
	_, err := importText(t, store, testkit.Read(t, testkit.Case("release/mixed.pgn")))
	check(t, err)
	refused(t, store.Export(new(strings.Builder), find(t, store, "imported"), "strict-pgn"), "without --strict")
}

func TestAnUnknownConventionIsRefused(t *testing.T) {
	path := testkit.Write(t, t.TempDir(), "games.pgn", firstGame)
	_, err := open(t, newPath(t)).ImportWith(results.ImportOptions{Name: "x", Scores: "chesbase"}, path)
	refused(t, err, "chessbase")
}
