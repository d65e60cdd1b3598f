package config_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"arbiter/internal/base/fail"
	"arbiter/internal/testkit"
	"arbiter/internal/tournament/config"
)

const fullList = `name: Blitz
runs: [league, 12]
anchors: {Stockfish 17: 3600, 1.10: -5.5}
aliases:
  SF17: Stockfish 17
  Fruit: [fruit, Fruit, F21]
exclude: broken
min_games: 30
merge_builds: [Fruit]
`

func TestAListFileInEveryShape(t *testing.T) {
	savedOnWindows := "\ufeff" + strings.ReplaceAll(fullList, "\n", "\r\n")
	list, err := config.LoadList(testkit.Write(t, t.TempDir(), "x.yaml", savedOnWindows))
	if err != nil {
		t.Fatal(err)
	}
	got := []string{list.Name, list.Runs[1].Name, list.Exclude[0].Name, fmt.Sprint(list.MinGames, list.AllRuns)}
	for _, anchor := range list.Anchors {
		got = append(got, fmt.Sprint(anchor.Name, "=", anchor.Elo))
	}
	for _, alias := range list.Aliases {
		got = append(got, alias.Name+">"+alias.New)
	}
	want := []string{"Blitz", "12", "broken", "30 false", "Stockfish 17=3600", "1.10=-5.5",
		"SF17>Stockfish 17", "fruit>Fruit", "F21>Fruit"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	list, err = config.ParseList("blitz.yaml", "anchors:\n  - a: 1\n  - b: 2\n")
	if err != nil || list.Name != "blitz" || !list.AllRuns || len(list.Anchors) != 2 {
		t.Errorf("got %+v, %v", list, err)
	}
}

func TestAListsFilesLieBesideIt(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "lists [2026]")
	var want []string
	for _, name := range []string{"games/a.pgn", "games/b.pgn", "odd[1].pgn"} {
		want = append(want, testkit.Write(t, dir, name, ""))
	}
	testkit.Write(t, dir, "games/folder.pgn/c.pgn", "")
	list, err := config.ParseList(filepath.Join(dir, "x.yaml"), `pgn: ["games/*.pgn", "odd[1].pgn"]`)
	if err != nil || !slices.Equal(list.PGN, want) || list.AllRuns {
		t.Errorf("got %+v, %v", list, err)
	}
}

func TestMistakesInAListFile(t *testing.T) {
	for content, want := range map[string]string{
		"":                                   "x.yaml:1: the list file is empty",
		"engines: [a, b]":                    "x.yaml:1: this is a tournament's config",
		"name: x\nmin_game: 3":               `x.yaml:2: unknown key "min_game"; did you mean "min_games"?`,
		"min_games: -1":                      "x.yaml:1: min_games must be a whole number",
		"anchors: [a]":                       "x.yaml:1: anchors must be names with values, as in",
		"anchors:\n  a:":                     "x.yaml:2: anchors.a must be a number",
		"anchors: {a: 1e9}":                  "x.yaml:1: anchors.a must be a rating between",
		"aliases:\n  a:":                     "x.yaml:2: aliases.a must be a name",
		"aliases:\n  a: b\n  c: [a]":         `x.yaml:3: aliases: "a" is already rated as "b", at x.yaml:2`,
		"aliases:\n  x: a\n  a: b\n  b: a\n": "x.yaml:4: the aliases form a cycle (a -> b -> a)",
		"exclude: {a: b}":                    "x.yaml:1: exclude must be a single value",
		"\npgn: none.pgn":                    "x.yaml:2: pgn: cannot find none.pgn",
		"pgn: '*.pgn'":                       "x.yaml:1: pgn: no file matches *.pgn",
		"pgn: '**/*.pgn'":                    "x.yaml:1: pgn: ** does not search folders",
	} {
		if _, err := config.ParseList("x.yaml", content); !fail.IsInput(err) || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", content, err, want)
		}
	}
}

func FuzzList(f *testing.F) {
	f.Add(fullList)
	f.Add("aliases: [{a: b}, {c: [b]}, {c: a}]\nanchors: &x {<<: *x}")
	f.Fuzz(func(t *testing.T, content string) {
		if strings.Contains(content, "pgn") {
			t.Skip("a pattern might search the whole disk")
		}
		list, err := config.ParseList("x.yaml", content)
		if err != nil {
			if !fail.IsInput(err) || !strings.HasPrefix(err.Error(), "x.yaml:") {
				t.Fatalf("got %v", err)
			}
			return
		}
		next := map[string]string{}
		for _, alias := range list.Aliases {
			next[alias.Name] = alias.New
		}
		for name := range next {
			for range len(next) {
				name = next[name]
			}
			if next[name] != "" {
				t.Fatalf("%q is in a cycle", name)
			}
		}
	})
}
