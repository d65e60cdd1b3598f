package config_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"arbiter/internal/base/fail"
	"arbiter/internal/tournament/config"
	"arbiter/internal/tournament/spec"
)

const staged = `
build: make -j EXE={out}
base: develop
bench: [bench, 12]
defaults: {options: {Hash: 16, Threads: 1}, time_control: 1+0.01}
sprt: {alpha: 0.1}
stages:
  short: {time_control: 8+0.08, sprt: {elo0: 0, elo1: 5}}
  long: {move_time: 1, defaults: {options: {hash: 64}}}
  measure: {sprt: null, rounds: 10, name: final}
`

// stageOf sums a stage up, or returns the first error on the way to it.
func stageOf(content, stage string, overrides ...config.Override) (string, error) {
	project, err := config.ParseProject("/repo/arbiter.yaml", content, overrides...)
	if err != nil {
		return "", err
	}
	t, err := project.Tournament(stage, "dev")
	if err != nil {
		return "", err
	}
	e := t.Engines[0]
	got := fmt.Sprintf("%s; %s; cap %d", t.Name, e.Limits.Words(), t.MaxGames)
	if t.SPRT != nil {
		got += fmt.Sprintf("; [%g, %g] %g", t.SPRT.Elo0, t.SPRT.Elo1, t.SPRT.Alpha)
	}
	for _, option := range e.Options {
		got += "; " + option.Name + "=" + option.Value
	}
	return got + strings.Join(t.Warnings, ""), nil
}

func TestStagesLieOverTheFileAndFlagsOverBoth(t *testing.T) {
	nodes := setting("--nodes", "500", "nodes")
	for _, c := range []struct {
		content, stage string
		overrides      []config.Override
		want           string
	}{
		{"", "", nil, "dev; 10 seconds plus 0.1 seconds a move; cap 100000; [-10, 0] 0.05"},
		{"# nothing\n", "", []config.Override{nodes}, "dev; 500 nodes a move; cap 100000; [-10, 0] 0.05"},
		{"depth: 3", "", []config.Override{setting("--elo1", 2, "sprt", "elo1")}, "dev; depth 3; cap 100000; [-10, 2] 0.05"},
		{"", "", config.Assignments([]string{"depth=2", "max_games=null"}), "dev; depth 2; cap 0; [-10, 0] 0.05"},
		{staged, "short", nil, "dev:short; 8 seconds plus 0.08 seconds a move; cap 100000; [0, 5] 0.1; Hash=16; Threads=1"},
		{staged, "long", nil, "dev:long; 1 second a move; cap 100000; [-10, 0] 0.1; hash=64; Threads=1"},
		{staged, "long", []config.Override{nodes}, "dev:long; 500 nodes a move; cap 100000; [-10, 0] 0.1; hash=64; Threads=1"},
		{staged, "measure", nil, "final; 1 second plus 0.01 seconds a move; cap 0; Hash=16; Threads=1"},
		{
			staged, "short", config.Assignments([]string{"stages.short.time_control=2+0", "name=x", "defaults.options=null"}),
			"x:short; 2 seconds; cap 100000; [0, 5] 0.1",
		},
	} {
		if got, err := stageOf(c.content, c.stage, c.overrides...); err != nil || got != c.want {
			t.Errorf("%q with %v:\n got %s (%v)\nwant %s", c.stage, c.overrides, got, err, c.want)
		}
	}
}

func TestTheProjectsOwnKeys(t *testing.T) {
	project, err := config.ParseProject("/repo/arbiter.yaml", staged, config.Assignment("build_timeout=2m"))
	if err != nil {
		t.Fatal(err)
	}
	want := spec.Recipe{Build: "make -j EXE={out}", Bench: []string{"bench", "12"}, BuildTimeout: 2 * time.Minute}
	if !reflect.DeepEqual(project.Recipe, want) || project.Base != "develop" {
		t.Errorf("got %+v", project)
	}
	if names, err := project.Stages([]string{"long", "short", "long"}); err != nil || fmt.Sprint(names) != "[short long]" {
		t.Errorf("got %v, %v", names, err)
	}
	if _, err := project.Stages([]string{"shrot"}); !fail.IsInput(err) || !strings.Contains(err.Error(), `"short"`) {
		t.Errorf("got %v", err)
	}
	project, err = config.ParseProject("/repo/arbiter.yaml", "bench: null")
	if err != nil || project.Recipe.Bench == nil || len(project.Recipe.Bench) > 0 {
		t.Errorf("null must mean no bench: got %+v, %v", project, err)
	}
}

