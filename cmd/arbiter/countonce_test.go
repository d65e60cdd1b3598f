package main

import (
	"regexp"
	"strings"
	"testing"
)

// foreignPGN is the games of a finished field, as a tool that knows no ids would have written them.
func (f *folder) foreignPGN() string {
	return regexp.MustCompile(`\[GameId .*\n`).ReplaceAllString(f.read("games.pgn"), "")
}

func TestGamesCountOnceUnderBothNamesOfARenamedEngine(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.field("a:30", "b:60")
	f.run(0, words("run list.yaml --db played.db")...)
	f.write("all.pgn", f.foreignPGN())
	f.write("first.pgn", "[Event "+strings.Split(f.foreignPGN(), "[Event ")[1])
	f.run(0, "import", "all.pgn")
	f.run(0, words("rename --engine a first")...)
	f.wantGames(f.ratings(words("1 --pgn all.pgn")...), "b:4 first:4")
	f.run(2, words("ratings --anchor a=2000")...).says(`renamed to "first"`)

	f.run(0, words("import first.pgn --db other.db")...)
	f.run(0, words("import arbiter.db --db other.db")...).prints("Imported 3 games")
	f.run(0, words("import all.pgn --db other.db")...).prints("Imported nothing")
}

func TestAGameThatWasImportedAndPlayedCountsForItsBuild(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.field("a:30", "b:60")
	f.run(0, words("run list.yaml --db played.db --max-games 2")...)
	f.run(0, "import", "games.pgn")
	f.run(0, words("run list.yaml --db played.db")...)
	f.run(0, "import", "played.db")
	if list := f.listOf(); list.Games != 4 || len(list.Ratings) != 2 {
		t.Errorf("got %+v", list)
	}
}

func TestKeptGamesOfADivergedRunCountOnce(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	// The engine's first move is in a file that no setting names, so the two copies play different games.
	f.write("mover", "#!/bin/sh\nwhile read -r word rest; do case $word in "+
		"uci) echo uciok;; isready) echo readyok;; go) echo bestmove $(cat move);; esac; done\n")
	f.write("start.epd", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\n")
	const config = "incremental: true\nrounds: 2\nnodes: 20\nopenings: {book: start.epd}\n" +
		"adjudication: {max_moves: 4}\nengines: [{name: a, command: /bin/sh, args: [mover]}, builtin"
	f.write("list.yaml", config+"]")
	f.write("move", "e2e4")
	f.run(0, words("run list.yaml --set rounds=1")...)
	f.run(0, "backup", "laptop.db")
	f.run(0, "run", "list.yaml")
	f.write("move", "d2d4")
	f.run(0, words("run list.yaml --db laptop.db --set rounds=3")...)
	f.write("list.yaml", config+", {name: c, command: builtin}]")
	f.run(0, words("run list.yaml --db laptop.db --set rounds=3")...)
	f.run(0, "import", "laptop.db").prints("has diverged")
	wanted := f.listOf("1", "2").Games + 12
	if got := f.listOf().Games; got != wanted {
		t.Errorf("got %d games, want %d", got, wanted)
	}

	f.write("list.yaml", config+", {name: d, command: builtin}]")
	f.run(0, words("run list.yaml --db laptop.db --set rounds=3")...)
	f.run(0, "import", "laptop.db")
	if got := f.listOf().Games; got != wanted+12 {
		t.Errorf("got %d games after the next import, want %d", got, wanted+12)
	}
	f.run(0, "verify")
}

func TestAFrontEndsRunIsToldFromItsImportedPGN(t *testing.T) {
	t.Parallel()
	r := newRelease(t)
	r.run(0, words("import drop-in.pgn --db other.db")...)
	r.run(0, words("import arbiter.db --db other.db")...).says("counts them twice")
}
