package main

import (
	"fmt"
	"hash/crc32"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"arbiter/internal/rules/variant"
	"arbiter/internal/testkit"
)

// linked makes the binary callable under another name.
func (f *folder) linked(name string) string {
	if err := os.Symlink(self(f.T), f.path(name)); err != nil {
		f.Skip("no symbolic links:", err)
	}
	return f.path(name)
}

// writeBook makes book.epd, in which White has played a pawn and a knight, and Black a pawn.
func (f *folder) writeBook() {
	var lines []string
	for i := range 128 {
		board, _ := variant.Standard.NewBoard(variant.Standard.StartFEN())
		for _, move := range []string{fmt.Sprintf("%c2%[1]c4", 'a'+i%8), fmt.Sprintf("%c7%[1]c6", 'a'+i/8%8), []string{"g1f3", "b1c3"}[i/64]} {
			if _, err := board.Play(move); err != nil {
				f.Fatal(err)
			}
		}
		lines = append(lines, board.FEN())
	}
	f.write("book.epd", strings.Join(lines, "\n"))
}

func words(line string, more ...string) []string { return append(strings.Fields(line), more...) }

func matches(pattern, text string) [][]string {
	return regexp.MustCompile("(?m)"+pattern).FindAllStringSubmatch(text, -1)
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits) // the pattern allowed only digits
	return n
}

const quickPair = "fastchess -engine cmd=builtin name=a depth=2 -engine cmd=builtin name=b depth=1 -each option.Hash=1 -openings file=book.epd "

func TestFishtestsCommandLine(t *testing.T) {
	t.Parallel()
	f, stockfish := newFolder(t), testkit.Program(t, "stockfish")
	f.writeBook()
	f.write("results.pgn", "stale")
	out := f.startProgram(f.linked("fastchess"), words(`-testEnv -recover -repeat -games 2 -rounds 3 -ratinginterval 1 -scoreinterval 1
		-autosaveinterval 0 -report penta=true -pgnout file=results.pgn append=false -crc32 pgn=true -site server/tests/view/1 -srand 12345678901234567890
		-resign movecount=3 score=600 -draw movenumber=34 movecount=8 score=20 -variant standard -concurrency 2 -force-concurrency
		-openings file=book.epd format=epd order=random plies=16 start=1 -check-mate-pvs
		-engine name=New-1 tc=10.000+0.100 dir=. option.Hash=1 cmd=`+stockfish+` -engine name=Base-2 tc=10.000+0.100 dir=. option.Hash=1 cmd=`+stockfish+`
		-each proto=uci option.Threads=1 nodes=500`, "-event", "Batch 0: new vs base")...).wait(0).
		prints("Results of New-1 vs Base-2 (10+0.1, 1t, 1MB, book.epd):\n")
	text := out.stdout.String()
	blocks := matches(`^Games: (\d+), Wins: \d+, Losses: \d+, Draws: \d+, Points: [\d.]+ \(.*\nPtnml\(0-2\): \[(\d+), (\d+), (\d+), (\d+), (\d+)\]`, text)
	for i, b := range blocks {
		if pairs := number(b[2]) + number(b[3]) + number(b[4]) + number(b[5]) + number(b[6]); number(b[1]) != 2*pairs || pairs != i+1 {
			t.Errorf("block %d is %q", i+1, b[0])
		}
	}
	sums := matches(`has CRC32: (.*)$`, text)
	if want := fmt.Sprintf("%#x", crc32.ChecksumIEEE([]byte(f.read("results.pgn")))); len(blocks) != 3 || len(sums) != 6 || sums[5][1] != want {
		t.Errorf("want 3 blocks and the checksum %s in:\n%s", want, text)
	}
	if strings.Index(text, "Finished match") < strings.LastIndex(text, "Ptnml") || matches(`disconnect|stall|on time|timeout`, text+out.stderr.String()) != nil {
		t.Errorf("fishtest would see a fault in:\n%s\n%s", text, &out.stderr)
	}
	if pgn := f.read("results.pgn"); !strings.HasPrefix(pgn, "[Event \"Batch 0: new vs base\"]\n") || f.exists("arbiter.db") {
		t.Errorf("there is a database, or the PGN starts %.50q", pgn)
	}
}

