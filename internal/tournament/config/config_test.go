package config_test

import (
	"slices"
	"strings"
	"testing"

	"arbiter/internal/base/fail"
	"arbiter/internal/tournament/config"
	"arbiter/internal/tournament/spec"
)

func setting(flag string, value any, key ...string) config.Override {
	return config.Setting{Flag: flag, Key: key, Value: value}
}

func match(overrides ...config.Override) (*spec.Tournament, error) {
	defaults := []config.Override{setting("", 1, "depth"), setting("", "builtin", "defaults", "command")}
	return config.New("test", []string{"new", "base"}, append(defaults, overrides...)...)
}

func TestASettingIsTakenAsItIs(t *testing.T) {
	t.Setenv("X", "expanded")
	for _, value := range []string{
		"${X}", "$${X}", "${1}", `"quoted"`, "it's", " two words ", `C:\new`, "Läufer", "null", "", "[1]", "a: b #c",
	} {
		name := "A." + value + "Z"
		got, err := match(
			setting("--option", value, "defaults", "options", name),
			setting("--new", []string{value}, "engines", "new", "args"),
		)
		if err != nil {
			t.Fatalf("%q: %v", value, err)
		}
		engine := got.Engines[0]
		want := []spec.Option{{Name: name, Value: value, Origin: "--option"}}
		if !slices.Equal(engine.Options, want) || !slices.Equal(engine.Args, []string{value}) {
			t.Errorf("%q: got %q and %q", value, engine.Options, engine.Args)
		}
	}
}

func TestAStrayByteIsLatin1(t *testing.T) {
	got, err := match(setting("--name", "L\xe4ufer é", "name"))
	if err != nil || got.Name != "Läufer é" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestTheLastOverrideWins(t *testing.T) {
	got, err := match(
		setting("--depth", "2", "depth"),
		config.Assignment("depth=3"),
		config.Assignment("max_games=6"),
		setting("--max-games", 4, "max_games"),
		setting("--alpha", 1e-7, "sprt", "alpha"),
		setting("--affinity", true, "affinity"),
	)
	if err != nil {
		t.Fatal(err)
	}
	if got.Engines[0].Limits.Depth != 3 || got.MaxGames != 4 || got.SPRT.Alpha != 1e-7 || !got.Affinity.On {
		t.Errorf("got %+v", got)
	}
}

func TestErrorsCiteTheFlag(t *testing.T) {
	for want, override := range map[string]config.Override{
		"--nodes: nodes must be a whole number":      setting("--nodes", 1.5, "nodes"),
		"--option: defaults.options.A must be one":   setting("--option", "1\nquit", "defaults", "options", "A"),
		"--new: engines.new.command: there is no":    setting("--new", "./absent", "engines", "new", "command"),
		"--set engines=[builtin]: engines must list": config.Assignment("engines=[builtin]"),
	} {
		_, err := match(override)
		if !fail.IsInput(err) || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
