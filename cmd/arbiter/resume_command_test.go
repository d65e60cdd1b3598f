package main

import (
	"os"
	"reflect"
	"strings"
	"testing"
)

type forecast struct {
	Action, Reason string
	Run            *int
	StoredGames    int `json:"stored_games"`
}

func (f *folder) wantForecast(action, reason string, args ...string) (got forecast) {
	f.Helper()
	f.run(0, append(args, "--dry-run", "--json")...).decode(&got)
	if got.Action != action || !strings.Contains(got.Reason, reason) {
		f.Errorf("%v: got %+v, want %s with %q", args, got, action, reason)
	}
	return got
}

func TestADryRunSaysWhetherItWouldResume(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("trio.yaml", trio)
	run := []string{"run", "trio.yaml"}
	f.wantForecast("start", `no run named "trio"`, run...)
	if f.exists("arbiter.db") {
		t.Error("a dry run made a database")
	}
	f.run(0, "run", "trio.yaml", "--max-games", "4")
	before := f.read("arbiter.db")
	if got := f.wantForecast("resume", "run 1", run...); *got.Run != 1 || got.StoredGames != 4 {
		t.Errorf("got %+v", got)
	}
	f.run(0, "run", "trio.yaml", "--dry-run").prints("would resume run 1 after its 4 stored games")
	f.wantForecast("reuse", "finished", "run", "trio.yaml", "--max-games", "4")
	f.wantForecast("start", "--fresh", "run", "trio.yaml", "--fresh")
	f.wantForecast("start", "engines.a.depth: was 2, now 3", "run", "trio.yaml", "--set", "engines.a.depth=3")
	f.wantForecast("start", "seed: was 5, now 6", "run", "trio.yaml", "--set", "seed=6")
	f.wantForecast("resume", "run 1", "run", "trio.yaml", "--set", "engines.a.elo=2000")
	if f.read("arbiter.db") != before {
		t.Error("a dry run changed the database")
	}
	f.run(3, quickTest(2, 1, "--max-games", "2")...)
	f.wantForecast("start", "old evidence", quickTest(2, 1, "--max-games", "2")...)
	playing := f.start("run", "trio.yaml", "--set", "rounds=100000")
	playing.untilSaid("Game ")
	f.wantForecast("refuse", "another process", run...)
	_ = playing.Process.Kill() // wait tells if that failed
	playing.wait(-1, 1)
}

func TestAnAnchorMovesTheScaleAndReplaysNothing(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("t.yaml", "rounds: 10\nseed: 1\nengines: [{command: builtin, nodes: 120}, {name: known, command: builtin, nodes: 100}]")
	f.run(0, "run", "t.yaml")
	for _, anchor := range []string{"2000", "1500", "null"} {
		played := f.run(0, "run", "t.yaml", "--json", "--set", "engines.known.elo="+anchor).says("stored result").summary()
		if stored := f.run(0, "standings", "--json").summary(); played.Run != 1 || !reflect.DeepEqual(stored, played) {
			t.Errorf("with %s: played %+v, and stored %+v", anchor, played, stored)
		}
		elo := f.query(`SELECT iif(abs(elo) < 1000, 'null', CAST(CAST(round(elo) AS INTEGER) AS TEXT)) FROM ratings WHERE engine = 'known'`)
		if elo != anchor {
			t.Errorf("got the rating %s, want %s", elo, anchor)
		}
	}
}

func TestAnotherDirIsAnotherRunUnlessAllHasMoved(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("project/engine", "#!/bin/sh\nexec "+self(t)+" engine\n")
	f.write("project/one/net", "1")
	f.write("project/two/net", "2")
	f.write("project/t.yaml", "depth: 1\nrounds: 1\nengines: [builtin, {command: ./engine, dir: one}]\n")
	f.run(0, "run", "project/t.yaml").prints("Run 1,")
	f.run(0, "run", "project/t.yaml", "--set", "engines.engine.dir=project/two").prints("Run 2,").says("engines.engine.dir: was")
	f.run(0, "run", "project/t.yaml").prints("Run 1,", "stored result")
	if err := os.Rename(f.path("project"), f.path("moved")); err != nil {
		t.Fatal(err)
	}
	f.run(0, "run", "moved/t.yaml").prints("Run 1,", "stored result").says("now works in")
}

