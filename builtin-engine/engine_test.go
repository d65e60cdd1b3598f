package engine_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	engine "arbiter/builtin-engine"
	"arbiter/builtin-engine/internal/search"
	"arbiter/internal/rules/chess"
)

var (
	infoLine = regexp.MustCompile(`^info depth \d+ seldepth \d+ score ((?:cp|mate) -?\d+) nodes \d+ nps \d+ time \d+(?: pv (.+))?$`)
	timing   = regexp.MustCompile(` nps \d+ time \d+`)
)

// talk gives the engine all its input at once, and returns its lines.
func talk(t *testing.T, commands ...string) []string {
	t.Helper()
	var out strings.Builder
	if err := engine.Run(strings.NewReader(strings.Join(commands, "\n")), &out); err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n")
}

// verdict checks that the lines end in an exact score and the move that starts its line.
func verdict(t *testing.T, lines []string) (move, score string) {
	t.Helper()
	if len(lines) < 2 {
		t.Fatalf("got %q, want an info line and bestmove", lines)
	}
	info := infoLine.FindStringSubmatch(lines[len(lines)-2])
	move, ok := strings.CutPrefix(lines[len(lines)-1], "bestmove ")
	if info == nil || !ok || strings.Fields(info[2] + " 0000")[0] != move {
		t.Fatalf("got %q, want an info line and the first move of its pv", lines)
	}
	return move, info[1]
}

func TestHandshake(t *testing.T) {
	got := talk(t, "uci\r", "", "setoption name move overhead value 5", "setoption name Hash value 1", " isready\t", "quit", "isready")
	want := []string{
		"id name Arbiter " + engine.Version,
		"id author the Arbiter project",
		"option name Hash type spin default 16 min 1 max 16384",
		"option name Threads type spin default 1 min 1 max 256",
		"option name MultiPV type spin default 1 min 1 max 256",
		"option name Ponder type check default false",
		"option name Level type spin default 12 min 1 max 12",
		"option name Move Overhead type spin default 30 min 0 max 5000",
		"option name UCI_Chess960 type check default false",
		"option name UCI_Variant type combo default chess var chess var infinite var infinite-bounded var infinite-plane",
	}
	for _, d := range search.Declarations() {
		line := fmt.Sprintf("option name %s type spin default %d min %d max %d", d.Name, d.Default, d.Min, d.Max)
		want = append(want, line)
	}
	want = append(want, "uciok", "readyok")
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryLimitGivesLegalLines(t *testing.T) {
	for _, limit := range []string{
		"depth 4", "depth 0", "nodes 1", "nodes 3000", "movetime 0", "movetime 20", "infinite", "",
		"wtime 1 btime 1", "wtime -5 btime 0 winc 5000 binc 5000", "wtime 500 btime 500 winc 5 binc 5",
		"wtime 60 btime 60 movestogo 1", "wtime 9223372036854775807 depth 2", "depth 60\nstop", "depth 60\nquit",
	} {
		lines := talk(t, "position startpos", "isready", "go "+limit)
		if move, _ := verdict(t, lines); lines[0] != "readyok" || move == "0000" {
			t.Fatalf("go %s: got %q, want readyok first and a move last", limit, lines)
		}
		for _, line := range lines[1 : len(lines)-1] {
			info := infoLine.FindStringSubmatch(line)
			game, err := chess.NewGame(chess.StartFEN, chess.Standard)
			if info == nil || err != nil {
				t.Fatalf("go %s: got %q, want an info line (%v)", limit, line, err)
			}
			for move := range strings.FieldsSeq(info[2]) {
				if _, err := game.Play(move); err != nil {
					t.Fatalf("go %s: %s: %v", limit, line, err)
				}
			}
		}
	}
}

func TestVerdicts(t *testing.T) {
	const castlingMate = "8/8/8/8/4p1p1/4pkp1/8/2N1K2R w K -"
	const shuffle = "7k/8/8/8/8/8/8/KQ6 w - - 0 1 moves b1c1 h8g8 c1b1 g8h8 b1c1 h8g8 c1b1"
	for _, c := range []struct{ name, chess960, position, move, score string }{
		{"checkmated", "false", "R5k1/5ppp/8/8/8/8/8/4K3 b - -", "0000", "mate 0"},
		{"stalemated", "false", "7k/5Q2/8/8/8/8/8/K7 b - -", "0000", "cp 0"},
		{"mated next move", "false", "7k/R7/8/8/8/8/8/1R2K3 b - -", "h8g8", "mate -1"},
		{"repeats to save the game", "false", shuffle, "g8h8", "cp 0"},
		{"fifty moves", "false", "7k/8/8/8/8/8/8/KQ6 w - - 99 80", "", "cp 0"},
		{"takes into a dead position", "false", "7k/8/8/8/8/8/1r6/K4b2 w - -", "a1b2", "cp 0"},
		{"castles", "false", castlingMate, "e1g1", "mate 1"},
		{"castles in Chess960", "true", castlingMate, "e1h1", "mate 1"},
		{"reads castling", "false", "4rkr1/4p1p1/8/8/8/8/7P/4K2R w K - moves e1g1", "0000", "mate 0"},
		{"reads castling in Chess960", "true", "2rkr3/2p1p3/8/8/8/8/8/RK6 w A - moves b1a1", "0000", "mate 0"},
	} {
		move, score := verdict(t, talk(t, "setoption name UCI_Chess960 value "+c.chess960, "position fen "+c.position, "go depth 4"))
		if score != c.score || c.move != "" && move != c.move {
			t.Errorf("%s: got %s with %s, want %q with %s", c.name, move, score, c.move, c.score)
		}
	}
}

func TestNewGameMakesPlayRepeatable(t *testing.T) {
	for _, limit := range []string{"go depth 4", "go nodes 9000"} {
		const position = "position startpos moves e2e4 c7c5 g1f3"
		fresh := talk(t, position, limit)
		used := talk(t, position, "go depth 5", "position startpos", "go movetime 5", "ucinewgame", position, limit)
		got := timing.ReplaceAllString(strings.Join(used[len(used)-len(fresh):], "\n"), "")
		if want := timing.ReplaceAllString(strings.Join(fresh, "\n"), ""); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", limit, got, want)
		}
	}
}

