package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"arbiter/internal/testkit"
)

func TestChess960Figures(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	table := regexp.MustCompile(` +`).ReplaceAllString(f.run(0, "chess960", "--table").stdout.String(), " ")
	contains(t, table, "King 0 108 168 204 204 168 108 0", "Rook 360 252 192 156 156 192 252 360", "Queen"+strings.Repeat(" 120", 8),
		"Bishop"+strings.Repeat(" 240", 8), "Knight"+strings.Repeat(" 240", 8), "960 positions; 56 placements", "90 allow O-O and 72 allow O-O-O")
	f.run(0, "chess960", "518", "--json").prints(`"pieces": "RNBQKBNR"`, `"castles_first_move": null`)
	f.run(0, "chess960", "0", "959").prints("BBQNNRKR", "RKRNNQBB")
	f.run(0, "chess960", "rnbqkbnr").prints("518", "r n b q k b n r")
	f.run(0, "chess960", "--castles", "O-O", "--piece", "Kf").prints("90 positions")
	f.run(2, "chess960", "960")
	f.run(2, "chess960", "KRBQNBNR")
}

func TestChess960NeedsNoBook(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.env = []string{"ARBITER=" + self(t)}
	f.write("spy", "#!/bin/sh\ntee -a log | \"$ARBITER\" engine\n")
	f.write("t.yaml", `
variant: chess960
depth: 1
rounds: 2
openings: {positions: [959, RNBQKBNR], order: sequential}
adjudication: {max_moves: 2}
engines: [builtin, {command: ./spy, castling: shredder}]
`)
	f.run(0, "run", "t.yaml").prints("max-moves 4")
	contains(t, f.read("log"), "UCI_Chess960 value true", "/RKRNNQBB w CAca - 0 1\n", "/RNBQKBNR w HAha - 0 1 moves")
	contains(t, f.run(0, "export").stdout.String(), `[Variant "Chess960"]`, `[PlyCount "4"]`, `[Termination "adjudication"]`)
	f.run(0, "standings", "--by", "start", "--format", "csv").prints("959 RKRNNQBB,builtin,2,0,2,0,1")
	f.run(0, "run", "t.yaml", "--set", "variant=dfrc")
	contains(t, f.games()[2].StartFEN, "rkrnnqbb/", "/RNBQKBNR")
	f.run(2, "run", "t.yaml", "--set", "variant=standard").says("chess960")
	f.run(2, "run", "t.yaml", "--set", "engines.spy.command="+faultyEngine(t)).says("does not play chess960")
}

func TestRealEnginesCastleInChess960(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("t.yaml", fmt.Sprintf("depth: 3\nrounds: 2\nseed: 1\nadjudication: {max_moves: 20}\nengines: [builtin, %s, %s]\n",
		testkit.Program(t, "stockfish"), testkit.Program(t, "ethereal-chess")))
	for _, variant := range []string{"chess960", "dfrc"} {
		f.run(0, "run", "t.yaml", "--strict", "--set", "variant="+variant)
		f.run(0, "export").prints("O-O")
	}
}

func TestGeneratedBooksAreDistinctAndPlayable(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	for _, variant := range []string{"standard", "dfrc"} {
		f.run(0, "book", "generate", "--variant", variant, "--count", "15", "--plies", "3", "--depth", "1", "--seed", "1", "-o", "b.epd")
		f.run(0, "book", "check", "b.epd", "--variant", variant).prints("15 openings")
		distinct := map[string]bool{}
		for line := range strings.Lines(f.run(0, "book", "list", "b.epd", "--variant", variant).stdout.String()) {
			distinct[line] = true
		}
		if len(distinct) != 15 {
			t.Errorf("%s: got %v", variant, distinct)
		}
	}
	f.run(4, words("book generate --plies 1 --count 21 --depth 1 --seed 1 --min-score -999 --max-score 999")...).
		says("only 20 of 21")
	f.run(4, "book", "generate", "--plies", "1", "--depth", "1", "--min-score", "900", "--max-score", "999").says("only 0 of")
}

func TestABadLineOfALargeBookStopsTheRunWhenItIsDrawn(t *testing.T) {
	t.Parallel()
	const good = "4k3/p7/8/8/8/8/P7/4K3 w - - 0 1 c0 \"some padding, to make the book large\";\n"
	f := newFolder(t)
	f.write("b.epd", good+good+"nonsense/ w - -\n"+strings.Repeat(good, 40_000))
	f.write("t.yaml", "depth: 1\nconcurrency: 1\nopenings: {book: b.epd, order: sequential}\nengines: [builtin, builtin]\n")
	f.run(4, "run", "t.yaml").says("b.epd:3").prints("4 of 100 games")
	f.run(2, "book", "check", "b.epd").says("b.epd:3")
}

func TestScoresAdjudicateOnlyWhenExact(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("t.yaml", fmt.Sprintf(`
nodes: 1
rounds: 1
openings: {book: startpos}
adjudication: {draw: {after_move: 4, moves: 2, score: 25}, resign: {moves: 1, score: 500}}
engines: [%[1]q, {name: odd, command: %[1]q, args: [--fault, odd-scores]}]
`, faultyEngine(t)))
	f.run(0, "run", "t.yaml").prints("adjudicated-draw 2")
	f.run(0, "run", "t.yaml", "--set", "engines.odd.args=[--fault, no-score]").prints("checkmate 2")
}

func TestTablebasesEndGames(t *testing.T) {
	t.Parallel()
	f, tables := newFolder(t), testkit.Public(t, "syzygy")
	if got := f.judge("--syzygy", tables, "--fen", "8/8/8/4k3/8/8/8/KR6 b - - 0 1"); got.State != "tablebase" || got.Result != "1-0" {
		t.Errorf("got %+v", got)
	}
	f.write("b.epd", "4k3/8/8/3q4/4P3/8/7P/4K3 w - -\n")
	f.write("t.yaml", fmt.Sprintf("depth: 2\nrounds: 1\nopenings: {book: b.epd}\nadjudication: {syzygy: %q}\nengines: [builtin, builtin]\n", tables))
	f.run(0, "run", "t.yaml").prints("tablebase 2")
	f.run(2, "run", "t.yaml", "--set", "adjudication.syzygy=.").says("no Syzygy")
}