func TestOpenBenchsCommandLine(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.writeBook()
	f.write("PGNs/other", "")
	f.write("Engines/dev-bin", "#!/bin/sh\n"+testkit.Program(t, "stockfish")+` | while read -r line; do
		case "$line" in bestmove*) echo 'info string pgncomment né';; esac; echo "$line"; done`)
	program := f.linked("fastchess-ob")
	for _, flag := range words("--version version -v -version") {
		if line := f.startProgram(program, flag).wait(0).prints("Arbiter").stdout.String(); matches(`\d+\.\d+(\.\d+)?`, line)[0][0] != "1.8.2" {
			t.Errorf("%s gave %q", flag, line)
		}
	}
	const engine = " -engine dir=Engines/ cmd=./dev-bin proto=uci tc=inf nodes=300 timemargin=250 option.Threads=1 option.Hash=1 name=Mine-"
	text := f.startProgram(program, words(`-recover -variant standard -testEnv -concurrency 1 -rounds 2 -games 2
		-resign movecount=3 score=400 -draw movenumber=40 movecount=8 score=10`+engine+"dev"+engine+`base
		-openings file=book.epd format=epd order=random start=1 -srand 7 -pgnout file=PGNs/7.pgn seldepth=true nodes=true`,
		"match_line=^info string pgncomment .*")...).wait(0).stdout.String()
	finished := matches(`^Finished game (\d) \(Mine-(\w+) vs \S+\): (1-0|0-1|1/2-1/2) \{[^:]*\}$`, text)
	for i, line := range finished {
		if number(line[1]) != i+1 || line[2] != []string{"dev", "base"}[i%2] {
			t.Errorf("got %q", line[0])
		}
	}
	if len(finished) != 4 || strings.Index(text, "\n\n") < strings.LastIndex(text, "Finished game") || matches(`[^\n -~]`, text) != nil {
		t.Errorf("OpenBench could not read:\n%s", text)
	}
	parts := strings.Split(f.read("PGNs/7.pgn"), "\n\n")
	for i := 0; i+1 < len(parts); i += 2 {
		tags, moves := parts[i], parts[i+1]
		comments := matches(`\S\s\{[+-]?M?[\d.]+/\d+ \d+\.\d{3}s, n=\d+, sd=\d+, line="info string pgncomment n\?"(, [^}]*)?\}`, moves)
		if len(comments) == 0 {
			t.Errorf("no move has a comment in:\n%s", moves)
		}
		if len(matches(`^\[\w+ ".+"\]$`, tags)) != strings.Count(tags, "\n")+1 || len(comments) != strings.Count(moves, "{") || len(matches(`1-0|0-1|1/2-1/2|\*`, moves)) != 1 {
			t.Errorf("OpenBench could not read:\n%s\n\n%s", tags, moves)
		}
		contains(t, tags, "[Event ", "[Site ", "[Date ", "[Round ", "[SetUp ", "[TimeControl \"-\"]", "[GameEndTime ", "[Termination ")
	}
	if starts := matches(`^\[FEN .*`, f.read("PGNs/7.pgn")); len(parts) != 9 || starts[0][0] != starts[1][0] || starts[1][0] == starts[2][0] {
		t.Errorf("pairs must share an opening: %v", starts)
	}
}

