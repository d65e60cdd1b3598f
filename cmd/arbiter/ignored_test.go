package main

import (
	"strings"
	"testing"
)

const quickMatch = "depth: 1\nrounds: 2\nconcurrency: 1\nadjudication: {max_moves: 5}\nengines: [builtin, builtin]\n"

func TestWhatIsIgnoredIsWarnedOf(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("t.yaml", quickMatch)
	f.write("single.yaml", quickMatch+"encounter: {games: 1, repeat: 2}")
	f.write("b.epd", "4k3/8/8/8/8/8/4P3/4K3 w - -\n")
	const sprt = "sprt --new builtin --base builtin --depth 1 --concurrency 1 --dry-run "
	for _, c := range [][2]string{
		{"run t.yaml --db a.db --db=arbiter.db", "--db is given twice, and only the last counts: --db=arbiter.db, not --db"},
		{"run single.yaml --db single.db", "single.yaml:6: encounter.repeat is 2"},
		{"run single.yaml --dry-run", "single.yaml:6: encounter.repeat is 2"},
		{"export -o a.pgn --output b.pgn", "--output is given twice"},
		{"standings --json --format csv", "--format has no effect with --json"},
		{"ratings --pgn b.pgn --db a.db", "--db has no effect"},
		{"stats --wins 1 --losses 1 --alpha 0.1", "--alpha has no effect"},
		{"judge --syzygy-ignore-fifty", "--syzygy-ignore-fifty has no effect"},
		{"book check b.epd --plies 2", "--plies: plies has no effect"},
		{"book generate --count 1 --option Hash=1 --option hash=2", `"2" counts`},
		{sprt + "--gain --elo0 0 --elo1 2", "--gain has no effect"},
		{sprt + "--option Hash=1 --option Hash=2", `"2" counts`},
		{sprt + "--set depth=2", "--depth: depth is set again by --set depth=2"},
		{sprt + "--book b.epd --set openings.plies=2", "plies has no effect"},
	} {
		f.run(0, strings.Fields(c[0])...).says("Warning: ", c[1])
	}
	if f.exists("a.db") || f.exists("a.pgn") {
		t.Error("the first of two values was used")
	}
	f.env = []string{"ARBITER_DB=arbiter.db"}
	for _, line := range []string{
		sprt + "--gain --elo1 2 --option Hash=1 --option Threads=1 --set openings.plies=2 --set engines.new.args=[]",
		"standings --json --format json --db arbiter.db", "ratings --pgn b.pgn",
	} {
		if said := f.run(0, strings.Fields(line)...).stderr.String(); strings.Contains(said, "Warning: -") {
			t.Errorf("%s: got %s", line, said)
		}
	}
}

func TestAnOversizedEnvironmentIsBadInput(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("t.yaml", quickMatch+"defaults: {env: {BIG: "+strings.Repeat("x", 3<<20)+"}}")
	f.run(2, "run", "t.yaml", "--dry-run").says("t.yaml:5: the args and env of engine")
}
