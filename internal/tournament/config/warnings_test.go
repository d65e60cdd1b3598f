package config_test

import (
	"strings"
	"testing"

	"arbiter/internal/tournament/config"
)

const (
	pair  = "engines: [builtin, builtin]\n"
	fixed = "depth: 1\n" + pair
	timed = "time_control: 1\n" + pair
)

func warningsOf(t *testing.T, text string, overrides ...string) []string {
	t.Helper()
	got, err := config.Parse("x.yaml", text, config.Assignments(overrides)...)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return got.Warnings
}

func TestIgnoredKeysAreWarnedOf(t *testing.T) {
	const trio = "depth: 1\nengines: [builtin, builtin, builtin]\n"
	for _, c := range []struct{ text, set, want string }{
		{fixed + "encounter: {games: 1, repeat: 2}", "", "x.yaml:3: encounter.repeat is 2, but an opening lasts for one " +
			"encounter, which has 1 game; set games to 2, or repeat to 1"},
		{fixed, "encounter.repeat=4", "--set encounter.repeat=4: encounter.repeat is 4"},
		{fixed + "encounter: {games: 1, repeat: 2}\ndialect: fastchess", "", "encounter.repeat is 2"},
		{trio + "encounter: {games: 1, repeat: 2}\ndialect: cutechess-cli", "", "encounter.repeat is 2"},
		{fixed + "encounter: {repeat: 4, policy: round}\ndialect: cutechess-cli", "", "since policy does"},
		{fixed + "time_margin: 5ms", "", "x.yaml:3: time_margin has no effect without time_control"},
		{fixed + "defaults: {book_moves: 3}", "", "x.yaml:3: defaults.book_moves has no effect without"},
		{fixed + "defaults: {name: a}", "", "defaults.name has no effect"},
		{fixed + "defaults: {castling: shredder}", "", "outside Chess960"},
		{fixed + "defaults: {env: {ARBITER_TOKEN: a}}", "", "workers' token"},
		{fixed + "defaults: {options: {Hash: 1, hash: 2}}", "", "defaults.options.Hash has no effect"},
		{fixed + "defaults: {depth: 2}", "", "x.yaml:1: depth has no effect, since it is replaced for every engine, " +
			"as by defaults.depth at x.yaml:3"},
		{timed + "defaults: {move_time: 1}", "", "x.yaml:1: time_control has no effect"},
		{pair + "defaults: {depth: 2}", "depth=5", "--set depth=5: depth has no effect"},
		{fixed + "max_games: 7", "", "x.yaml:3: max_games is cut from 7 to 6"},
		{fixed + "max_games: 1000", "", "default of 50 rounds ends the run sooner"},
		{fixed + "sprt:\n", "", "x.yaml:3: sprt has no effect with nothing under it"},
		{fixed + "scale_clocks: true", "", "scale_clocks has no effect"},
		{timed + "deadlines: {move: 5}", "", "deadlines.move has no effect"},
		{fixed, "rounds=1 rounds=2", `--set rounds=1: rounds is set again by --set rounds=2, so "2" counts`},
		{fixed, "defaults.options.Hash=1 defaults.options.hash=2", `so "2" counts, and "1" does not`},
		{fixed, "sprt.alpha=0.1 sprt={}", "--set sprt.alpha=0.1: sprt is set again"},
	} {
		got := warningsOf(t, c.text, strings.Fields(c.set)...)
		if len(got) != 1 || !strings.Contains(got[0], c.want) {
			t.Errorf("%q with %q: got %q, want %q", c.text, c.set, got, c.want)
		}
	}
}

func TestKeysWithAnEffectAreNotWarnedOf(t *testing.T) {
	for _, c := range []struct{ text, set string }{
		{fixed + "encounter: {games: 1}", ""},
		{fixed + "encounter: {games: 4, repeat: 2}", ""},
		{fixed + "encounter: {games: 1, repeat: 2}\ndialect: cutechess-cli", ""},
		{fixed + "encounter: {games: 1}\nmax_games: 7", ""},
		{fixed + "rounds: 2\nmax_games: 1001", ""},
		{fixed + "sprt: null", ""},
		{fixed + "rounds: 1", "rounds=2"},
		{fixed, "defaults.depth=2"},
		{fixed, "sprt={} sprt.alpha=0.1"},
		{"depth: 1\ntime_margin: 1ms\nengines: [builtin, {command: builtin, depth: 2, move_time: 1}]", ""},
		{"engines: [&a {command: builtin, move_time: 1, time_margin: 0}, {<<: *a, move_time: null, depth: 1}]", ""},
	} {
		if got := warningsOf(t, c.text, strings.Fields(c.set)...); got != nil {
			t.Errorf("%q with %q: got %q", c.text, c.set, got)
		}
	}
}
