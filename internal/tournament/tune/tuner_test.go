package tune_test

import (
	"math"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/tune"
)

func tuned(l *landscape, method string, pairs int) *tune.Tuner {
	tuner := tune.New(l.tune(method, pairs), 1)
	l.run(tuner, pairs, 20)
	return tuner
}

func TestAdaptiveFindsTheScale(t *testing.T) {
	t.Parallel()
	const seeds = 4
	for _, reach := range []float64{200, 25, 10} {
		var adaptive, spsa float64
		for seed := range uint64(seeds) {
			l := newLandscape(seed, 8, reach)
			adaptive += l.lossOf(tuned(l, spec.Adaptive, 2000)) / seeds
			spsa += l.lossOf(tuned(l, spec.SPSA, 2000)) / seeds
		}
		if adaptive > 6 || spsa < 2*adaptive {
			t.Errorf("reach %v: of 30 Elo, adaptive leaves %.1f and SPSA %.1f", reach, adaptive, spsa)
		}
	}
}

func TestValuesThatAreBestAlreadyStay(t *testing.T) {
	t.Parallel()
	l := newLandscape(1, 24, 200)
	l.best = slices.Repeat([]float64{500}, 24)
	if loss := l.lossOf(tuned(l, spec.Adaptive, 2000)); loss > 2.5 {
		t.Errorf("the tune lost %.1f Elo", loss)
	}
}

