package tally_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"arbiter/internal/rules/game"
	"arbiter/internal/testkit"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/standings"
	"arbiter/internal/tournament/tally"
	"arbiter/rating"
)

const ms = time.Millisecond

var (
	atNodes = runs.EngineConditions{Nodes: 1000}
	onClock = runs.EngineConditions{TimeControl: "8+0.08"}
)

// builtRun has two builds with these bench counts, and no test.
func builtRun(first, second runs.EngineConditions, benches ...int64) runs.Run {
	run := runs.Run{
		Engines:    []runs.Engine{{Name: "new"}, {Name: "base"}},
		Conditions: &runs.Conditions{Engines: []runs.EngineConditions{first, second}},
		Builds:     []spec.Build{{Engine: "new"}, {Engine: "base"}},
	}
	for i := range benches {
		run.Builds[i].Bench = &benches[i]
	}
	return run
}

func summaryOf(run runs.Run, games []game.Outcome) *standings.Summary {
	counted := tally.New(&run)
	for _, o := range games {
		counted.Add(o)
	}
	return counted.Summary(run)
}

// timedGames are draws of 40 moves, in which each player thinks for so long in all.
func timedGames(games int, total func(player int) time.Duration) (all []game.Outcome) {
	for number := 1; number <= games; number++ {
		o := outcome(number, 1, uint64(number))
		for side, player := range o.Players {
			o.Thinking[side] = game.Thinking{Time: total(player), Moves: 40}
		}
		all = append(all, o)
	}
	return all
}

func steadyGames(games int, perMove ...time.Duration) []game.Outcome {
	return timedGames(games, func(player int) time.Duration { return 40 * perMove[player] })
}

func slowerEngines(s *standings.Summary) string {
	var found []string
	for _, slowdown := range s.Slower {
		found = append(found, slowdown.Engine+" by "+slowdown.Source)
	}
	return strings.Join(found, ", ")
}

