//go:build linux

package main

import (
	"reflect"
	"strings"
	"testing"

	"arbiter/internal/rules/game"
	"arbiter/results"
)

// playedByTwo is a finished run of 18 games, of which the worker bad played the first 6, and good the others.
func playedByTwo(t *testing.T) farm {
	f := newFarm(t, trio+"adjudication: {max_moves: 5}\n")
	for _, turn := range []struct{ worker, upTo string }{{"bad", "6"}, {"good", "18"}} {
		run := f.coordinator("--listen-workers", "--max-games", turn.upTo)
		helper := f.worker(turn.worker)
		run.wait(0)
		helper.wait(0)
	}
	return f
}

func TestSetAsideTakesAWorkersGamesOutUntilTheyArePlayedAgain(t *testing.T) {
	t.Parallel()
	f := playedByTwo(t)
	all := f.games()
	f.run(2, "set-aside", "bda").says(`no worker "bda"`, "workers are bad, good")
	f.run(2, "set-aside").says("an argument is missing")
	f.run(0, "export", "--set-aside").says("No game of run 1 is set aside.")

	f.run(0, "set-aside", "bad", "--run", "t").
		prints("Took worker bad out of run 1, and set aside 6 games.", "arbiter resume 1 plays them again.").
		says("games.pgn.displaced")
	f.run(0, "set-aside", "bad").prints("already out of run 1, with 6 games set aside")
	f.run(0, "standings").prints("12 of 18 games, interrupted", "worker bad was taken out of the run")
	f.run(0, "standings", "--format", "json").prints(`"set_aside": [`, `"worker": "bad"`)
	f.run(0, "forfeits", "--set-aside").prints("No forfeit is recorded for run 1 among the games that are set aside.")
	f.run(2, "export", "--set-aside", "--format", "html").says("have no report")
	f.run(2, "export", "--set-aside", "--format", "training").says("no training data")
	f.fileAgreesWithDatabase()
	for _, pgn := range []string{f.read("games.pgn.displaced"), f.run(0, "export", "--set-aside").stdout.String()} {
		if got := strings.Count(pgn, `[Worker "bad"]`); got != 6 {
			t.Errorf("got %d games of bad, want 6 in:\n%s", got, pgn)
		}
	}

	f.run(0, "resume", "1", "--concurrency", "1", "--junit", "report.xml").prints("18 games, finished")
	contains(t, f.read("report.xml"), "Its 6 games are set aside")
	if !reflect.DeepEqual(f.games(), all) || !reflect.DeepEqual(f.games("--set-aside"), all[:6]) {
		t.Error("the games differ from those that were played first")
	}
	f.fileAgreesWithDatabase()
	f.run(0, "verify")
}

// claimLatest holds the latest run's lock, as the process that plays it does.
func (f *folder) claimLatest() *results.Ledger {
	f.Helper()
	store, err := results.Open(f.path("arbiter.db"))
	if err != nil {
		f.Fatal(err)
	}
	f.Cleanup(func() { _ = store.Close() })
	run, err := store.Find("")
	if err != nil {
		f.Fatal(err)
	}
	ledger, err := store.Claim(results.Wanted{Run: run})
	if err != nil {
		f.Fatal(err)
	}
	f.Cleanup(ledger.Release)
	return ledger
}

func TestSetAsideLeavesARunInPlayToItsPlayer(t *testing.T) {
	t.Parallel()
	f := playedByTwo(t)
	player := f.claimLatest()
	request := f.start("set-aside", "bad")
	f.until("the request", func() bool {
		requests, err := player.Requested()
		return err == nil && len(requests) > 0 && player.SetAside(requests, nil) == nil
	})
	request.wait(0).prints("set aside 6 games", "The run is being played")

	f.run(4, "set-aside", "good").says("has not answered in 10s")
	if got := len(f.games()); got != 12 {
		t.Errorf("got %d games after an unanswered request, want 12", got)
	}
}

func TestForfeitsShowsWhatIsSetAsideOnlyWhenAsked(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("t.yaml", trio)
	f.run(0, "run", "t.yaml", "--max-games", "2")
	f.run(2, "set-aside", "bad").says("no game of run 1 was played by a worker")
	crash := &game.Record{
		Seat:    game.Seat{Number: 3, Players: [2]int{0, 1}},
		Verdict: game.Verdict{Result: game.BlackWins, Reason: game.Crash},
		Fault:   &game.Fault{Detail: "died", Stderr: "illegal instruction"},
		Worker:  "bad",
	}
	sick := []results.Suspension{{Worker: "bad", Reason: "it is sick"}}
	if err := f.claimLatest().SetAside(sick, []results.Entry{{Record: crash}}); err != nil {
		t.Fatal(err)
	}
	f.run(0, "forfeits").prints("No forfeit is recorded for run 1.").says("--set-aside shows those")
	f.run(0, "forfeits", "--set-aside").prints("Game 3 on worker bad, crash: a died", "illegal instruction")
	f.run(0, "forfeits", "--set-aside", "--game", "3", "--json").prints(`"worker": "bad"`)
}