func TestFastchessCountsEachFaultOnce(t *testing.T) {
	engine := faultyEngine(t)
	for fault, want := range map[string][3]string{
		"crash-mid-game": {"{White disconnects}", "abandoned", "  Crashed: 1"},
		"hang-mid-game":  {"{White loses on time (", "time forfeit", "  Timeouts: 1"},
		"illegal-move":   {"{White makes an illegal move}", "illegal move", "Warning; Illegal move a1b8 played by bad"},
		"malformed-move": {"{White makes an illegal move}", "illegal move", "Warning; Move does not match uci move format"},
	} {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			f := newFolder(t)
			p := f.run(0, "fastchess", "-recover", "-games", "1", "-rounds", "1", "-pgnout", "file=g.pgn", "-each", "st=1.5", "cmd="+engine,
				"-engine", "name=bad", "args=--fault "+fault, "-engine", "name=good").prints(want[0], want[2])
			contains(t, f.read("g.pgn"), `[Termination "`+want[1])
			if lines := matches(`^.*(disconnect|stall|on time|timeout).*$`, p.stdout.String()+p.stderr.String()); len(lines) > 1 {
				t.Errorf("fishtest would count %q", lines)
			}
		})
	}
}

func TestFastchessWarningsAndExitStatus(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.writeBook()
	f.write("liar", `#!/bin/sh
while read -r command rest; do case $command in
	uci) echo uciok;; isready) echo readyok;; quit) exit;;
	go) printf '%b\n' "$1";;
esac; done`)
	liar := func(name, says string) []string {
		return []string{"-engine", "cmd=liar", "depth=1", "name=" + name, "args='" + says + "'"}
	}
	p := f.run(0, slices.Concat(words("fastchess -testEnv -games 1 -rounds 1"), liar("w", `info depth 1 score mate 9 pv d2d4 d2d4\nbestmove e2e4`),
		liar("b", `info depth 1 score mate 3\nbestmove e7e5`))...)
	p.prints("Warning; Illegal PV move - move d2d4 from w :: Info; info depth 1 score mate 9 pv d2d4 d2d4 :: Position; startpos :: Moves; \n",
		"Warning; Bestmove does not match beginning of last PV - move e2e4 from w", "Warning; Sign mismatch in mate scores 9 and 3 from w (White) and b (Black)")
	f.run(1, slices.Concat(words("fastchess -strict"), liar("w", `info score cp x\nbestmove e2e4`), liar("b", "bestmove"))...).
		prints("Warning; Could not extract score from engine w", "Finished match")
	f.run(0, words(quickPair+"-rounds 1 -each option.hash=1 option.Hash=-5")...).prints("Warning; a doesn't have option hash\n", "Warning; Invalid value for option Hash")
	f.run(1, words("fastchess -each depth=1 -pgnout file=crash.pgn -engine cmd="+faultyEngine(t)+" -engine cmd="+faultyEngine(t), "args=--fault crash-mid-game")...).
		prints("Tournament was interrupted")
	contains(t, f.read("crash.pgn"), "Black disconnects")
	for bad, named := range map[string]string{
		"-bogus": "-bogus", "-each proto=xboard": "xboard", "-variant atomic": "atomic", "-tournament round-robin": "round-robin", "-pgnout x.pgn": "x.pgn",
		"-each restart=auto": "auto", "-rounds ten": "ten", "-games 3 -rounds 3": "-games", "-each ponder=true": "ponder", "-concurrency 4000": "-force-concurrency",
		"-engine cmd=nowhere depth=1": "nowhere", "-sprt elo0=5 elo1=0 alpha=0.05 beta=0.05": "elo0", "-debug": "-log", "-pgnout file=book.epd": "book.epd",
	} {
		if out := f.run(1, words(quickPair+bad)...).prints(named).stdout.String(); strings.Contains(out, "Started") {
			t.Errorf("%s played: %s", bad, out)
		}
	}
}

func TestFastchessNamesAnEngineThatCannotStart(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("mute", "#!/bin/sh\n")
	for command, reason := range map[string]string{
		"./mute":    "Engine didn't respond to uciok after startup",
		"./missing": "posix_spawn failed: No such file or directory",
	} {
		f.run(1, words("fastchess -each depth=1 -engine cmd=builtin name=a -engine name=b cmd="+command)...).
			prints("Started game 1 of 4 (a vs b)\nFatal; b engine startup failure: \"" + reason + "\"\nTournament was")
	}
}