func TestResumeNeedsNoConfig(t *testing.T) {
	t.Parallel()
	whole, broken := newFolder(t), newFolder(t)
	whole.write("trio.yaml", trio)
	whole.run(0, "run", "trio.yaml", "--set", "engines.a.depth=3")
	broken.write("configs/trio.yaml", trio)
	p := broken.start("run", "configs/trio.yaml", "--set", "engines.a.depth=3", "--set", "wait=1h")
	p.untilSaid("Game ")
	_ = p.Process.Kill() // wait tells if that failed
	p.wait(-1, 1)
	broken.run(0, "run", "configs/trio.yaml", "--max-games", "2", "--set", "pgn=null")
	if err := os.Remove(broken.path("configs/trio.yaml")); err != nil {
		t.Fatal(err)
	}
	broken.run(0, "resume", "--set", "wait=0").says("Resuming after").prints("Run 1,", "18 games, finished")
	if !reflect.DeepEqual(broken.games("1"), whole.games()) || strings.Count(broken.read("configs/games.pgn"), "[Event ") != 18 {
		t.Error("the games differ from those of an unbroken run")
	}
	broken.run(0, "resume", "1").prints("stored result")
	broken.run(0, "resume", "1", "--set", "rounds=4").prints("Run 1,", "24 games, finished")
	broken.run(2, "resume", "1", "--set", "engines.a.depth=4").says("run 1 cannot go on", "engines.a.depth: was 3, now 4")
	broken.run(2, "resume", "9").says("no run")
	if runs := broken.query(`SELECT count(*) FROM runs`); runs != "2" {
		t.Errorf("there are %s runs, want 2", runs)
	}
}

func TestResumeTakesATestToItsVerdict(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(3, quickTest(2, 1, "--max-games", "2")...)
	f.run(3, "resume")
	f.run(0, "resume", "--max-games", "10000").prints("Run 1,", "H1 accepted")
	f.run(0, "resume").prints("Run 1,", "stored result")
}

func TestResumeRefusesAChangedEngineAndRunsWithNoConfig(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("engine", "#!/bin/sh\nexec "+self(t)+" engine\n")
	f.write("t.yaml", "depth: 1\nrounds: 1\nengines: [builtin, ./engine]\n")
	f.run(0, "run", "t.yaml")
	f.write("engine", f.read("engine")+"# rebuilt\n")
	f.run(2, "resume", "t", "--set", "rounds=2").says("engines.engine.command: was")
	f.run(0, words("fastchess -engine cmd=builtin -engine cmd=builtin -each depth=1 -rounds 1 -db arbiter.db")...)
	f.run(2, "resume", "2").says("no stored config")
	f.write("g.pgn", `[White "a"] [Black "b"] [Result "0-1"] 0-1`)
	f.run(0, "import", "g.pgn")
	f.run(2, "resume", "g").says("is an import")
}

func TestResumeKeepsVariablesOutOfTheDatabase(t *testing.T) {
	t.Parallel()
	const secret = "a secret ${NOT_A_VARIABLE}"
	f := newFolder(t)
	f.write("engine", "#!/bin/sh\necho \"$KEY\" >seen\nexec "+self(t)+" engine\n")
	f.write("t.yaml", "depth: 1\nrounds: 1\nengines: [builtin, {command: ./engine, env: {KEY: 'a secret $${NOT_A_VARIABLE}'}}]\n")
	f.run(0, "run", "t.yaml")
	f.write("seen", "")
	f.run(0, "resume", "--set", "rounds=2").prints("Run 1,", "4 games")
	if strings.Contains(f.read("arbiter.db"), "a secret") || f.read("seen") != secret+"\n" {
		t.Errorf("the database has the secret, or the engine saw %q", f.read("seen"))
	}
	if err := os.Remove(f.path("arbiter.db-env")); err != nil {
		t.Fatal(err)
	}
	f.run(2, "resume", "--set", "rounds=3").says("export KEY")
	f.env = []string{"KEY=" + secret}
	f.run(0, "resume", "--set", "rounds=3").prints("Run 1,", "6 games")
}

func TestResumeSaysWhenAProjectIsElsewhere(t *testing.T) {
	t.Parallel()
	original, copied := newFolder(t), newFolder(t)
	original.write("project/trio.yaml", trio)
	said := original.run(0, "run", "project/trio.yaml", "--max-games", "2").stderr.String()
	if strings.Contains(said, "was set up") {
		t.Errorf("nothing is elsewhere yet:\n%s", said)
	}
	original.run(0, "backup", copied.path("arbiter.db"))
	copied.run(0, "resume", "--dry-run").says("was set up in "+original.path("project"), "original command")
	if err := os.Rename(original.path("project"), copied.path("project")); err != nil {
		t.Fatal(err)
	}
	copied.run(2, "resume").says("which is gone", "original command")
	copied.run(0, "run", "project/trio.yaml").prints("Run 1,", "18 games, finished")
}

func TestResumeNamesTheCapThatStopsIt(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("trio.yaml", trio)
	f.run(0, "run", "trio.yaml", "--max-games", "2")
	f.run(0, "resume", "--set", "rounds=100").says("capped at 2 games", "--max-games", "original command with --fresh")
}

func TestARunThatReachedItsTimeCapIsCutShort(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("trio.yaml", trio)
	f.run(0, "run", "trio.yaml", "--set", "wait=1h", "--max-time", "1s").prints("finished early")
	f.run(0, quickTest(3, 1)...)
	f.run(0, "list").prints("finished early")
	f.run(0, "resume", "--set", "wait=0", "--max-time", "1h").prints("Run 1,", "18 games, finished\n")
}
