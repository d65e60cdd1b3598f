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
	tally, random := New(&run), rand.New(rand.NewPCG(4, 4))
	for i := range 6000 {
		o := game.Outcome{Seat: game.Seat{Number: i + 1, Players: [2]int{i % 2, 1 - i%2}}, Worker: fmt.Sprint("w", i/2%20),
			Verdict: game.Verdict{Result: []game.Result{game.WhiteWins, game.Draw, game.BlackWins}[random.IntN(3)], Reason: game.Checkmate}}
		if o.Worker == "w3" && random.IntN(2) == 0 {
			o.Result = game.LossFor(game.Color(i % 2))
		}
		if o.Worker == "w7" && random.IntN(20) == 0 {
			o.Reason = game.TimeForfeit
		}
		tally.Add(o)
	}
	got := tally.Summary(run).WorkerWarnings()
	if len(got) != 2 || !strings.Contains(got[0], "w3 stands apart: a scores 2") || !strings.Contains(got[1], "w7 stands apart: it has far more forfeits") {
		t.Errorf("got %q", got)
	}
}
