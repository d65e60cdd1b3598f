package main

import (
	"database/sql"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"arbiter/internal/testkit"
)

func sortedGames(text string) []string {
	games := strings.Split(text, "[Event ")
	slices.Sort(games)
	return games
}

func (f *folder) fileAgreesWithDatabase() {
	f.Helper()
	if file, stored := sortedGames(f.read("games.pgn")), sortedGames(f.run(0, "export").stdout.String()); !slices.Equal(file, stored) {
		f.Errorf("the file's %d games differ from the database's %d", len(file)-1, len(stored)-1)
	}
}

// gamesShown counts the games that the process has reported, which it does once they are stored.
func (p *process) gamesShown() int { return len(matches(`^Game \d+:`, p.stderr.String())) }

func (p *process) killAfter(delay time.Duration) {
	p.Helper()
	time.Sleep(delay)
	_ = p.Process.Kill() // it may have finished
	p.wait(-1, 0, 1)
}

// killMidRun starts and kills t.yaml until so many kills have landed mid-run, or the run is over.
// A kill counts only if the process had played a game, and the next one still finds a game to play.
func (f *folder) killMidRun(random *rand.Rand, kills int) (landed int) {
	f.Helper()
	upTo := func(most time.Duration) time.Duration { return time.Duration(random.Float64() * float64(most)) }
	command := words("run t.yaml --set wait=20ms")
	for starts := 0; landed < kills; starts++ {
		began := time.Now()
		p := f.start(command...)
		p.until("a game or the result", func() bool { return p.stdout.String() != "" || p.gamesShown() > 0 })
		startUp := time.Since(began)
		p.killAfter(upTo(150 * time.Millisecond)) // which spans a commit
		if p.gamesShown() == 0 {
			break
		}
		landed = starts
		if starts%3 == 0 {
			f.start(command...).killAfter(upTo(startUp)) // besides, one while it resumes and mends the PGN file
		}
	}
	return landed
}

// survivesKills plays a config with so many kills at random moments, and wants the games of an unbroken run.
// It plays the config anew if the run ends before that many have landed.
func survivesKills(t *testing.T, config string, kills int) {
	whole := newFolder(t)
	whole.write("t.yaml", config)
	whole.run(0, "run", "t.yaml")
	random := rand.New(rand.NewPCG(8, 8))
	for attempts := 2 * kills; kills > 0; attempts-- {
		if attempts == 0 {
			t.Fatalf("the runs kept ending before a kill; %d are still to land", kills)
		}
		broken := newFolder(t)
		broken.write("t.yaml", config)
		kills -= broken.killMidRun(random, kills)
		s := broken.run(0, "run", "t.yaml", "--json").summary()
		if s.Run != 1 || !reflect.DeepEqual(broken.games(), whole.games()) {
			t.Errorf("the games differ from those of an unbroken run: %+v", s)
		}
		broken.fileAgreesWithDatabase()
	}
}

func TestKillsLoseAndRepeatNoGame(t *testing.T) {
	t.Parallel()
	if testkit.Race {
		survivesKills(t, trio, 6)
		return
	}
	survivesKills(t, strings.Replace(trio, "rounds: 3", "rounds: 40", 1), 30)
}

func TestIdentityDecidesWhatResumes(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("net", "1")
	f.write("engine", "#!/bin/sh\nexec "+self(t)+" engine\n")
	f.write("t.yaml", "depth: 1\nrounds: 1\nengines: [builtin, {command: ./engine, args: [--net=net]}]\n")
	want := func(run, games int, says string, args ...string) {
		t.Helper()
		if s := f.run(0, append([]string{"run", "t.yaml", "--json"}, args...)...).says(says).summary(); s.Run != run || s.Games != games {
			t.Errorf("%v: got run %d with %d games, want %d with %d", args, s.Run, s.Games, run, games)
		}
	}
	want(1, 2, "Run 1")
	want(1, 2, "stored result", "--concurrency", "2", "--set", "deadlines.move=99")
	want(1, 4, "Resuming after 2", "--set", "rounds=2")
	f.write("moved/net", "1")
	want(1, 4, "stored result", "--set", "engines.engine.args=[--net=moved/net]")
	want(2, 2, "--fresh", "--fresh")
	want(3, 2, "seed: was", "--set", "seed=1")
	f.write("net", "2")
	want(4, 2, "engines.engine.args: was")
	f.write("engine", f.read("engine")+"# rebuilt\n")
	want(5, 2, "engines.engine.command: was")
}

func TestAGateNeverPassesOnOldEvidenceUnasked(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(3, quickTest(2, 1, "--max-games", "2")...)
	f.run(0, quickTest(2, 1)...).prints("Run 1,")
	f.run(0, quickTest(2, 1, "--reuse")...).prints("Run 1,", "stored result")
	f.run(0, quickTest(2, 1)...).prints("Run 2,")
}

func TestAnEngineRebuiltDuringTheRunStopsIt(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("engine", "#!/bin/sh\nif [ -e started ]; then echo '#' >>engine; fi\ntouch started\nexec "+self(t)+" engine\n")
	f.write("t.yaml", "depth: 1\nconcurrency: 1\nengines: [builtin, {command: ./engine, restart: true}]\n")
	f.run(4, "run", "t.yaml").says("changed during the run")
}

func TestRunsShareADatabaseButNotARun(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("trio.yaml", trio)
	long := f.start("run", "trio.yaml", "--set", "rounds=100000", "--concurrency", "1")
	long.untilSaid("Game 1:")
	f.run(4, "run", "trio.yaml").says("already running")
	f.run(0, "run", "trio.yaml", "--set", "name=other").prints("18 games")
	if s := f.run(0, "standings", "1", "--format", "json").summary(); s.Status != "running" || s.Games == 0 {
		t.Errorf("got %+v", s)
	}
	if got := strings.Count(f.read("games.pgn"), `[Event "other"]`); got != 18 {
		t.Errorf("the shared file has %d of the other run's games", got)
	}
	_ = long.Process.Kill()
	long.wait(-1, 1)
}

func TestForeignAndNewerDatabasesAreRefusedUntouched(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("trio.yaml", trio)
	f.write("text.db", "not a database at all, but long enough to have a header of some kind")
	f.run(0, "run", "trio.yaml", "--db", "newer.db", "--max-games", "2")
	for name, statement := range map[string]string{"newer.db": "PRAGMA user_version = 999", "other.db": "CREATE TABLE notes (text)"} {
		db, err := sql.Open("sqlite3", f.path(name))
		if err == nil {
			_, err = db.Exec(statement)
		}
		if err != nil || db.Close() != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]string{"newer.db": "newer Arbiter", "other.db": "not an Arbiter database", "text.db": "not an Arbiter database"} {
		before := f.read(name)
		f.run(2, "run", "trio.yaml", "--db", name).says(want)
		f.run(2, "list", "--db", name).says(want)
		if _, err := os.Stat(f.path(name + "-wal")); f.read(name) != before || err == nil {
			t.Errorf("%s was touched", name)
		}
	}
}
