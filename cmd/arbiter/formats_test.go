package main

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"arbiter/internal/testkit"
)

func field(engines int, format string) string {
	config := "rounds: 1\nseed: 3\nconcurrency: 2\npgn: games.pgn\ndefaults: {command: builtin, options: {Hash: 1}}\n" + format + "\nengines:\n"
	for i := range engines {
		config += fmt.Sprintf("- {name: e%d, nodes: %d}\n", i+1, 200-15*i)
	}
	return config
}

func TestASwissRanksByScoreAndSurvivesKills(t *testing.T) {
	t.Parallel()
	f, config := newFolder(t), field(9, "format: swiss\nswiss_rounds: 5")
	f.write("t.yaml", config)
	f.run(0, "run", "t.yaml", "--set", "swiss_rounds=2").prints("16 games", "Buchholz")
	var s struct {
		Run, Games int
		Standings  []struct {
			Points float64
			Swiss  struct {
				Score float64
				Byes  int
			}
		}
	}
	f.run(0, "run", "t.yaml", "--json").decode(&s)
	met := map[string]bool{}
	for _, g := range f.games() {
		met[g.White+g.Black] = true
	}
	for i, row := range s.Standings {
		if row.Swiss.Score != row.Points+2*float64(row.Swiss.Byes) || i > 0 && row.Swiss.Score > s.Standings[i-1].Swiss.Score {
			t.Errorf("got %+v", s.Standings)
		}
	}
	if s.Run != 1 || s.Games != 40 || len(met) != 40 || len(s.Standings) != 9 {
		t.Errorf("run %d has %d games, %d of them distinct", s.Run, s.Games, len(met))
	}
	survivesKills(t, config, 8)
}

func TestAKnockoutBreaksTiesAndSurvivesKills(t *testing.T) {
	t.Parallel()
	f, config := newFolder(t), field(6, "format: knockout\ntie_breaks: 2")
	f.write("t.yaml", config)
	// With one move each, every game is drawn.
	f.run(0, "run", "t.yaml", "--set", "adjudication.max_moves=1").prints("30 games, finished", "e1 wins the knockout")
	f.run(0, "standings").prints("e3 wins as the better seed after 2 tie-breaks")
	survivesKills(t, config, 8)
}

func TestPonderingHitsAndMisses(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("t.yaml", "seed: 1\ntime_control: 60+1\nnodes: 3000\nrounds: 1\nadjudication: {max_moves: 25}\n"+
		"engines: [{name: a}, {name: b}]\n"+
		"defaults: {ponder: true, options: {Hash: 1}, command: "+testkit.Program(t, "stockfish")+"}")
	f.run(0, "run", "t.yaml", "--strict", "--log", "log")
	log := f.read("log")
	contains(t, log, "> setoption name Ponder value true", "> go ponder wtime ", "> ponderhit", "> stop")
	if ponders := strings.Count(log, "> go ponder"); ponders != strings.Count(log, "> ponderhit")+strings.Count(log, "> stop") {
		t.Errorf("not each of the %d searches was ended once", ponders)
	}
}

// The engine ponders for as long as its opponent thinks, says more than a pipe holds, and answers at once.
func TestPonderingIsOffTheClock(t *testing.T) {
	f := newFolder(t)
	f.write("engine", `#!/bin/sh
while read -r command rest; do case "$command $rest" in
	"uci ") printf 'option name Ponder type check default false\nuciok\n';; isready*) echo readyok;; quit*) exit;;
	"go ponder"*) yes 'info nodes 1' | head -n 20000; touch drained;;
	go*) echo bestmove e2e4 ponder c7c6;;
	ponderhit*) echo bestmove d2d4 ponder a7a6;;
	stop*) echo bestmove a2a3;;
esac; done`)
	f.write("t.yaml", "rounds: 1\nencounter: {games: 1}\nopenings: {book: startpos}\nadjudication: {max_moves: 2}\nengines:\n"+
		"- {command: ./engine, ponder: true, time_control: 1}\n- {command: "+faultyEngine(t)+", args: [--delay, 1200], time_control: 60}")
	f.run(0, "run", "t.yaml", "--strict")
	if got := strings.Join(f.games()[0].Moves, " "); got != "e2e4 c7c6 d2d4 d7d5" || !f.exists("drained") {
		t.Errorf("got %s", got)
	}
}

func TestOneEngineHasABookOfItsOwn(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	// The format's key for the start position, with the move a2a3.
	f.write("own.bin", "\x46\x3b\x96\x18\x16\x91\xfc\x9c\x02\x10\x00\x01\x00\x00\x00\x00")
	f.write("t.yaml", "depth: 2\nrounds: 1\nopenings: {book: startpos}\nengines: [{command: builtin, book: own.bin}, builtin]")
	f.run(0, "run", "t.yaml")
	if pgn := f.run(0, "export").prints("1. a3 {book}").stdout.String(); strings.Count(pgn, "{book}") != 1 {
		t.Errorf("got %s", pgn)
	}
	f.run(2, "run", "t.yaml", "--set", "defaults.book=t.yaml").says("not in the Polyglot format")
}

func TestTrainingDataIsQuietAndFromWhitesSide(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("g.pgn", `[White "a"] [Black "b"] [Result "0-1"]
1. e4 {book} d5 {+0.10/9 1s} 2. exd5 {+0.50/9 1s} e6 {-0.70/9 1s} 3. Bb5+ {+M3/9 1s} c6 {-0.20/9 1s} 4. Be2 {-1.25/9 1s} 0-1`)
	f.run(0, "import", "g.pgn")
	if got := f.run(0, "export", "--format", "training").stdout.String(); got != `rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1 | -10 | 0.0
rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2 | 70 | 0.0
rnbqkbnr/pp3ppp/2p1p3/1B1P4/8/8/PPPP1PPP/RNBQK1NR w KQkq - 0 4 | -125 | 0.0
` {
		t.Errorf("got:\n%s", got)
	}
}

func TestKnownRatingsFixTheScale(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("t.yaml", "rounds: 10\nseed: 1\nengines: [{command: builtin, nodes: 120}, {name: known, command: builtin, nodes: 100, elo: 2000}]")
	rows := f.run(0, "run", "t.yaml", "--json").prints(`"engine": "known"`).summary().Standings
	if len(rows) != 2 {
		t.Fatalf("got %+v", rows)
	}
	for _, row := range rows {
		if row.Elo == nil || math.Abs(*row.Elo-2000) > 500 || row.Engine == "known" && *row.Elo != 2000 {
			t.Errorf("got %+v", row)
		}
	}
}