func TestBadInputIsExplainedAndChangesNothing(t *testing.T) {
	for command, want := range map[string]string{
		"castle":                                  "unknown command",
		"position":                                "write position startpos",
		"position fen 8/8 w - -":                  "8 ranks",
		"position startpos moves e2e4 e2e4":       `illegal move "e2e4"`,
		"position fen 4k3/8/8/8/8/8/8/RK6 w A -":  "set UCI_Chess960",
		"setoption Hash 1":                        "write setoption name",
		"setoption name Style value wild":         "unknown option",
		"setoption name Hash value 0":             "from 1 to 16384",
		"setoption name UCI_Chess960 value maybe": "true or false",
		"setoption name LmrDivisor value 0":       "LmrDivisor must be a whole number from 50",
		"bench deep":                              "write bench",
		"go depth 1 searchmoves a1b2":             `illegal move "a1b2"`,
		"go depth many":                           `go ignores "depth"`,
		strings.Repeat("x", 2<<20):                "at most",
	} {
		lines := talk(t, "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - -", command, "go depth 2")
		if move, _ := verdict(t, lines); move != "a1a8" || !strings.HasPrefix(lines[0], "info string ") || !strings.Contains(lines[0], want) {
			t.Errorf("%.50s: got %q, want an info string with %q and the move a1a8", command, lines, want)
		}
	}
}

func TestInfiniteSearchAnswersAndWaitsForStop(t *testing.T) {
	for _, fen := range []string{chess.StartFEN, "7k/5Q2/8/8/8/8/8/K7 b - -"} {
		in, commands := io.Pipe()
		replies, out := io.Pipe()
		go func() { out.CloseWithError(engine.Run(in, out)) }()
		lines := bufio.NewScanner(replies)
		exchange := func(command, reply string) {
			go func() { _, _ = io.WriteString(commands, command+"\n") }()
			for lines.Scan() && !strings.HasPrefix(lines.Text(), reply) {
				if !strings.HasPrefix(lines.Text(), "info depth") {
					t.Fatalf("%s: got %q, want %s", command, lines.Text(), reply)
				}
			}
			if !strings.HasPrefix(lines.Text(), reply) {
				t.Fatalf("%s: the output ended (%v), want %s", command, lines.Err(), reply)
			}
		}
		exchange("position fen "+fen+"\ngo infinite", "info depth")
		exchange("isready", "readyok")
		exchange("stop", "bestmove")
		exchange("stop\nisready", "readyok")
		// A search that has reached its depth holds its move back too, while it ponders.
		exchange("go ponder depth 1", "info depth")
		exchange("isready", "readyok")
		exchange("ponderhit", "bestmove")
		if err := commands.Close(); err != nil || lines.Scan() || lines.Err() != nil {
			t.Errorf("at the end of input: got %q, %v, %v; want a clean exit", lines.Text(), err, lines.Err())
		}
	}
}

