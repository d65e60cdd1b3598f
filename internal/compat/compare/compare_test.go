package main

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"

	"gopkg.in/yaml.v3"

	"arbiter/internal/compat/cutechess"
	"arbiter/internal/compat/fastchess"
	"arbiter/internal/testkit"
)

// TestMain lets the test binary be an engine, or either of Arbiter's modes.
func TestMain(m *testing.M) {
	serveIfEngine()
	if len(os.Args) > 1 {
		switch os.Args[1] {
		case "fastchess":
			syscall.Exit(fastchess.Main(context.Background(), os.Args[2:], os.Stdout, os.Stderr))
		case "cutechess-cli":
			syscall.Exit(cutechess.Main(context.Background(), os.Args[2:], os.Stdout, os.Stderr))
		}
	}
	os.Exit(m.Run())
}

func TestWeDoWhatTheRealProgramsWereRecordedDoing(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the recordings were made on Linux")
	}
	for name, p := range programs() {
		paths := must(filepath.Glob(filepath.Join("testdata", name, "*.yaml")))
		if len(paths) == 0 {
			t.Errorf("%s has no recordings", name)
		}
		for _, path := range paths {
			t.Run(name+"/"+filepath.Base(path), func(t *testing.T) {
				t.Parallel()
				var r recording
				if err := yaml.Unmarshal([]byte(testkit.Read(t, path)), &r); err != nil {
					t.Fatal(err)
				}
				ours, err := r.Line.play(must(os.Executable()), name)
				if err != nil {
					t.Fatal(err)
				}
				if v := p.judge(r.Line, r.Real, ours); v.diff != "" {
					t.Errorf("%s\n%s", r.Line, v.diff)
				}
			})
		}
	}
}

func TestOnlyMaskedAndListedDifferencesPass(t *testing.T) {
	p := program{
		mask: func(_ line, o outcome) { o.replace(stdoutPart, `^took \d+$`, "took") },
		differences: []difference{{"spelling", func(_ line, _, ours outcome) {
			ours.replace(stdoutPart, "colour", "color")
		}}},
	}
	real := outcome{stdoutPart: "color\ntook 1\n"}
	for _, c := range []struct {
		ours outcome
		met  []string
		diff string
	}{
		{outcome{stdoutPart: "color\ntook 2\n"}, nil, ""},
		{outcome{stdoutPart: "colour\ntook 2\n"}, []string{"spelling"}, ""},
		{outcome{stdoutPart: "hue\ntook 2\n"}, nil, `ours "hue\n"`},
		{outcome{stdoutPart: "color\ntook 2"}, nil, `ours "took"`},
		{outcome{stdoutPart: "color\ntook 2\n", "empty.pgn": ""}, nil, "empty.pgn: only ours"},
	} {
		v := p.judge(line{}, real, c.ours)
		if !slices.Equal(v.met, c.met) || !strings.Contains(v.diff, c.diff) || (v.diff == "") != (c.diff == "") {
			t.Errorf("%q: got %+v, want %v and %q", c.ours, v, c.met, c.diff)
		}
	}
}
