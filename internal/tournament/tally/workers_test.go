package tally

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/runs"
)

func TestOnlyAnOddWorkerStandsApart(t *testing.T) {
	run := runs.Run{Engines: []runs.Engine{{Name: "a"}, {Name: "b"}}}
	tally := New(&run)
	random := rand.New(rand.NewPCG(4, 4))
	results := []game.Result{game.WhiteWins, game.Draw, game.BlackWins}
	for i := range 6000 {
		o := game.Outcome{
			Seat:    game.Seat{Number: i + 1, Players: [2]int{i % 2, 1 - i%2}},
			Verdict: game.Verdict{Result: results[random.IntN(3)], Reason: game.Checkmate},
			Worker:  fmt.Sprint("w", i/2%20),
		}
		if o.Worker == "w3" && random.IntN(2) == 0 {
			o.Result = game.LossFor(game.Color(i % 2))
		}
		if o.Worker == "w7" && random.IntN(20) == 0 {
			o.Reason = game.TimeForfeit
		}
		tally.Add(o)
	}
	got := tally.Summary(run).WorkerWarnings()
	if len(got) != 2 ||
		!strings.Contains(got[0], "w3 stands apart: a scores 2") ||
		!strings.Contains(got[1], "w7 stands apart: it has far more forfeits") {
		t.Errorf("got %q", got)
	}
}

func TestAShortRunNamesTheWorkerWithAllTheForfeits(t *testing.T) {
	run := runs.Run{Engines: []runs.Engine{{Name: "a"}, {Name: "b"}}}
	tally := New(&run)
	for i, worker := range []string{"bad", "bad", "good", "good"} {
		o := game.Outcome{Seat: game.Seat{Number: i + 1, Players: [2]int{0, 1}}, Worker: worker}
		o.Verdict = game.Verdict{Result: game.BlackWins, Reason: game.Checkmate}
		if worker == "bad" {
			o.Reason = game.Crash
		}
		tally.Add(o)
	}
	if got := tally.Summary(run).WorkerWarnings(); len(got) != 1 || !strings.Contains(got[0], "bad stands apart") {
		t.Errorf("got %q", got)
	}
}