func TestIntervalsHoldTheBestValueAndIdleParametersAreNamed(t *testing.T) {
	t.Parallel()
	var active, covered, noticed, idle, blamed, narrow int
	for seed := range uint64(12) {
		l := newLandscape(seed, 6, 200)
		for i, p := range tuned(l, spec.Adaptive, 2000).Result().Parameters {
			if l.steepness[i] == 0 {
				idle++
				blamed += count(p.Matters)
				continue
			}
			active++
			covered += count(p.Low <= l.best[i] && l.best[i] <= p.High)
			narrow += count(p.High-p.Low < 200)
			noticed += count(p.Matters)
		}
	}
	if covered < active*9/10 || narrow < active*6/10 || noticed < active*8/10 || blamed > idle/8 {
		t.Errorf("of %d that matter, %d are covered, %d narrowly and %d noticed; of %d idle, %d are said to matter",
			active, covered, narrow, noticed, idle, blamed)
	}
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func TestABestValueBeyondTheRangeIsALimit(t *testing.T) {
	t.Parallel()
	l := newLandscape(1, 2, 200)
	l.best = []float64{1300, 480}
	l.steepness = []float64{1e-4, 1e-3}
	got := tuned(l, spec.Adaptive, 3000).Result().Parameters
	if got[0].Limit != "max" || got[0].High != 1000 || got[1].Limit != "" {
		t.Errorf("got %+v", got)
	}
	if path := got[0].Path; path[0] > 700 || path[len(path)-1] < 800 {
		t.Errorf("got the path %v, want it to rise", path)
	}
}

func TestFractionsAndFewWholeValues(t *testing.T) {
	t.Parallel()
	l := newLandscape(1, 2, 200)
	l.best = []float64{0.0031, 3}
	l.steepness = []float64{1e7, 15}
	settings := l.tune(spec.Adaptive, 2000)
	settings.Parameters[0] = spec.Parameter{Type: spec.FractionalType, Start: new(0.005), Min: new(0.0), Max: new(0.01)}
	settings.Parameters[1] = spec.Parameter{Type: spec.WholeType, Start: new(1.0), Min: new(0.0), Max: new(4.0)}
	tuner := tune.New(settings, 1)
	for _, o := range l.run(tuner, 2000, 5) {
		if strings.ContainsAny(o.Tuned, "e-") {
			t.Fatalf("got %s, want plain numbers within the range", o.Tuned)
		}
	}
	if got := tuner.Result().Parameters; math.Abs(got[0].Value-0.0031) > 0.0005 || got[1].Value != 3 {
		t.Errorf("got %+v", got)
	}
}

func TestTheResultDoesNotDependOnTheOrderOfTheGames(t *testing.T) {
	t.Parallel()
	for _, method := range []string{spec.Adaptive, spec.SPSA} {
		l := newLandscape(2, 5, 200)
		live := tune.New(l.tune(method, 600), 7)
		games := l.run(live, 600, 70)
		for _, order := range []func([]game.Outcome){func([]game.Outcome) {}, slices.Reverse[[]game.Outcome]} {
			order(games)
			stored := tune.New(l.tune(method, 600), 7)
			for _, o := range games {
				stored.Add(o)
			}
			got, want := stored.Result().Parameters, live.Result().Parameters
			if !reflect.DeepEqual(got, want) {
				t.Errorf("%s: got %+v, want %+v", method, got, want)
			}
		}
	}
}

func TestAHalfPlayedPairKeepsItsValues(t *testing.T) {
	l := newLandscape(1, 4, 200)
	before := tune.New(l.tune(spec.Adaptive, 500), 1)
	l.run(before, 300, 1)
	want := before.Options(302)
	for played := range 2 {
		resumed := tune.New(l.tune(spec.Adaptive, 500), 1)
		resumed.Add(l.play(603+played, want[played]))
		if got := resumed.Options(302); !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	if !reflect.DeepEqual(want[0][game.White], want[1][game.Black]) || reflect.DeepEqual(want[0], want[1]) {
		t.Errorf("got %v, want two sets of values that swap colours", want)
	}
}

func TestARepeatedPairIsNoEvidence(t *testing.T) {
	l := newLandscape(1, 1, 200)
	options := [2][]game.Setting{{{Value: "600"}}, {{Value: "400"}}}
	tuner := tune.New(l.tune(spec.Adaptive, 500), 1)
	for pair := 400; pair > 0; pair -= 2 { // no even pair is a check
		first := l.play(2*pair-1, options)
		second := l.play(2*pair, [2][]game.Setting{options[1], options[0]})
		first.Result, first.Digest = game.WhiteWins, 1
		second.Result, second.Digest = game.BlackWins, 2
		tuner.Add(first)
		tuner.Add(second)
	}
	if got := tuner.Result().Parameters[0]; got.Matters || tuner.RepeatedGames() != 398 {
		t.Errorf("got %+v and %d repeated games", got, tuner.RepeatedGames())
	}
}

// The figures are worked out by hand from OpenBench's formulas.
func TestSPSAFollowsItsSchedules(t *testing.T) {
	l := newLandscape(1, 1, 200)
	settings := l.tune(spec.SPSA, 1000)
	settings.Parameters[0].Type = spec.FractionalType
	tuner := tune.New(settings, 1)
	options := tuner.Options(1)
	plus, minus := valuesOf(options[0][game.White])[0], valuesOf(options[0][game.Black])[0]
	const c = 100.455 // 50 · 1000^0.101
	if math.Abs(math.Abs(plus-500)-c) > 0.01 || math.Abs(plus+minus-1000) > 0.02 {
		t.Fatalf("got %v and %v, want 500 ± %v", plus, minus, c)
	}
	first, second := l.play(1, options[0]), l.play(2, options[1])
	first.Result, second.Result = game.WhiteWins, game.BlackWins
	tuner.Add(first)
	tuner.Add(second)
	next := tuner.Options(2)[0]
	if centre := (valuesOf(next[game.White])[0] + valuesOf(next[game.Black])[0]) / 2; math.Abs(centre-500) < 0.4 {
		t.Errorf("the next pair is played around %v, which has not moved", centre)
	}
	const step = 0.419 // 2 wins · 0.002 · 50² · (1100/101)^0.602 / c
	if got, want := tuner.Result().Parameters[0].Value, 500+math.Copysign(step, plus-500); math.Abs(got-want) > 0.006 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheValuesThatCrashAreNamed(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		crashes func(l *landscape, values []float64) bool
		want    string // a pattern
	}{
		"always above": {
			func(_ *landscape, v []float64) bool { return v[2] > 560 },
			`with p3 at 56\d or more; .* max$`,
		},
		"often below": {
			func(l *landscape, v []float64) bool { return v[5] < 450 && l.random.IntN(4) == 0 },
			`with p6 at 4\d\d or less; .* give p6 a higher min$`,
		},
		"either of two, of which one may hide the other": {
			func(_ *landscape, v []float64) bool { return v[2] > 555 || v[5] < 445 },
			`give (p3 a lower max|p6 a higher min| and )+$`,
		},
		"at random": {func(l *landscape, _ []float64) bool { return l.random.IntN(30) == 0 }, `^$`},
	} {
		for _, method := range []string{spec.Adaptive, spec.SPSA} {
			l := newLandscape(3, 8, 200)
			l.crashes = func(values []float64) bool { return c.crashes(l, values) }
			if got := tuned(l, method, 1000).Result().Faults; !regexp.MustCompile(c.want).MatchString(got) {
				t.Errorf("%s, %s: got %q, want %q", name, method, got, c.want)
			}
		}
	}
}

func TestNoInnocentParameterIsBlamedAtAnyMoment(t *testing.T) {
	t.Parallel()
	for seed := range uint64(10) {
		l := newLandscape(seed, 16, 200)
		l.crashes = func(values []float64) bool { return values[0] < 490 }
		games := l.run(tune.New(l.tune(spec.SPSA, 40), seed), 40, 1)
		tuner := tune.New(l.tune(spec.SPSA, 40), seed)
		blame := ""
		for _, o := range games {
			tuner.Add(o)
			if blame = tuner.RecentResult().Faults; blame != "" && !strings.HasSuffix(blame, "give p1 a higher min") {
				t.Fatalf("seed %d, game %d: got %q", seed, o.Number, blame)
			}
		}
		if blame == "" {
			t.Errorf("seed %d: p1 was never blamed", seed)
		}
	}
}

func TestAHugeRangeHasAnInterval(t *testing.T) {
	settings := newLandscape(1, 1, 200).tune(spec.Adaptive, 10)
	settings.Parameters[0].Start, settings.Parameters[0].Max = new(1.0), new(1e15)
	if got := tune.New(settings, 1).Result().Parameters[0]; got.High < 1e14 {
		t.Errorf("got %+v", got)
	}
}

func TestATuneThatRuinsTheEngineSaysSo(t *testing.T) {
	t.Parallel()
	l := newLandscape(1, 8, 200)
	l.best = slices.Repeat([]float64{500}, 8)
	l.steepness = slices.Repeat([]float64{1000}, 8)
	tuner := tuned(l, spec.Adaptive, 1000)
	if got := tuner.Result(); !strings.Contains(got.Caution, "doubtful") {
		t.Errorf("got %+v", got)
	}
}

// BenchmarkPair is all that is done for a pair with 256 parameters, in the plan and in the tally.
func BenchmarkPair(b *testing.B) {
	const pairs = 10_000
	l := newLandscape(1, 256, 200)
	games := l.run(tune.New(l.tune(spec.Adaptive, pairs), 1), pairs, 1)
	for b.Loop() {
		plan, tally := tune.New(l.tune(spec.Adaptive, pairs), 1), tune.New(l.tune(spec.Adaptive, pairs), 1)
		for pair := 1; pair <= pairs; pair++ {
			for i, options := range plan.Options(pair) {
				tune.Stored(options)
				plan.Add(games[2*pair-2+i])
				tally.Add(games[2*pair-2+i])
				tally.RecentResult()
			}
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*pairs), "µs/pair")
}