func TestBrokenStreamsAreErrors(t *testing.T) {
	if err := engine.Run(iotest.ErrReader(io.ErrNoProgress), io.Discard); !errors.Is(err, io.ErrNoProgress) {
		t.Errorf("reading: got %v, want %v", err, io.ErrNoProgress)
	}
	reader, out := io.Pipe()
	reader.CloseWithError(io.ErrShortWrite)
	if err := engine.Run(strings.NewReader("go depth 60\nisready\n"), out); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("writing: got %v, want %v", err, io.ErrShortWrite)
	}
}

func FuzzCommands(f *testing.F) {
	f.Add("uci\nposition startpos moves e2e4\ngo wtime 1 btime 1 movestogo 0")
	f.Add("setoption name UCI_Chess960 value true\nposition fen 4k3/8/8/8/8/8/8/RK6 w A - 200 1 moves b1a1\ngo nodes")
	f.Add("ucinewgame\nsetoption name value\ngo infinite depth -1 movetime 99999999999999999")
	f.Fuzz(func(t *testing.T, script string) {
		if strings.Contains(script, "quit") || strings.Contains(strings.ToLower(script), "hash") {
			t.Skip("may end early or take much memory")
		}
		searches, answers := 0, 0
		commands := []string{"setoption name Hash value 1"}
		for line := range strings.SplitSeq(script, "\n") {
			commands = append(commands, line, "stop")
			if words := strings.Fields(line); len(words) > 0 && words[0] == "go" {
				searches++
			}
		}
		lines := talk(t, append(commands, "isready")...)
		for i, line := range lines {
			if strings.HasPrefix(line, "bestmove") {
				verdict(t, lines[:i+1])
				answers++
			}
		}
		if answers != searches || lines[len(lines)-1] != "readyok" {
			t.Errorf("got %q, want %d moves and then readyok", lines, searches)
		}
	})
}

func TestMultiPVAndSearchmoves(t *testing.T) {
	lines := talk(t, "setoption name MultiPV value 5", "position startpos moves e2e4 d7d5", "go searchmoves d1g4 e4d5 f1a6 depth 5")
	last := map[string]string{}
	for _, line := range lines {
		if found := regexp.MustCompile(`depth 5 .* multipv (\d) .* pv (\w+)`).FindStringSubmatch(line); found != nil {
			last[found[1]] = found[2]
		}
	}
	if !maps.Equal(last, map[string]string{"1": "e4d5", "2": "f1a6", "3": "d1g4"}) || lines[len(lines)-1] != "bestmove e4d5" {
		t.Errorf("got %q", lines)
	}
}

func TestPonderingWaitsForTheHit(t *testing.T) {
	for _, end := range []string{"ponderhit", "stop"} {
		lines := talk(t, "setoption name Ponder value true", "go ponder depth 4 wtime 1 btime 1", "isready", end, "ucinewgame")
		if final := lines[len(lines)-1]; !slices.Contains(lines, "readyok") || !strings.HasPrefix(final, "bestmove ") {
			t.Errorf("%s: got %q", end, lines)
		}
	}
	if lines := talk(t, "setoption name Ponder value true", "go depth 4"); !strings.Contains(lines[len(lines)-1], " ponder ") {
		t.Errorf("got %q", lines)
	}
}

func TestBenchAndLevelsRepeat(t *testing.T) {
	if a, b := talk(t, "bench 6")[0], talk(t, "go depth 3", "setoption name Threads value 2", "bench 6"); strings.Fields(a)[0] != strings.Fields(b[len(b)-1])[0] {
		t.Errorf("got %q and %q", a, b)
	}
	for level := 1; level < 12; level++ {
		play := func(clock string) string {
			lines := talk(t, fmt.Sprint("setoption name Level value ", level), "position startpos moves e2e4", "go "+clock)
			return timing.ReplaceAllString(strings.Join(lines, "\n"), "")
		}
		if a, b := play("btime 600000"), play("movetime 900000"); a != b {
			t.Errorf("level %d depends on the clock:\n%s\n%s", level, a, b)
		}
	}
}

func TestInfiniteChessTakesSearchmovesAndLevels(t *testing.T) {
	const mateInOne = "position fen 1x1 Ra1,Ke1,pf7,pg7,ph7,kg8 w - - 0 1"
	for command, want := range map[string]string{"go depth 2": "a1a8", "go depth 2 searchmoves a1b1": "a1b1"} {
		if move, _ := verdict(t, talk(t, "setoption name UCI_Variant value infinite-bounded", mateInOne, command)); move != want {
			t.Errorf("%s: got %s, want %s", command, move, want)
		}
	}
	if move, _ := verdict(t, talk(t, "setoption name UCI_Variant value infinite", "setoption name Level value 1", "go")); move == "0000" {
		t.Error("the lowest level found no move")
	}
}
