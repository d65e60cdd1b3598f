//go:build linux

package main

import (
	"fmt"
	"os/exec"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"arbiter/internal/testkit"
)

type tuneResult struct {
	Run, Games     int
	Status, Method string
	Parameters     []struct {
		Name                    string
		Start, Value, Low, High float64
	}
}

func (p *process) tuneResult() (r tuneResult) {
	p.Helper()
	p.decode(&r)
	return r
}

const landscapeConfig = `
depth: 1
concurrency: 2
openings: {book: startpos}
adjudication: {resign: {moves: 1, score: 1000}, max_moves: 4}
engines: [{name: hills, command: ./landscape, args: [bowl, 3, 1]}]
tune: {games: 400, parameters: ["p*"]}
`

// withLandscape builds the engine whose strength is a known function of its options.
func (f *folder) withLandscape() *folder {
	f.Helper()
	source := testkit.Case("tuning/landscape-engine.c")
	compile := exec.Command(testkit.Program(f.T, "cc"), "-o", f.path("landscape"), source, "-lm")
	if out, err := compile.CombinedOutput(); err != nil {
		f.Fatalf("%v\n%s", err, out)
	}
	f.write("t.yaml", landscapeConfig)
	return f
}

// wantSoundPairs wants each game once, and both games of each pair played with the same values.
func (f *folder) wantSoundPairs(games int) {
	f.Helper()
	const mirrored = `SELECT count(*) FROM outcomes a JOIN outcomes b ON b.run = a.run AND b.number = a.number + 1
		WHERE a.run = 1 AND a.pair = b.pair AND a.tuned -> 0 = b.tuned -> 1 AND a.tuned -> 1 = b.tuned -> 0`
	if got := f.query(mirrored); got != strconv.Itoa(games/2) {
		f.Errorf("got %s sound pairs, want %d", got, games/2)
	}
	f.run(0, "verify").prints(fmt.Sprintf("replayed %d games", games))
}

func TestATuneFindsBetterValuesAndWritesThemOut(t *testing.T) {
	t.Parallel()
	f := newFolder(t).withLandscape()
	// The engine's chance is not seeded, so the start is far off: it loses about 100 Elo.
	f.write("p.txt", "p1, int, 330, 0, 1000, 50, 0.002\np2, int, 670, 0, 1000, 50, 0.002\n")
	tune := words("tune t.yaml --quiet --set tune.games=6000 --set tune.parameters=[p3] --set tune.file=p.txt")
	result := f.run(0, append(tune, "--json")...).tuneResult()
	if result.Status != "finished" || result.Games != 6000 || result.Method != "adaptive" {
		t.Fatalf("got %+v", result)
	}
	values, starts := map[string]string{}, map[string]string{}
	for _, p := range result.Parameters {
		values[p.Name], starts[p.Name] = fmt.Sprint(p.Value), fmt.Sprint(p.Start)
		if p.Low > p.Value || p.High < p.Value {
			t.Errorf("got %+v", p)
		}
	}
	loss := func(of map[string]string) (elo float64) {
		f.startProgram(f.path("landscape"), "bowl", "3", "1", of["p1"], of["p2"], of["p3"]).wait(0).decode(&elo)
		return elo
	}
	if before, after := loss(starts), loss(values); after > before/4 {
		t.Errorf("the loss went from %v to %v", before, after)
	}
	if stored := f.run(0, "standings", "--json").tuneResult(); !reflect.DeepEqual(stored, result) {
		t.Errorf("got %+v from the database, want %+v", stored, result)
	}
	f.wantSoundPairs(6000)
	f.run(0, tune...).prints("a stored result", "  p1: "+values["p1"]+"\n", "arbiter sprt --tuned 1")
	f.run(0, "standings", "--format", "setoption").prints("setoption name p2 value " + values["p2"] + "\n")
	f.run(0, "standings", "--format", "openbench").prints("p1, int, " + values["p1"] + ", 0, 1000, 50, 0.002\n")
	f.run(0, "standings", "--format", "csv").prints("p3,500," + values["p3"])
	f.run(0, "export", "--format", "html").prints("Parameters", "p3")
	f.run(2, "ratings", "1").says("is a tune")

	f.run(3, words("sprt --tuned 1 --max-games 4 --depth 2 --option p3=7 --log log")...).prints("t-sprt")
	contains(t, f.read("log"), "p1 value "+values["p1"]+"\n", "p1 value 330\n", "p3 value 7\n", "go depth 2")
	f.run(0, "ratings").prints("new", "base")
	f.run(2, "sprt", "--tuned", "2").says("is no tune")
}

