package main

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	other "github.com/corentings/chess/v2"

	"arbiter/internal/testkit"
)

func TestRoundRobinIsPlayedInPairsAndStoredWhole(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("trio.yaml", trio)
	p := f.run(0, "run", "trio.yaml", "--json")
	s, games := p.summary(), f.games()
	if s.Status != "finished" || s.Name != "trio" || s.Games != 18 || len(games) != 18 || strings.Contains(p.stderr.String(), "\x1b") {
		t.Fatalf("got %+v and %d games", s, len(games))
	}
	points, openings := map[string]float64{}, map[string]int{}
	for i, g := range games {
		partner := games[i^1]
		if g.Number != i+1 || *g.Pair != i/2+1 || g.Round != i/6+1 || g.White != partner.Black || g.Plies != len(g.Moves) {
			t.Errorf("game %d is out of place: %+v", i+1, g)
		}
		openings[fmt.Sprint(g.Round, g.Moves[:g.BookPlies])]++
		share := map[string]float64{"1-0": 1, "1/2-1/2": 0.5}[g.Result]
		points[g.White] += share
		points[g.Black] += 1 - share
	}
	if len(openings) != 3 || slices.Equal(games[0].Moves[:8], games[6].Moves[:8]) {
		t.Errorf("want one new opening a round, got %v", openings)
	}
	for _, row := range s.Standings {
		stored := f.query("SELECT coalesce(round(elo), 'none') FROM ratings WHERE engine = '" + row.Engine + "'")
		if row.Points != points[row.Engine] || row.Elo != nil && stored != fmt.Sprint(math.Round(*row.Elo)) {
			t.Errorf("%+v: the games give %v points, the database Elo %s", row, points[row.Engine], stored)
		}
	}
	if got := f.query("SELECT sum(length(pgn)) FROM games WHERE run = 1"); got != fmt.Sprint(len([]rune(f.read("games.pgn")))) {
		t.Errorf("the database has %s characters of PGN and the file %d", got, len(f.read("games.pgn")))
	}
	if again := f.run(0, "standings", "trio", "--format", "json"); again.stdout.String() != p.stdout.String() {
		t.Errorf("stored standings differ:\n%s\n%s", &again.stdout, &p.stdout)
	}
	f.run(0, "list").prints("trio", "finished", "18")
	f.run(2, "standings", "trip").says(`did you mean "trio"`)
}

func TestPGNIsReadByOtherTools(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("trio.yaml", trio)
	f.run(0, "run", "trio.yaml", "--set", `engines.a.name=say "hi" \ {x}`, "--set", "rounds=1")
	text, games := f.run(0, "export").stdout.String(), f.games()
	contains(t, text, `[White "say \"hi\" \\ {x}"]`, `[ECO "`, `[Termination "normal"]`, `[TimeControl "-"]`, "{book}")
	if !regexp.MustCompile(`\{[+-]\d+\.\d\d/\d+ [\d.]+s\}`).MatchString(text) || regexp.MustCompile(`(?m)^[^\[].{79}`).MatchString(text) {
		t.Errorf("comments or line lengths are off:\n%s", text)
	}
	movetexts := regexp.MustCompile(`(?s)\n\n1\..*?\n\n`).FindAllString(text, -1)
	if len(movetexts) != 6 {
		t.Fatalf("found the moves of %d games, want 6", len(movetexts))
	}
	for i, movetext := range movetexts {
		replayed := other.NewGame()
		for _, san := range strings.Fields(regexp.MustCompile(`\{.*?\}|\d+\.+|\S+\s*$`).ReplaceAllString(movetext, "")) {
			if err := replayed.PushNotationMove(san, other.AlgebraicNotation{}, nil); err != nil {
				t.Fatalf("game %d: %v", i+1, err)
			}
		}
		if len(replayed.Moves()) != games[i].Plies || (replayed.Method() == other.Checkmate) != (games[i].Termination == "checkmate") {
			t.Errorf("game %d replays to %d plies and %v: %+v", i+1, len(replayed.Moves()), replayed.Method(), games[i])
		}
	}
	f.startProgram(testkit.Program(t, "pgn-extract"), "-r", "games.pgn").wait(0).says("6 games matched out of 6")
}

