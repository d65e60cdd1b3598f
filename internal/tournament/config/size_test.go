package config_test

import (
	"fmt"
	"strings"
	"testing"

	"arbiter/internal/base/fail"
	"arbiter/internal/tournament/config"
)

func numbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestWhatRepeatsItselfIsRefused(t *testing.T) {
	long := strings.Repeat("x", 100_000)
	t.Setenv("LONG", long)
	thousand := "depth: 1\nengines: [" + strings.Repeat("builtin, ", 1000) + "]\n"
	for name, c := range map[string]struct{ text, set, want string }{
		"aliases":     {fixed + "defaults: {init: [&s " + long + strings.Repeat(",*s", 20_000) + "]}", "", "64 MB of text"},
		"variables":   {fixed + "name: " + strings.Repeat("${LONG}", 20_000), "", "64 MB of text"},
		"defaults":    {thousand + "defaults: {env: {" + numbered("K%d: 1, ", 1000) + "}}", "", "400000 values together"},
		"long values": {thousand + "defaults: {init: " + long + "}", "", "16 MB of text together"},
		"periods":     {thousand + "time_control: [" + strings.Repeat("1/1, ", 1000) + "]", "", "400000 values together"},
		"unknown":     {thousand + numbered("key%d: 1\n", 50_000), "", `unknown key "key0"`},
		"processors":  {fixed + "affinity: " + strings.Repeat("0-999,", 20_000), "", "more than 2000 things"},
		"overrides":   {fixed, strings.Repeat("rounds=1 ", 10_001), "more than 10000 overrides"},
	} {
		_, err := config.Parse("x.yaml", c.text, config.Assignments(strings.Fields(c.set))...)
		if !fail.IsInput(err) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %.300v, want %q", name, err, c.want)
		}
	}
}

func TestWorkGrowsWithTheConfig(t *testing.T) {
	for name, configOf := range map[string]func(n int) (text, set string){
		"env":     func(n int) (string, string) { return fixed + "defaults:\n env:\n" + numbered("  K%d: 1\n", n), "" },
		"options": func(n int) (string, string) { return fixed, numbered("defaults.options.K%d=1 ", n) },
		"engines": func(n int) (string, string) {
			text := "depth: 1\nengines: [builtin, " + strings.Repeat("builtin, ", n) + "]"
			return text, strings.Repeat("engines.builtin.depth=1 ", n)
		},
	} {
		allocations := func(n int) float64 {
			text, set := configOf(n)
			return testing.AllocsPerRun(1, func() { warningsOf(t, text, strings.Fields(set)...) })
		}
		if small, large := allocations(100), allocations(800); large > 10*small {
			t.Errorf("%s: 8 times the config took %.0f times the allocations", name, large/small)
		}
	}
}

func BenchmarkManyVariables(b *testing.B) {
	text := fixed + "defaults:\n env:\n" + numbered("  K%d: 1\n", 90_000)
	for b.Loop() {
		if _, err := config.Parse("x.yaml", text); err != nil {
			b.Fatal(err)
		}
	}
}