func TestATuneGoesOnAfterKillsAndToMoreGames(t *testing.T) {
	t.Parallel()
	f := newFolder(t).withLandscape()
	for range 3 {
		p := f.start("tune", "t.yaml", "--set", "wait=20ms")
		p.untilSaid("Game ")
		if err := p.Process.Kill(); err != nil {
			t.Fatal(err)
		}
		p.wait(-1)
	}
	f.run(0, "tune", "t.yaml", "--quiet").says("Resuming")
	f.run(0, "resume", "1", "--quiet", "--set", "tune.games=600", "--set", "wait=0").prints("Run 1, t: 600 games")
	f.wantSoundPairs(600)
	f.run(0, "tune", "t.yaml", "--dry-run", "--set", "tune.parameters=[p1]").prints("new run", "tune.parameters.p2")
}

func TestATuneIsAJobForWorkers(t *testing.T) {
	t.Parallel()
	f := newFarm(t, "")
	f.withLandscape()
	f.write("p.json", `{"p2": {"value": 400, "min_value": 100, "max_value": 900, "step": 40}}`)
	f.run(0, "queue", "add", "tune", "t.yaml", "--set", "tune={games: 200, method: spsa, file: p.json}")
	f.write("p.json", "changed since")
	coordinator := f.start(words("queue run --until-empty --concurrency 0 --listen-workers " + f.address)...)
	f.worker("one", "--accept-binaries")
	f.worker("two", "--accept-binaries")
	coordinator.wait(0)
	result := f.run(0, "standings", "--json").tuneResult()
	if result.Method != "spsa" || result.Parameters[0].Start != 400 || result.Status != "finished" {
		t.Errorf("got %+v", result)
	}
	f.wantSoundPairs(200)
}

// crashing plays like the bundled engine, but exits when it is told something while LmrBase is above a limit.
const crashing = `#!/bin/sh
while read -r line; do
  case "$line" in "setoption name LmrBase value "*) value=${line##* };; esac
  case "$line" in "$1"*) [ "${value:-0}" -gt "$2" ] && kill -SEGV -$$;; esac
  echo "$line"
done | "$ENGINE" engine
`

func TestATuneNamesTheParameterThatCrashes(t *testing.T) {
	t.Parallel()
	for _, command := range []string{"go", "ucinewgame"} {
		f := newFolder(t)
		f.write("engine.sh", crashing)
		f.write("t.yaml", fmt.Sprintf(`
depth: 1
seed: 1
adjudication: {max_moves: 2}
engines: [{command: /bin/sh, args: [engine.sh, %s, 81], options: {Hash: 1}, env: {ENGINE: %q}}]
tune: {games: 60, method: spsa, parameters: [LmpBase, LmrBase, FutilityBase]}
`, command, self(t)))
		f.run(4, "tune", "t.yaml", "--quiet").says("cannot go on", "give LmrBase a lower max")
	}
}

func TestAnEngineThatHangsOnAValueForfeits(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("engine.sh", strings.Replace(crashing, "kill -SEGV -$$", "sleep 600", 1))
	f.write("t.yaml", fmt.Sprintf(`
depth: 1
deadlines: {ready: 2s}
concurrency: 1
engines: [{command: /bin/sh, args: [engine.sh, ucinewgame, 80], options: {Hash: 1}, env: {ENGINE: %q}}]
tune: {games: 2, method: spsa, parameters: [LmrBase]}
`, self(t)))
	f.run(4, "tune", "t.yaml", "--quiet", "--strict").says("forfeited game 1")
}

func TestABadTuneIsRefused(t *testing.T) {
	t.Parallel()
	f := newFolder(t).withLandscape()
	for setting, want := range map[string]string{
		"tune.parameters=[q1]":                               `no option "q1"`,
		"tune.parameters=[{name: p1, min: 5, max: 5}]":       `"p1" has an empty range`,
		"tune.parameters=[{name: p2, start: 700, max: 600}]": `"p2" starts at 700`,
		"tune.parameters=[]":                                 "tune needs parameters",
		"tune.method=gradient":                               "adaptive",
		"tune=null":                                          "nothing to tune",
		"rounds=5":                                           "rounds does not go with tune",
		"sprt={elo0: 0, elo1: 5}":                            "sprt --tuned",
		"engines=[builtin, builtin]":                         "exactly one engine",
	} {
		f.run(2, "tune", "t.yaml", "--set", setting).says(want)
	}
	if f.exists("arbiter.db") {
		t.Error("a database was made")
	}
}