func TestGauntletAndUnpairedGames(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("trio.yaml", trio)
	f.run(0, "run", "trio.yaml", "--set", "format=gauntlet", "--set", "rounds=2", "--set", "encounter.games=1")
	var got []string
	for _, g := range f.games() {
		got = append(got, fmt.Sprint(g.White, g.Black, g.Pair))
	}
	if want := []string{"ab<nil>", "ac<nil>", "ba<nil>", "ca<nil>"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDemoRatesAllThree(t *testing.T) {
	t.Parallel()
	if testkit.Race {
		t.Skip("the engine is too slow under the race detector")
	}
	s := newFolder(t).run(0, "demo", "--json").summary()
	for i, name := range []string{"strong", "medium", "weak"} {
		if row := s.Standings[i]; row.Engine != name || row.Elo == nil || row.EloError == nil {
			t.Errorf("got %+v, want %s with a rating and a margin", row, name)
		}
	}
}

func TestExamplesPassADryRunThatWritesNothing(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	for _, kind := range []string{"match", "gauntlet", "round-robin", "sprt"} {
		f.run(0, "init", kind)
		f.run(0, "run", kind+".yaml", "--dry-run").prints("nothing was played")
	}
	f.run(0, "run", "match.yaml", "--dry-run", "--set", "time_control=3+2").prints("3 seconds plus 2 seconds a move")
	if f.exists("arbiter.db") {
		t.Error("a dry run made a database")
	}
	f.write("match.yaml", "mine")
	if f.run(2, "init"); f.read("match.yaml") != "mine" {
		t.Error("init overwrote a file")
	}
}

func TestBadInputStopsBeforeTheFirstGame(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("trio.yaml", trio)
	f.write("bad.epd", "# fine\n8/8/8/8/8/8/8/8 w - -\n")
	f.write("option.yaml", "depth: 1\nengines:\n  - builtin\n  - command: builtin\n    options:\n      Hsah: 8\n")
	for args, want := range map[string]string{
		"run option.yaml": `option.yaml:6: engine "builtin-2" has no option "Hsah"; did you mean "Hash"?`,
		"run trio.yaml --set defaults.options.Hash=0": "from 1 to",
		"run trio.yaml --set openings.book=bad.epd":   "bad.epd:2: White has 0 kings",
		"run trio.yaml --set engines.a.command=./no":  "cannot find",
		"run trio.yaml --concurrency 0":               "concurrency",
		"run trio.yaml --dryrun":                      `did you mean "--dry-run"`,
		"run trio.yaml --db nowhere/x.db":             "nowhere/x.db",
		"run missing.yaml":                            "missing.yaml",
		"run":                                         "usage",
		"rnu trio.yaml":                               `did you mean "run"`,
		"help rnu":                                    "rnu",
		"export --format xml":                         "choose from",
		"standings":                                   "play a run first",
		"perft --depth x":                             "depth",
	} {
		if f.run(2, strings.Fields(args)...).says(want); f.exists("arbiter.db") {
			t.Fatalf("%s made a database", args)
		}
	}
}

// spy is an engine that logs what it is sent.
const spy = "#!/bin/sh\ntee -a \"$1\" | exec \"$ENGINE\"\n"

func TestClocksReachTheEngines(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.env = []string{"ENGINE=" + faultyEngine(t)}
	f.write("spy", spy)
	f.write("odds.yaml", `
rounds: 1
encounter: {games: 1}
openings: {book: startpos}
engines:
  - {name: a, command: ./spy, args: [a.log], time_control: [2/1m+1s, 10m], options: {hash: 8}}
  - {name: b, command: ./spy, args: [b.log], time_control: blitz, depth: 7}
`)
	f.run(0, "run", "odds.yaml")
	goLines := regexp.MustCompile(`(?m)^go .*`).FindAllString(f.read("a.log"), 3)
	for i, want := range []string{
		`^go wtime 60000 btime 300000 winc 1000 movestogo 2$`,
		`^go wtime \d{5} btime \d{6} winc 1000 movestogo 1$`,
		`^go wtime 6\d{5} btime \d{6}$`,
	} {
		if !regexp.MustCompile(want).MatchString(goLines[i]) {
			t.Errorf("got %q, want %s", goLines[i], want)
		}
	}
	contains(t, f.read("a.log"), "setoption name Hash value 8\n", "ucinewgame\n", "position startpos moves e2e4 c7c6\n", "quit\n")
	contains(t, f.read("b.log"), " depth 7\n")
	f.run(0, "export").prints(`[WhiteTimeControl "2/60+1:600"]`, `[BlackTimeControl "300"]`)
}

func TestFlagFallAgainstABareKingIsADraw(t *testing.T) {
	f := newFolder(t)
	f.write("book.epd", "4k3/8/8/8/8/8/8/3QK3 w - -\n")
	f.write("flag.yaml", fmt.Sprintf(`
rounds: 1
encounter: {games: 1}
openings: {book: book.epd}
move_time: 50ms
engines: [{command: %q, args: [--fault, late-move, --at-ply, 0]}, builtin]
`, faultyEngine(t)))
	f.run(0, "run", "flag.yaml")
	if g := f.games()[0]; g.Result != "1/2-1/2" || g.Termination != "time-forfeit" || g.Plies != 0 {
		t.Errorf("got %+v", g)
	}
}

func TestRealEnginesPlayWithoutFaults(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("real.yaml", fmt.Sprintf("seed: 1\nrounds: 1\ndepth: 3\nengines: [%s, %s, %s]\n",
		testkit.Program(t, "stockfish"), testkit.Program(t, "ethereal-chess"), testkit.Program(t, "toga2")))
	s := f.run(0, "run", "real.yaml", "--json").says("OwnBook").summary()
	if s.Games != 6 || s.Terminations["illegal-move"]+s.Terminations["crash"]+s.Terminations["stall"] > 0 {
		t.Errorf("got %+v", s)
	}
}