func TestWhoIsClearlySlower(t *testing.T) {
	built := builtRun(atNodes, atNodes)
	benched := func(ratio, margin float64) runs.Run {
		run := built
		run.Speed = &spec.Speed{Ratio: ratio, Low: ratio - margin, High: ratio + margin}
		return run
	}
	plainMatch := built
	plainMatch.Builds = nil
	oldTest := testRun(rating.SPRT{Elo1: 5, Model: rating.Normalized}, 0)
	oldTest.Settings = map[string]string{"engines.new.depth": "8", "engines.base.depth": "8"}
	twice := steadyGames(8, 2*ms, ms)
	for name, c := range map[string]struct {
		run   runs.Run
		games []game.Outcome
		want  string
	}{
		"twice as long":         {built, twice, "new by games"},
		"the second":            {built, steadyGames(8, ms, 2*ms), "base by games"},
		"a test without builds": {oldTest, twice, "new by games"},
		"a very long run":       {built, steadyGames(50_000, 2*ms, ms), "new by games"},
		"too few games":         {built, twice[:7], ""},
		"too small a share":     {built, steadyGames(8, 109*ms, 100*ms), ""},
		"too short a delay":     {built, steadyGames(8, ms/4, ms/40), ""},
		"no test and no builds": {plainMatch, twice, ""},
		"on a clock":            {builtRun(onClock, onClock), twice, ""},
		"other limits":          {builtRun(runs.EngineConditions{Nodes: 2000}, atNodes), twice, ""},
		"a slow bench":          {benched(0.96, 0.01), nil, "new by bench"},
		"a fast bench":          {benched(1.04, 0.01), nil, "base by bench"},
		"a bench within 2%":     {benched(0.975, 0.01), nil, ""},
		"both agree":            {benched(0.5, 0.01), twice, "new by bench"},
		"the games show more":   {benched(0.9, 0.01), twice, "new by games"},
		"they disagree":         {benched(1.5, 0.01), twice, "base by bench, new by games"},
	} {
		if got := slowerEngines(summaryOf(c.run, c.games)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

// noise is the thinking time of a game on a loaded machine. A stall costs up to a hundred times the rest of it.
func noise(random *rand.Rand, usual time.Duration, spread, stalls float64) time.Duration {
	total := float64(usual) * math.Exp(spread*random.NormFloat64())
	if random.Float64() < stalls {
		total += 100 * float64(usual) * random.Float64()
	}
	return time.Duration(total)
}

func TestEqualEnginesOnALoadedMachineAreNotAccused(t *testing.T) {
	trials := 500
	if testkit.Race {
		trials = 50
	}
	random := rand.New(rand.NewPCG(1, 2))
	run := builtRun(atNodes, atNodes)
	accused, looks := 0, 0
	for _, spread := range []float64{0.05, 0.3, 1} {
		for _, stalls := range []float64{0, 0.05, 0.3} {
			for range trials {
				games := timedGames(40, func(int) time.Duration { return noise(random, 200*ms, spread, stalls) })
				games[0].Thinking[game.White].Time += 10 * time.Second // a slow first move
				for _, played := range []int{8, 12, 40} {
					looks++
					accused += len(summaryOf(run, games[:played]).Slower)
				}
			}
		}
	}
	t.Logf("accused in %d of %d looks", accused, looks)
	if accused > 1+looks/2000 {
		t.Errorf("accused in %d of %d looks, want at most 1 in 2,000", accused, looks)
	}
}

func TestASlowEngineIsFoundThroughNoiseInAnyOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	run := builtRun(atNodes, atNodes)
	usual := []time.Duration{560 * ms, 100 * ms}
	for range 50 {
		games := timedGames(40, func(player int) time.Duration { return noise(random, usual[player], 0.3, 0.01) })
		games[0].Thinking[game.Black].Time += 10 * time.Second
		want := summaryOf(run, games)
		if slowerEngines(want) != "new by games" || want.Slower[0].Factor < 3 || want.Slower[0].Factor > 9 {
			t.Fatalf("got %+v, want new to be about 5.6 times slower", want.Slower)
		}
		random.Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
		if got := summaryOf(run, games); !reflect.DeepEqual(got.Slower, want.Slower) {
			t.Fatalf("in another order: got %+v, want %+v", got.Slower, want.Slower)
		}
	}
}

func TestTheIntervalOfASlowdownIsStudents(t *testing.T) {
	games := steadyGames(8, 10*ms, ms)
	for i := range games { // the logarithms stray by 0.1 either way
		thinking := &games[i].Thinking[i%2]
		thinking.Time = time.Duration(float64(thinking.Time) * math.Exp(0.1-0.2*float64(i%2)))
	}
	const tableValue = 2.3646 // for 7 degrees of freedom
	want := 10 * math.Exp(tableValue*0.1/math.Sqrt(7))
	got := summaryOf(builtRun(atNodes, atNodes), games).Slower
	if len(got) != 1 || math.Abs(float64(got[0].High)-want) > 0.01 {
		t.Errorf("got %+v, want it to end at %.3f", got, want)
	}
}

// pairsOf has a letter for each pair: the same moves, different ones, a forfeit, only book moves, or unknown moves.
func pairsOf(letters string) (games []game.Outcome) {
	for i, letter := range letters {
		first, second := outcome(2*i+1, 1, uint64(i+1)), outcome(2*i+2, 1, uint64(i+1))
		switch letter {
		case 'd':
			second.Digest += 1000
		case 'f':
			second.Digest += 1000
			second.Reason = game.TimeForfeit
		case 'b':
			first.BookOnly, second.BookOnly = true, true
		case 'u':
			first.Digest, second.Digest = 0, 0
		}
		games = append(games, first, second)
	}
	return games
}

func TestIdenticalPlay(t *testing.T) {
	otherHash := onClock
	otherHash.Options = map[string]string{"Hash": "1"}
	plain := runs.Run{Engines: []runs.Engine{{Name: "a"}, {Name: "b"}}}
	for _, c := range []struct {
		run         runs.Run
		pairs, want string
	}{
		{plain, "ssss", "games"},
		{plain, "ssfss", "games"},
		{plain, "sss", ""},
		{plain, "sssssd", ""},
		{plain, "sssfbu", ""},
		{builtRun(onClock, onClock, 5, 5), "dddd", "bench"},
		{builtRun(onClock, onClock, 5, 5), "ssss", "games"},
		{builtRun(onClock, onClock, 5, 6), "dddd", ""},
		{builtRun(onClock, onClock), "dddd", ""},
		{builtRun(onClock, otherHash, 5, 5), "dddd", ""},
		{builtRun(atNodes, atNodes, 5, 5), "sssd", ""},
	} {
		s := summaryOf(c.run, pairsOf(c.pairs))
		if s.Identical != c.want || strings.Contains(s.Text(), "identically") != (c.want != "") {
			t.Errorf("%s: got %q, want %q, in\n%s", c.pairs, s.Identical, c.want, s.Text())
		}
	}
}
