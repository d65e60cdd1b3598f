package tally_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
	"arbiter/internal/tournament/tally"
)

func between(white, black int, result game.Result) game.Outcome {
	return game.Outcome{
		Seat:    game.Seat{Players: [2]int{white, black}},
		Verdict: game.Verdict{Result: result, Reason: game.MaxMoves},
	}
}

func TestEachGameCountsForBothSides(t *testing.T) {
	run := runs.Run{Engines: []runs.Engine{{Name: "c"}, {Name: "b"}, {Name: "a"}}}
	const c, b, a = 0, 1, 2
	crash := between(c, a, game.BlackWins)
	crash.Reason = game.Crash
	crash.Offender = game.White
	counted := tally.New(&run)
	for _, o := range []game.Outcome{between(a, b, game.Draw), between(b, c, game.Draw), crash} {
		counted.Add(o)
	}
	s := counted.Summary(run)
	counted.Add(crash) // must not reach the summary

	win := standings.Score{Games: 1, Wins: 1, Points: 1}
	draw := standings.Score{Games: 1, Draws: 1, Points: 0.5}
	loss := standings.Score{Games: 1, Losses: 1}
	for i, want := range []standings.Row{
		{Engine: "a", White: draw, Black: win, SonnebornBerger: 1},
		{Engine: "b", White: draw, Black: draw, SonnebornBerger: 1},
		{Engine: "c", White: loss, Black: draw, SonnebornBerger: 0.5, Forfeits: 1},
	} {
		got := s.Standings[i]
		if got.Engine != want.Engine || got.White != want.White || got.Black != want.Black ||
			got.SonnebornBerger != want.SonnebornBerger || got.Forfeits != want.Forfeits {
			t.Errorf("place %d: got %+v, want %+v", i+1, got, want)
		}
	}
	if leader := s.Standings[0]; leader.Against("c") != win || leader.Endings[game.Crash] != win {
		t.Errorf("got %+v, want one win against c, by a crash", leader)
	}
	endings := map[game.Reason]int{game.MaxMoves: 2, game.Crash: 1}
	if s.Games != 3 || s.Forfeits != 1 || !maps.Equal(s.Terminations, endings) {
		t.Errorf("got %d games, %d forfeits and %v, want 3, 1 and %v", s.Games, s.Forfeits, s.Terminations, endings)
	}
}

func TestHalfAPairScoresButWaitsForThePentanomial(t *testing.T) {
	run := runs.Run{Engines: []runs.Engine{{Name: "new"}, {Name: "base"}}}
	counted := tally.New(&run)
	for _, o := range []game.Outcome{outcome(2, 2, 0), outcome(3, 2, 0), outcome(1, 1, 0)} {
		counted.Add(o)
	}
	s := counted.Summary(run)
	want := []int{0, 0, 0, 1, 0}
	if s.Standings[0].Points != 2.5 || !slices.Equal(s.Match.Pentanomial, want) {
		t.Errorf("got %g points and %v, want 2.5 and %v", s.Standings[0].Points, s.Match.Pentanomial, want)
	}
	if s.Match.Waiting != 1 {
		t.Errorf("got %d waiting games, want 1", s.Match.Waiting)
	}
}

// threeToOne is worth 400 * log10(3) = 190.8 Elo to player 0.
func threeToOne(add func(game.Outcome)) {
	for _, result := range []game.Result{game.WhiteWins, game.WhiteWins, game.WhiteWins, game.BlackWins} {
		add(between(0, 1, result))
	}
}

func TestAnAnchorSetsTheScale(t *testing.T) {
	run := runs.Run{Engines: []runs.Engine{{Name: "new"}, {Name: "known", Anchor: new(2000.0)}}}
	counted := tally.New(&run)
	threeToOne(counted.Add)
	rows := counted.Summary(run).Standings
	if got := rows[0].EloText() + " " + rows[1].EloText(); got != "+2190.8 +2000.0" {
		t.Errorf("got %s, want +2190.8 +2000.0", got)
	}
}

func TestAPoolRatesByName(t *testing.T) {
	pool := tally.NewPool()
	for _, name := range []string{"new", "known", "new", "idle"} {
		pool.Player(name)
	}
	threeToOne(pool.Add)
	pool.Add(between(0, 0, game.WhiteWins)) // against itself
	list, err := pool.Rate(map[string]float64{"known": 2000}, false)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, row := range list.Ratings {
		got = append(got, row.Engine+" "+row.EloText()+" "+row.Note)
	}
	want := []string{"new 2190.8 ", "known 2000.0 anchor", "idle - no games"}
	if list.Games != 4 || !slices.Equal(got, want) {
		t.Errorf("got %d games and %q, want 4 and %q", list.Games, got, want)
	}
	_, err = pool.Rate(map[string]float64{"knwon": 2000}, false)
	if err == nil || !strings.Contains(err.Error(), "not in the pool") {
		t.Errorf("an unknown anchor: got %v", err)
	}
}

func TestRepeatsMoveNeitherATableNorAList(t *testing.T) {
	results := []int{2, 2, 2, 1, 0, 1, 1, 1, 0, 2, 1, 2, 0, 0, 2, 1}
	run := runs.Run{Engines: []runs.Engine{{Name: "new"}, {Name: "base"}}}
	figures := func(games int) string {
		counted := tally.New(&run)
		pool := tally.NewPool()
		pool.Player("new")
		pool.Player("base")
		for i := range games {
			opening := i % len(results)
			o := outcome(i+1, results[opening], uint64(opening+1))
			counted.Add(o)
			pool.Add(o)
		}
		pool.EndSource()
		list, err := pool.Rate(nil, false)
		if err != nil {
			t.Fatal(err)
		}
		s := counted.Summary(run)
		return fmt.Sprint(s.Standings[0].Rating, s.Match.Estimate, list.Ratings[0].Rating, list.Ratings[0].LOS)
	}
	want := figures(len(results))
	for repeats := 1; repeats <= 5; repeats++ { // an odd number ends on half a pair
		if got := figures(len(results) + repeats); got != want {
			t.Errorf("after %d repeats: got %s, want %s", repeats, got, want)
		}
	}
}
