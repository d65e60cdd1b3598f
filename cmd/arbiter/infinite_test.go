package main

import (
	"slices"
	"testing"
)

func TestInfiniteChessIsPlayedStoredAndImported(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"infinite", "infinite-bounded", "infinite-plane"} {
		f := newFolder(t)
		f.write("t.yaml", "variant: "+name+"\nseed: 1\nrounds: 2\npgn: games.pgn\nadjudication: {max_moves: 20}\n"+
			"engines: [{command: builtin, nodes: 300}, {command: builtin, depth: 1}]\n")
		f.run(0, "run", "t.yaml", "--strict")
		played := f.games()
		if len(played) != 4 || slices.Equal(played[0].Moves[:8], played[2].Moves[:8]) {
			t.Fatalf("%s: want two pairs with different openings, got %v", name, played)
		}
		contains(t, f.read("games.pgn"), `[Variant "`+name+`"]`)
		f.run(0, "import", "games.pgn", "--db", "other.db").prints("Imported 4 games") // its own database would add none
		for _, g := range f.games("--db", "other.db") {
			if !slices.ContainsFunc(played, func(p exportedGame) bool { return slices.Equal(p.Moves, g.Moves) && p.Termination == g.Termination }) {
				t.Errorf("%s: the import changed %v", name, g)
			}
		}
		f.run(0, words("book generate --count 3 --depth 1 --plies 2 --seed 1 -o book.epd --variant", name)...)
		f.run(0, "book", "check", "book.epd", "--variant", name).prints("3 openings")
		f.run(2, "book", "check", "book.epd").says("book.epd:1", "Infinite Chess")
	}
}

func TestAnEngineWithoutTheVariantIsRefused(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("t.yaml", "variant: infinite\ndepth: 1\nengines: [builtin, "+faultyEngine(t)+"]\n")
	f.run(2, "run", "t.yaml").says("does not play infinite", "UCI_Variant")
}

func TestJudgeAndPerftKnowInfiniteChess(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(0, "judge", "--variant", "infinite-plane", "--draw", "--fen", "1x1 Kh1,Rd-100,Re-100,Rf-100,ke5 b - - 0 1").
		prints("checkmate", "-100  . . . R R R . .")
	f.run(0, "judge", "--variant", "infinite", "--moves", "G1g1G2g3").prints("illegal-move")
	f.run(0, "judge", "--variant", "infinite", "--fen", "2x2 KA1a1,RA1b1,kB2h8 w - - 0 1", "--flagged", "white", "--draw").prints("1/2-1/2", "Domain A1", "kB2h8")
	f.run(0, "perft", "--variant", "infinite-bounded", "--depth", "2").prints(" 32400")
	f.run(2, "perft", "--variant", "infinite", "--depth", "1").says("infinitely many", "infinite-bounded")
}

func TestTheBundledEngineFindsTheOnlyDefenceFarAway(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("in", "setoption name UCI_Variant value infinite-plane\nposition fen 1x1 Kh1,Rd-100,Re-100,Rf-100,ke5,rzz-50 b - - 0 1\ngo depth 2\n")
	f.startProgram("sh", "-c", `"$0" engine < in`, self(t)).wait(0).prints("bestmove zz-50e-50")
}
