package main

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// field writes an incremental round robin of deterministic engines, each given as its name and its nodes.
func (f *folder) field(engines ...string) {
	config := "incremental: true\nrounds: 2\npgn: games.pgn\nadjudication: {max_moves: 12}\n" +
		"defaults: {command: builtin, options: {Hash: 1}}\nengines:\n"
	for _, engine := range engines {
		name, nodes, _ := strings.Cut(engine, ":")
		config += fmt.Sprintf("  - {name: %s, nodes: %s}\n", name, nodes)
	}
	f.write("list.yaml", config)
}

// playField wants so many games to be kept, and so many played.
func (f *folder) playField(kept, played int, more ...string) {
	f.Helper()
	var forecast struct {
		Kept int `json:"kept_games"`
	}
	f.run(0, words("run list.yaml --dry-run --json", more...)...).decode(&forecast)
	p := f.run(0, words("run list.yaml", more...)...)
	if got := strings.Count(p.stderr.String(), "\nGame "); forecast.Kept != kept || got != played {
		f.Errorf("got %d kept and %d played, want %d and %d\n%s", forecast.Kept, got, kept, played, &p.stderr)
	}
}

func (f *folder) listOf(args ...string) (list struct {
	Games   int
	Ratings []ratedEngine
}) {
	f.Helper()
	f.run(0, words("ratings --json", args...)...).decode(&list)
	for i := range list.Ratings {
		list.Ratings[i].Elo, list.Ratings[i].EloError = nil, nil // they follow from the scores, up to rounding
	}
	// Engines with equal ratings may be ranked in either order.
	slices.SortFunc(list.Ratings, func(a, b ratedEngine) int { return strings.Compare(a.Engine, b.Engine) })
	return list
}

func TestAnAddedEnginePlaysOnlyItsGames(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.field("a:30", "b:60", "c:90")
	f.playField(0, 12)
	f.field("c:90", "d:120", "a:30", "b:60")
	f.run(0, "run", "list.yaml", "--dry-run").
		prints(`engine "d" is added`, "keep 12 games of run 1, which leaves 12 to play")
	f.playField(12, 12)
	f.run(0, "run", "list.yaml").prints("Taken over from earlier runs: 12 games").says("already finished")

	seed := f.query("SELECT seed FROM runs WHERE id = 1")
	f.run(0, "run", "list.yaml", "--db", "fresh.db", "--set", "pgn=null", "--set", "seed="+seed)
	if !reflect.DeepEqual(f.games(), f.games("--db", "fresh.db")) {
		t.Error("the games differ from those of one fresh run")
	}
	if got, want := f.listOf(), f.listOf("--db", "fresh.db"); !reflect.DeepEqual(got, want) || got.Games != 24 {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if games := strings.Count(f.read("games.pgn"), "[Event "); games != 24 {
		t.Errorf("the file has %d games", games)
	}
	f.run(0, "verify")
}

func TestAnIncrementalRunKeepsOnlyWhatStillApplies(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.field("a:30", "b:60", "c:90")
	f.playField(0, 12)
	f.field("a:30", "b:61", "c:90")
	f.playField(4, 8)
	f.field("b:60", "c:90") // whose games only the first run has
	f.playField(4, 0, "--set", "pgn=new.pgn")
	if games := strings.Count(f.read("new.pgn"), "[Event "); games != 4 {
		t.Errorf("a new file has %d games", games)
	}
	f.field("a:30", "b:60")
	f.playField(4, 2, "--set", "rounds=3")
	f.playField(0, 4, "--set", "adjudication.max_moves=10")
	f.playField(0, 4, "--set", "engines.a.restart=true")
	f.playField(0, 4, "--fresh")
	f.playField(0, 4, "--set", "name=other")
	f.run(2, "run", "list.yaml", "--set", "format=swiss").says("incremental needs")
	f.run(0, "verify")
}

func TestARunTakesOverWhatALaterOneHasPlayed(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.field("a:30", "b:60")
	f.playField(0, 2, "--max-games", "2")
	f.field("a:30", "b:60", "c:90")
	f.playField(2, 10)
	f.field("a:30", "b:60")
	f.playField(2, 0)
	if games := strings.Count(f.read("games.pgn"), "[Event "); games != 12 || f.listOf().Games != 12 {
		t.Errorf("the file has %d games, and the list %d", games, f.listOf().Games)
	}
	f.run(0, "verify")
}

func TestAReplacedEngineOfAMatchGetsTheSameOpenings(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.field("a:30", "b:60")
	f.playField(0, 4)
	f.field("a:30", "b:61")
	f.playField(0, 4)
	if seeds := f.query("SELECT count(DISTINCT seed) FROM runs"); seeds != "1" {
		t.Errorf("got %s seeds", seeds)
	}
}

func TestAKeptForfeitKeepsItsEvidence(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("quitter", "#!/bin/sh\nwhile read -r word rest; do case $word in "+
		"uci) echo uciok;; isready) echo readyok;; go) echo bestmove a1a1;; esac; done\n")
	config := "incremental: true\nrounds: 1\nnodes: 20\n" +
		"engines: [%s{name: bad, command: /bin/sh, args: [quitter]}, builtin]"
	f.write("list.yaml", fmt.Sprintf(config, ""))
	f.playField(0, 2)
	f.write("list.yaml", fmt.Sprintf(config, "{name: first, command: builtin}, "))
	f.playField(2, 4)
	if got := f.query("SELECT count(*) FROM faults WHERE run = 2 AND player = 1"); got != "4" {
		t.Errorf("got %s faults of the bad engine, want 4", got)
	}
	f.run(0, "verify")
}