func TestMistakesInAProjectNameTheirLines(t *testing.T) {
	for content, want := range map[string]string{
		"\nbiuld: make":                           `arbiter.yaml:2: unknown key "biuld"; did you mean "build"`,
		"engines: [a, b]":                         "arbiter.yaml:1: arbiter.yaml must list no engines",
		"stages:\n  a: {}\n  b: {build: x}":       `arbiter.yaml:3: unknown key "stages.b.build"`,
		"stages: [short, long]":                   "arbiter.yaml:1: stages must be names with their settings",
		"stages:\n  a: 8+0.08":                    "arbiter.yaml:2: stages.a must be keys with values",
		"stages:\n  a:\n    time_control: fast":   "arbiter.yaml:3: time_control",
		"build: [make, all]":                      "arbiter.yaml:1: build must be one shell command",
		"bench: bench 12":                         "as in [bench, 12]",
		"bench: false":                            "null for none",
		"- make":                                  "init project",
		"bench_rounds: 1":                         "from 2 to",
		"defaults: {repository: /}":               "cannot be set",
		"stages:\n  a: {engines: [builtin, abc]}": "arbiter.yaml:2: arbiter.yaml must list no engines",
	} {
		if _, err := stageOf(content, "a"); !fail.IsInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", content, err, want)
		}
	}
}

func TestTheExampleReadsBackWithAnyCommand(t *testing.T) {
	const build = `cd 'a b' && make "X=${HOME}" EXE={out} # y: z`
	example := config.ProjectExample(build)
	project, err := config.ParseProject("/repo/arbiter.yaml", example)
	if err != nil || project.Recipe.Build != build {
		t.Fatalf("got %+v, %v", project, err)
	}
	for _, stage := range []string{"short", "long"} {
		if got, err := stageOf(example, stage); err != nil || !strings.HasSuffix(got, "[0, 5] 0.05") {
			t.Errorf("got %q, %v", got, err)
		}
	}
}

func TestAnEngineMayBeARef(t *testing.T) {
	tournament, err := config.Parse("/configs/x.yaml", `
depth: 1
defaults: {command: builtin}
engines:
  - {ref: v1.0, repository: ../engine, build: "cc -o {out} a.c", bench: null}
  - {name: here, ref: main, dir: /}
  - {name: plain, bench_rounds: 4}
`)
	if err != nil {
		t.Fatal(err)
	}
	first, second := tournament.Engines[0], tournament.Engines[1]
	want := spec.Source{Ref: "v1.0", Repository: "/engine", Recipe: spec.Recipe{Build: "cc -o {out} a.c", Bench: []string{}}}
	if first.Name != "v1.0" || first.Command != "" || first.Dir != "" || !reflect.DeepEqual(*first.Source, want) {
		t.Errorf("got %+v with %+v", first, first.Source)
	}
	if second.Source.Repository != "/configs" || second.Dir != "/" {
		t.Errorf("got %+v with %+v", second, second.Source)
	}
	if len(tournament.Warnings) != 1 || !strings.Contains(tournament.Warnings[0], "bench_rounds has no effect without ref") {
		t.Errorf("got %q", tournament.Warnings)
	}
	tournament.Engines = tournament.Engines[:2]
	written, _ := config.Marshal(tournament)
	again, err := config.Parse("/elsewhere/y.yaml", written)
	if err != nil || !reflect.DeepEqual(*again.Engines[0].Source, want) {
		t.Errorf("%v from\n%s", err, written)
	}
	_, err = config.Parse("x.yaml", "depth: 1\nengines: [builtin, {ref: main, command: builtin}]")
	if err == nil || !strings.Contains(err.Error(), "x.yaml:2: command and ref exclude each other") {
		t.Errorf("got %v", err)
	}
}

func FuzzProject(f *testing.F) {
	f.Add(staged)
	f.Add("stages: {a: , b: {defaults: 1, sprt: []}}\ndefaults: [x]\nsprt:")
	f.Fuzz(func(t *testing.T, content string) {
		project, err := config.ParseProject("/repo/arbiter.yaml", content)
		if err != nil {
			return
		}
		stages, _ := project.Stages(nil)
		for _, stage := range stages {
			if _, err := project.Tournament(stage, "dev"); err != nil && !fail.IsInput(err) {
				t.Errorf("got %v", err)
			}
		}
	})
}
