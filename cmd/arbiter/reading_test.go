package main

import (
	"fmt"
	"strings"
	"testing"

	"arbiter/internal/base/table"
)

func TestOutputFitsEightyColumns(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.env = []string{"COLUMNS=80"}
	long := strings.Repeat("n", 29)
	f.write("t.yaml", fmt.Sprintf(`
name: %[1]s0
seed: 4000000000
rounds: 1
defaults: {command: builtin, depth: 1, options: {Hash: 1}}
adjudication: {max_moves: 20}
engines: [{name: %[1]s1, elo: 2800}, {name: %[1]s2, depth: 2}, {name: %[2]s}]
`, long, strings.Repeat("象", 30)))
	for _, command := range []string{
		"run t.yaml --dry-run", "run t.yaml", "standings", "standings --by opening", "standings --by start",
		"run t.yaml --set format=swiss --set swiss_rounds=2", "standings",
		"run t.yaml --set format=knockout", "standings",
		"sprt --new builtin --base builtin --depth 1 --max-games 4 --seed 1", "ratings", "list", "sptr-is-no-command",
		"stats --pentanomial 120000,2400000,5100000,2850000,190000 --elo0 -1.75 --elo1 0.25",
		"check builtin", "verify", "backup " + long + long + ".db",
	} {
		p := f.start(words(command)...).wait(0, 1, 2, 3)
		for line := range strings.SplitSeq(p.stdout.String()+p.stderr.String(), "\n") {
			if table.Width(line) > 80 {
				t.Errorf("%s: too wide: %s", command, line)
			}
		}
	}
}

func TestListTellsPassesFromFailures(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("trio.yaml", trio)
	var passed struct{ SPRT map[string]any }
	f.run(0, quickTest(3, 1, "--json")...).decode(&passed)
	f.run(1, quickTest(1, 3)...)
	f.run(3, quickTest(2, 1, "--max-games", "2")...)
	f.run(0, "run", "trio.yaml", "--set", "rounds=1")
	f.run(0, "list").prints("H1 pass", "H0 fail", "undecided", fmt.Sprintf("%.2f", passed.SPRT["llr"]))
	var listed []map[string]any
	f.run(0, "list", "--json").decode(&listed)
	for _, field := range []string{"verdict", "llr", "elo", "elo_error"} {
		if got := listed[0][field]; got != passed.SPRT[field] {
			t.Errorf("%s of a test: got %v, want %v", field, got, passed.SPRT[field])
		}
		if got, present := listed[3][field]; got != nil || !present {
			t.Errorf("%s of a round robin: got %v, want null", field, got)
		}
	}
	f.query("UPDATE runs SET settings = '{' WHERE id = 1 RETURNING id")
	f.run(0, "list").prints("H0 fail", "trio").says("run 1 ")
}

func TestACapIsWarnedOfInADryRunAndWhenQuiet(t *testing.T) {
	t.Parallel()
	const test = "sprt --new builtin --base builtin --depth 1 --max-games 2 "
	f := newFolder(t)
	for flag, code := range map[string]int{"--dry-run --fresh": 0, "--quiet": 3} {
		said := f.run(code, words(test+flag)...).says("raise --max-games").stderr.String()
		if strings.Count(said, "a verdict is unlikely") != 1 {
			t.Errorf("%s: want one warning, got\n%s", flag, said)
		}
	}
}
