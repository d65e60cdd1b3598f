package main

import (
	"encoding/xml"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"
)

// quickTest is decided in a few pairs.
func quickTest(newDepth, baseDepth int, more ...string) []string {
	return append([]string{"sprt", "--new", "builtin", "--base", "builtin", "--depth", fmt.Sprint(baseDepth), "--option", "Hash=1",
		"--set", fmt.Sprint("engines.new.depth=", newDepth), "--elo0", "-80", "--elo1", "80", "--seed", "3"}, more...)
}

func (f *folder) junit() (failures, errors int) {
	var report struct {
		Failures []string `xml:"testsuite>testcase>failure"`
		Errors   []string `xml:"testsuite>testcase>error"`
	}
	if err := xml.Unmarshal([]byte(f.read("r.xml")), &report); err != nil {
		f.Fatal(err)
	}
	return len(report.Failures), len(report.Errors)
}

func TestExitCodesGateCI(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.env = []string{"GITHUB_STEP_SUMMARY=" + f.write("summary.md", "earlier\n")}
	f.write("broken", "#!/bin/sh\necho no licence >&2\nexit 7\n")
	for _, c := range []struct {
		code, failures, errors int
		args                   []string
		summary                string
	}{
		{0, 0, 0, quickTest(3, 1), "H1 accepted: new passes against base"},
		{1, 1, 0, quickTest(1, 3), "H0 accepted: new fails against base"},
		{3, 1, 0, quickTest(2, 1, "--max-games", "5"), "4 games, finished"},
		{3, 1, 0, quickTest(99, 99, "--max-time", "0.2"), "time cap"},
		{3, 1, 0, quickTest(1, 1, "--book", "startpos"), "repeated a whole pass"},
		{4, 0, 1, quickTest(1, 1, "--set", "engines.base.command=./broken"), "exit status 7"},
	} {
		f.run(c.code, append(c.args, "--junit", "r.xml")...)
		if failures, errors := f.junit(); failures != c.failures || errors != c.errors {
			t.Errorf("%v: JUnit has %d failures and %d errors", c.args, failures, errors)
		}
		contains(t, f.read("summary.md"), "earlier\n", c.summary)
	}
	f.run(2, quickTest(1, 1, "--alpha", "0.99")...).says("add up to less than 1")
	f.run(2, quickTest(1, 1, "--elo0", "90")...).says("less than elo1")
	f.run(2, quickTest(1, 1, "--tc", "fast")...).says("--tc: time_control")
	f.run(2, "sprt", "--new", "builtin").says("--base")
	f.run(2, "sptr")
}

func TestAPanicIsAFailureNotBadInput(t *testing.T) {
	t.Parallel()
	if got := exitCodeOf(func() error { panic("on purpose") }); got != 4 {
		t.Errorf("got exit %d, want 4", got)
	}
}

func TestVerdictDoesNotDependOnConcurrency(t *testing.T) {
	t.Parallel()
	one := newFolder(t).run(0, quickTest(2, 1, "--json", "--concurrency", "1")...).says("Expected length", "LLR").summary()
	many := newFolder(t).run(0, quickTest(2, 1, "--json", "--concurrency", "5")...).summary()
	if !reflect.DeepEqual(one.SPRT, many.SPRT) || one.SPRT.LLR < one.SPRT.Upper {
		t.Errorf("got %+v and %+v", one.SPRT, many.SPRT)
	}
}

func TestRepeatsAndWrapAreWarnedOfOnce(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("trio.yaml", trio)
	said := f.run(0, "run", "trio.yaml", "--set", "openings.book=startpos").prints("12 games repeated").stderr.String()
	if strings.Count(said, "wraps around") != 1 || strings.Count(said, "are repeating") != 1 {
		t.Error(said)
	}
}

func TestStats(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	var got map[string]any
	f.run(0, "stats", "--pentanomial", "12,240,510,285,19", "--elo0", "0", "--elo1", "5", "--json").decode(&got)
	for field, want := range map[string]float64{"elo": 9.617230, "elo_error": 8.124081, "nelo": 17.470515, "nelo_error": 14.747853, "los": 0.989878, "llr": 1.319471} {
		if math.Abs(got[field].(float64)-want) > 1e-5 {
			t.Errorf("%s: got %v, want %v", field, got[field], want)
		}
	}
	f.run(0, "stats", "--wins", "9", "--json").prints(`"elo": null`)
	f.run(2, "stats", "--pentanomial", "1,2,3")
	f.run(2, "stats", "--wins", "-1")
	f.run(2, "stats", "--pentanomial", "1,2,3,4,5", "--model", "bayesian", "--elo0", "0", "--elo1", "5")
}

func TestStatsTakesBayesEloAndWarnsAmongManyDraws(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	bounds := []string{"stats", "--elo0", "0", "--elo1", "5"}
	f.run(0, append(bounds, "--model", "bayeselo", "--wins", "2000")...).prints("H1")
	drawish := append(bounds, "--model", "bayesian", "--wins", "9", "--draws", "400", "--losses", "4")
	f.run(0, drawish...).prints("WARNING: The bayesian model is unreliable")
	f.run(0, append(drawish, "--json")...).prints(`"caution"`)
}