func TestFastchessSavesNoStateUnderAnEmptyName(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.writeBook()
	f.run(0, words(quickPair+"-rounds 1 -maxmoves 2")...)
	state := strings.Replace(f.read("config.json"), `"config.json"`, `""`, 1)
	f.write("config.json", state)
	f.run(0, words("fastchess -config file=config.json -rounds 2")...).prints("Finished game 4")
	if f.read("config.json") != state {
		t.Error("the state file was written")
	}
}

func TestFastchessStopsAtAVerdict(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.writeBook()
	f.run(0, words(strings.Replace(quickPair, "depth=2", "depth=6", 1)+"-rounds 900 -sprt elo0=0 elo1=200 alpha=0.1 beta=0.1")...).
		prints("(-2.20, 2.20) [0.00, 200.00]\n" + strings.Repeat("-", 50) + "\nSPRT ([0.00, 200.00]) completed - H1 was accepted\nFinished match\n")
	if again := f.run(0, words("fastchess -config file=config.json")...).prints("H1 was accepted"); strings.Contains(again.stdout.String(), "Started") {
		t.Errorf("a decided test played on:\n%s", &again.stdout)
	}
}

func TestFastchessResumesEachGameOnce(t *testing.T) {
	t.Parallel()
	line := quickPair + "-engine cmd=builtin name=c nodes=50 -rounds 25 -maxmoves 30 -concurrency 2 " +
		"-force-concurrency -srand 1 -pgnout file=g.pgn min=true append=false"
	for _, extra := range []string{"", " -db arbiter.db"} {
		whole, broken := newFolder(t), newFolder(t)
		whole.writeBook()
		broken.write("book.epd", whole.read("book.epd"))
		table := matches(`(?s).*(Rank .*)Finished match`, whole.run(0, words(line)...).stdout.String())[0][1]
		resume := words("fastchess -config file=config.json")
		// Each process plays a game, which shows that the one before it was stopped mid-run. The wait leaves time for that.
		for i, args := range [][]string{words(line + extra + " -wait 40"), resume, resume, resume} {
			p := broken.start(args...)
			p.untilSaid("Finished game")
			if err := p.Process.Signal([]os.Signal{os.Kill, os.Interrupt}[i%2]); err != nil {
				t.Fatal(err)
			}
			p.wait([]int{-1, 1}[i%2])
		}
		broken.run(0, append(resume, "-wait", "0")...).prints("Finished game")
		if !slices.Equal(sortedGames(whole.read("g.pgn")), sortedGames(broken.read("g.pgn"))) {
			t.Errorf("%q: the games differ from those of an unbroken run", extra)
		}
		const scores = `(?s)"stats".*"arbiter"`
		got, want := matches(scores, broken.read("config.json")), matches(scores, whole.read("config.json"))
		if want == nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: the scores differ from\n%s", extra, table)
		}
		if extra != "" && len(broken.games()) != 150 {
			t.Errorf("the database has %d games", len(broken.games()))
		}
	}
}

func TestToYAMLGivesTheSameGames(t *testing.T) {
	t.Parallel()
	for _, line := range []string{
		quickPair + "order=random start=3 -srand 9 -engine cmd=builtin nodes=90 -reverse -resign movecount=2 score=200 twosided=true -draw movenumber=9 score=40",
		"cutechess-cli -engine cmd=builtin depth=2 -engine cmd=builtin depth=1 -each proto=uci tc=inf -rounds 5 -repeat -maxmoves 30 -openings file=book.epd",
	} {
		f := newFolder(t)
		f.writeBook()
		f.write("t.yaml", f.run(0, words(line, "-to-yaml")...).stdout.String())
		f.run(0, words(line, "-db", "peer.db")...)
		if f.run(0, "run", "t.yaml"); len(f.games()) < 5 || !reflect.DeepEqual(f.games(), f.games("--db", "peer.db")) {
			t.Errorf("%s: the games differ under\n%s", line, f.read("t.yaml"))
		}
	}
}
