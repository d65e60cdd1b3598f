package bench_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"arbiter/internal/engines/bench"
	"arbiter/internal/engines/proc"
	"arbiter/internal/testkit"
)

var outputs = []struct {
	text       string
	nodes, nps int64
}{
	{"1234 nodes 5678 nps", 1234, 5678},
	{"info depth 5 nodes 77 nps 88 pv e2e4\n=====\nTotal time (ms) : 9\nNodes searched  : 1234\nNodes/second    : 5678\n", 1234, 5678},
	{"Bench [# 1] 10 cp 99 nodes 11 nps\r\nOVERALL:      1234 nodes  5678 nps\r\n", 1234, 5678},
	{"info string 1234 nodes 5678 nps", 1234, 5678},
	{"info depth 5 nodes 1234 time 3 nps 5678 pv e2e4", 1234, 5678},
	{"time 5 nodes 1234 nps 5678", 1234, 5678},
	{"Bench 1234 nodes 5678 nps 3.2 s", 1234, 5678},
	{"Nodes: 1,234,567\nNPS: 2_000_000", 1234567, 2000000},
	{"1234 nodes, 1.5 Mnps", 1234, 1500000},
	{"nodes=1234 knps=56", 1234, 56000},
	{"\x1b[32m1234\x1b[0m nodes \x1b[1;33m5678\x1b[0m nps", 1234, 5678},
	{"1234 nodes 5678.9 nps\nbench 2\n", 1234, 5678},
	{"Bench: 1234", 1234, 0},
	{"info depth 5 nodes 77 nps 5678\nBench: 1234", 1234, 5678},
	{"1234 nodes\nBench: 3.5", 1234, 0},
	{"1234 nodes", 1234, 0},
	{"Nodes: 4712 NPS: 1.99M", 4712, 1990000},
	{"4712 nodes 1.76e+06 nps", 4712, 1760000},
	{"4712 nodes 250k nps 12ms", 4712, 250000},
	{"4.712.710 nodes 760.000 nps", 4712710, 760000},
	{"4 712 710 nodes 1 760 000 nps", 4712710, 1760000},
	{"4712 nodes 1.760 Mnps", 4712, 1760000},
	{"Nodes: 4712710\nQ nodes: 13\nQ-nodes: 14", 4712710, 0},
	{"4.7M nodes 5678 nps", 0, 5678},
	{"Engine 1.0\n", 0, 0},
	{"99999999999999999999999 nodes", 0, 0},
}

func TestParse(t *testing.T) {
	for _, c := range outputs {
		if nodes, nps := bench.Parse(c.text); nodes != c.nodes || nps != c.nps {
			t.Errorf("%q: got %d and %d, want %d and %d", c.text, nodes, nps, c.nodes, c.nps)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range outputs {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if nodes, nps := bench.Parse(text); nodes < 0 || nps < 0 {
			t.Errorf("got %d and %d", nodes, nps)
		}
		if nodes, nps := bench.Parse(text + "\n12 nodes 34 nps\n"); nodes != 12 || nps != 34 {
			t.Errorf("the last line must count: got %d and %d", nodes, nps)
		}
	})
}

func scripted(dir, name, script string) *bench.Bench {
	command := proc.Shell(script)
	command.Dir = dir
	return &bench.Bench{Name: name, Command: command, Timeout: time.Minute}
}

func TestABenchThatCannotBeTrustedIsRefused(t *testing.T) {
	for script, want := range map[string]string{
		`echo x >> runs; echo $((99 + $(wc -l < runs))) nodes`: "varies between runs: it counted 100 nodes, and then 101",
		`echo 99 nodes 5 nps`:                   "counted 99 nodes, but the commit message says 100",
		`echo 100 nodes; echo oops >&2; exit 3`: "ended with exit status 3",
		`echo hello`:                            "printed no node count",
	} {
		b := scripted(t.TempDir(), "dev", script)
		b.Claimed = 100
		err := b.Run(t.Context())
		if err == nil {
			err = b.Run(t.Context())
		}
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "end of its output") {
			t.Errorf("%s: got %v, want %q", script, err, want)
		}
	}
}

func TestABenchThatHangsIsStopped(t *testing.T) {
	b := scripted(t.TempDir(), "dev", "sleep 600 & sleep 600")
	b.Timeout = 50 * time.Millisecond
	if err := b.Run(t.Context()); err == nil || !strings.Contains(err.Error(), "bench_timeout") {
		t.Errorf("got %v", err)
	}
}

func TestRoundsAlternateAndSpeedsAreMeasuredAlike(t *testing.T) {
	dir := t.TempDir()
	a := scripted(dir, "a", "printf a >> order; echo 10 nodes 3 nps")
	b := scripted(dir, "b", "printf b >> order; echo 10 nodes")
	for round := range 4 {
		if err := bench.RunRound(t.Context(), []*bench.Bench{a, b}, round); err != nil {
			t.Fatal(err)
		}
	}
	if got := testkit.Read(t, dir+"/order"); got != "abbaabba" {
		t.Errorf("got the order %s", got)
	}
	if got := bench.Typical(bench.Speeds([]*bench.Bench{a})[0]); got != 3 {
		t.Errorf("got %d, want the printed speed", got)
	}
	if got := bench.Speeds([]*bench.Bench{a, b})[0][0]; got == 3 {
		t.Error("a printed speed was compared with one from our clock")
	}
}

func TestTheIntervalIsStudents(t *testing.T) {
	// The log ratios are 0.1 +/- 0.1, so the standard error is 0.1/sqrt(3); tables give 3.182 for 3 degrees.
	ratio, low, high := bench.Compare([]float64{1, math.Exp(0.2), 5, 5 * math.Exp(0.2)}, []float64{1, 1, 5, 5})
	margin := 3.182 * 0.1 / math.Sqrt(3)
	for _, c := range [][2]float64{{ratio, 0.1}, {low, 0.1 - margin}, {high, 0.1 + margin}} {
		if math.Abs(math.Log(c[0])-c[1]) > 1e-4 {
			t.Errorf("got %g, want %g", c[0], math.Exp(c[1]))
		}
	}
}

func TestTheIntervalCoversTheTruthOnAMoodyMachine(t *testing.T) {
	const trials, truth = 4000, 0.97
	random := rand.New(rand.NewPCG(1, 2))
	covered := 0
	for range trials {
		var first, second []float64
		for range 4 {
			mood := math.Exp(0.3 * random.NormFloat64())
			first = append(first, truth*mood*math.Exp(0.02*random.NormFloat64()))
			second = append(second, mood*math.Exp(0.02*random.NormFloat64()))
		}
		if _, low, high := bench.Compare(first, second); low < truth && truth < high {
			covered++
		}
	}
	if share := float64(covered) / trials; share < 0.935 || share > 0.965 {
		t.Errorf("the interval covered %.3f", share)
	}
}

func TestRoundsFitTheTime(t *testing.T) {
	effort := bench.Effort{Least: 4, Most: 10, Time: 10 * time.Second}
	for first, want := range map[time.Duration]int{0: 10, 1400 * time.Millisecond: 6, time.Minute: 4} {
		if got := effort.Rounds(first); got != want {
			t.Errorf("%v: got %d, want %d", first, got, want)
		}
	}
}
