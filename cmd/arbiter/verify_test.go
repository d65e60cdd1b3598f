package main

import (
	"fmt"
	"strings"
	"testing"
)

func TestVerifyRecomputesTheStoredFigures(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("m.yaml", `{seed: 1, concurrency: 2, sprt: {elo0: 0, elo1: 100}, adjudication: {max_moves: 60},
  defaults: {command: builtin, options: {Hash: 1}}, engines: [{name: a, depth: 1}, {name: b, depth: 2}]}`)
	f.run(1, "run", "m.yaml")
	f.run(0, "verify")
	sound := f.read("arbiter.db")
	set := func(path, value string) string {
		return fmt.Sprintf("UPDATE snapshots SET summary = json_set(summary, '$.summary.%s', %s)", path, value)
	}
	const shown = "the figures that list and serve show"
	const table = "the table ratings"
	for change, want := range map[string]string{
		set("sprt.verdict", "'H1'"):    shown,
		set("sprt.llr", "2.5"):         shown,
		set("sprt.elo", "99"):          shown,
		set("sprt", "NULL"):            shown,
		set("match.elo_error", "1"):    shown,
		set("standings[0].elo", "-99"): shown,
		set("games", "9999"):           shown,
		"UPDATE ratings SET elo = 999": table,
		"UPDATE ratings SET elo = 'x'": table,
		"DELETE FROM ratings":          table,
	} {
		f.write("arbiter.db", sound)
		f.query(change + " RETURNING run")
		f.run(1, "verify").prints(want)
	}
	for _, change := range []string{
		set("sprt.llr", "2.5") + ", version = '0.1.0'",
		set("sprt.llr", "2.5") + ", games = games - 2",
		set("lagging", "json('true'), '$.summary.standings[0].elo', 99"),
		"UPDATE engines SET anchor = 2000 WHERE player = 0", // as a claim does, before its first commit
	} {
		f.write("arbiter.db", sound)
		f.query(change + " RETURNING run")
		f.run(0, "verify")
	}
}

func TestVerifyPassesALargeFieldThatWasKilledOrAnchoredLater(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	var engines []string
	for i := range 41 {
		engines = append(engines, fmt.Sprintf("{name: e%d}", i))
	}
	config := `{seed: 1, format: gauntlet, rounds: 1000, concurrency: 2, pgn: games.pgn, depth: 1,
  adjudication: {max_moves: 5}, defaults: {command: builtin, options: {Hash: 1}},
  engines: [` + strings.Join(engines, ", ") + "]}"
	f.write("m.yaml", config)
	f.run(0, "run", "m.yaml", "--max-games", "4")
	f.run(0, "verify")
	f.write("m.yaml", strings.Replace(config, "name: e1}", "name: e1, elo: 2000}", 1))
	f.run(0, "run", "m.yaml", "--max-games", "4")
	f.run(0, "verify").prints("in 1 run.")
	p := f.start("run", "m.yaml")
	f.until("more games", func() bool { return strings.Count(f.read("games.pgn"), "[Event ") > 8 })
	f.run(0, "verify")
	if err := p.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = p.Wait() // it was killed
	f.run(0, "verify")
}
