package configs_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"arbiter/configs"
	"arbiter/internal/base/fail"
	"arbiter/internal/testkit"
	"arbiter/internal/tournament/config"
	"arbiter/internal/tournament/spec"
)

const two = "depth: 1\nengines: [{name: a, command: builtin}, {name: v1.2, command: builtin}]\n"

func parse(t *testing.T, text string, overrides ...string) *spec.Tournament {
	t.Helper()
	tournament, err := configs.Parse("x.yaml", text, overrides...)
	if err != nil {
		t.Fatal(err)
	}
	return tournament
}

func options(e spec.Engine) (text string) {
	for _, o := range e.Options {
		text += o.Name + "=" + o.Value + " "
	}
	return text
}

func TestDefaults(t *testing.T) {
	got := parse(t, two)
	if got.Name != "x" || got.Format != spec.Match || got.Rounds != 50 || got.Encounter != spec.Pair() || got.Seed != nil {
		t.Errorf("got %+v", got)
	}
}

func TestLayersMerge(t *testing.T) {
	t.Setenv("HASH", "64")
	got := parse(t, `
time_control: 10+0.1
defaults: {command: builtin, options: {Hash: 16, Threads: 2}}
engines:
  - &first {name: a, options: {hash: ${HASH}, Path: "$${HOME} ${UNSET:-none}"}}
  - {name: b, move_time: 0.25, options: {Threads: null}}
  - {<<: *first, name: c, time_control: none, nodes: 1e6}
`).Engines
	for i, want := range []struct{ options, limits string }{
		{"Threads=2 hash=64 Path=${HOME} none ", "10 seconds plus 0.1 seconds a move"},
		{"Hash=16 ", "0.25 seconds a move"},
		{"Threads=2 hash=64 Path=${HOME} none ", "1000000 nodes a move"},
	} {
		if options(got[i]) != want.options || got[i].Limits.Words() != want.limits {
			t.Errorf("%s: got %q and %q, want %q", got[i].Name, options(got[i]), got[i].Limits.Words(), want)
		}
	}
	if got[0].Limits.Margin != 25*time.Millisecond || got[1].Limits.Margin != 100*time.Millisecond {
		t.Errorf("got margins %v and %v", got[0].Limits.Margin, got[1].Limits.Margin)
	}
}

func TestOverrides(t *testing.T) {
	got := parse(t, two, `engines."v1.2".options.Skill Level=3`, "engines.a.args=[x, y]", "openings.order=sequential", "seed=7")
	if options(got.Engines[1]) != "Skill Level=3 " || len(got.Engines[0].Args) != 2 || got.Openings.Random || *got.Seed != 7 {
		t.Errorf("got %+v", got)
	}
	for override, want := range map[string]string{
		"rounds": "KEY=VALUE", "engines.b.depth=1": `no engine "b"`, "depth.x=1": "as a whole", "round=1": `--set round=1: unknown key`,
	} {
		if _, err := configs.Parse("x.yaml", two, override); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", override, err, want)
		}
	}
}

func TestPathsAreRelativeToWhereTheyWereWritten(t *testing.T) {
	configDir, workingDir := t.TempDir(), t.TempDir()
	t.Chdir(workingDir)
	beside, here := testkit.Write(t, configDir, "engine", ""), testkit.Write(t, workingDir, "engine", "")
	path := testkit.Write(t, configDir, "x.yaml", "depth: 1\nengines: [engine, ./engine]\npgn: x.pgn\n")
	got, err := configs.Load(path, "engines.engine-2.command=./engine", "engines.engine.options.Net=engine")
	if err != nil {
		t.Fatal(err)
	}
	if got.Engines[0].Command != beside || got.Engines[1].Command != here || got.Engines[0].Options[0].Value != here ||
		got.PGN != filepath.Join(configDir, "x.pgn") {
		t.Errorf("got %+v", got)
	}
}

func TestErrorsNameLineAndRemedy(t *testing.T) {
	for text, want := range map[string]string{
		two + "time_contol: 1+0":                                  `x.yaml:3: unknown key "time_contol"; did you mean "time_control"?`,
		two + "format: roundrobin":                                `x.yaml:3: unknown format "roundrobin"; did you mean "round-robin"?`,
		two + "rounds: 1.5":                                       "x.yaml:3: rounds must be a whole number",
		two + "time_control: blits":                               `did you mean "blitz"`,
		two + "time_control: [60, 30]":                            "needs a move count",
		two + "time_control: 1\nmove_time: 1":                     "x.yaml:4: move_time and time_control exclude",
		two + "time_margin: 100":                                  "write 100ms",
		two + "depth: 2":                                          "x.yaml:3: the key \"depth\" is already set at x.yaml:1",
		two + "openings:\n\tbook: x":                              "x.yaml:4: this is not valid YAML",
		two + "openings: {book: nowhere.epd}":                     "x.yaml:3: openings.book: cannot find",
		two + "name: ${NOT_SET_ANYWHERE}":                         "NOT_SET_ANYWHERE is not set",
		two + `defaults: {options: {A: "1\nquit"}}`:               "one line of text",
		two + "seeds: 1":                                          "gauntlet",
		two + "---\nrounds: 1":                                    "second YAML document",
		two + "name: &a [*a]":                                     "alias",
		"engines: [builtin, builtin]":                             "nothing limits the thinking",
		"depth: 1\nengines: [builtin]":                            "from two to",
		"depth: 1\nengines: [builtin, sh -c x]":                   "put the rest in args",
		"depth: 1\nengines: [builtin, {name: b}]":                 "needs a command",
		"depth: 1\nengines: [&a {name: a, command: builtin}, *a]": "two engines are named",
		"# nothing": "empty",
	} {
		if _, err := configs.Parse("x.yaml", text); !fail.IsInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "name: Läufer\n" + two
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	want, err := configs.Load(testkit.Write(t, dir, "x.yaml", clean))
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{"\ufeff" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"),
		strings.Replace(clean, "ä", "\xe4", 1), utf16, utf16[2:], clean + "---\n"} {
		if got, err := configs.Load(testkit.Write(t, dir, "x.yaml", text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
}

func TestEveryExampleLoads(t *testing.T) {
	files, err := os.ReadDir(".")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		if name, ok := strings.CutSuffix(file.Name(), ".yaml"); ok {
			_, err := configs.Load(file.Name())
			if name == "list" {
				_, err = config.LoadList(file.Name())
			}
			if err != nil {
				t.Error(err)
			}
			if text, err := configs.Example(name); err != nil || text != testkit.Read(t, file.Name()) {
				t.Errorf("%s is not embedded: %v", name, err)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(two, "engines.a.options.Hash=1")
	f.Add("a: &a {<<: *a}\n", `"x.y".z=[1]`)
	f.Fuzz(func(t *testing.T, text, override string) {
		got, err := configs.Parse("x.yaml", text, override)
		if err != nil && !fail.IsInput(err) || err == nil && len(got.Engines) < 2 {
			t.Fatalf("got %+v, %v", got, err)
		}
	})
}
