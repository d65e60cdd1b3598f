package main

import (
	"strings"
	"testing"

	"arbiter/internal/testkit"
)

const aBeatsB = "[White \"a\"]\n[Black \"b\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n"

func TestARunAndItsPGNCountOnce(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("trio.yaml", trio)
	f.run(0, "run", "trio.yaml")
	f.run(0, "ratings", "1", "--pgn", "games.pgn").prints("18 games").says("left out 18 games")
	pool := testkit.Case("stats/pool.pgn")
	f.run(0, "import", pool)
	f.run(0, "ratings", "2", "--pgn", pool).prints("3000 games")
}

func TestBareResultsImportedInStepsCountOnceWithTheirFile(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	bare := strings.Replace(aBeatsB, "1. e4 e5 ", "", 1)
	for _, games := range []int{2, 5} {
		f.write("x.pgn", strings.Repeat(bare, games))
		f.run(0, "import", "x.pgn")
	}
	f.wantGames(f.ratings("1", "2", "--pgn", "x.pgn"), "a:5 b:5")
	f.wantGames(f.ratings("2", "--pgn", "x.pgn"), "a:5 b:5")
}

func TestAFrontEndsGamesAreKnownWithoutAnID(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(0, "fastchess", "-engine", "cmd=builtin", "name=a", "-engine", "cmd=builtin", "name=b",
		"-each", "nodes=20", "-rounds", "1", "-maxmoves", "5", "-pgnout", "file=x.pgn", "-db", "arbiter.db")
	f.run(0, "import", "x.pgn").prints("Imported nothing")
	f.wantGames(f.ratings("1", "--pgn", "x.pgn"), "a:2 b:2")
}

func TestImportNamesTheWayPastABadGame(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	sameName := strings.Replace(aBeatsB, `"b"`, `"a"`, 1)
	f.write("x.pgn", aBeatsB+strings.Replace(aBeatsB, "e5", "--", 1)+"[Variant \"Atomic\"]\n"+aBeatsB+sameName)
	f.run(2, "import", "x.pgn").says("x.pgn:11", "--skip-bad")
	f.run(0, "import", "--skip-bad", "x.pgn").prints("Imported 2 games").
		says("skipped 2 bad games", "x.pgn:11", "x.pgn:13", "of one name (line 20)")
}
