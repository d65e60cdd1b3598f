package results_test

import (
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"arbiter/internal/jobs"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/bracket"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/tally"
	"arbiter/rating"
	"arbiter/results"
)

// on is a drawn game of the run, as a worker hands it in.
func (w *writer) on(worker string, number int) *game.Record {
	r := played(number, game.Draw)
	r.Worker = worker
	w.writePGN(r)
	return r
}

// crashOn is a game that White forfeits.
func (w *writer) crashOn(worker string, number int) *game.Record {
	r := w.on(worker, number)
	r.Verdict = game.Verdict{Result: game.BlackWins, Reason: game.Crash}
	r.Fault = &game.Fault{Side: game.White, Detail: "died", Stderr: "illegal instruction"}
	w.writePGN(r)
	return r
}

func (w *writer) voidedOn(worker string, number int) *game.Record {
	r := w.crashOn(worker, number)
	r.Voided = true
	return r
}

func (w *writer) writePGN(r *game.Record) {
	r.FinalFEN = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 " + strconv.Itoa(r.Number+1)
	tags := [][2]string{
		{"Event", "test"},
		{"White", w.Run.Engines[r.Players[0]].Name},
		{"Black", w.Run.Engines[r.Players[1]].Name},
		{"Result", string(r.Result)},
		{"FEN", r.StartFEN},
		{"GameId", w.Run.Key + "-" + strconv.Itoa(r.Number)},
		{"Worker", r.Worker},
	}
	r.PGN = ""
	for _, tag := range tags {
		r.PGN += "[" + tag[0] + ` "` + tag[1] + "\"]\n"
	}
	r.PGN += "\n1. e4 e5 " + string(r.Result) + "\n\n"
}

// setAside suspends a worker, and counts the run's games anew, as a run does.
func (w *writer) setAside(t *testing.T, worker string, uncommitted ...*game.Record) {
	t.Helper()
	var entries []results.Entry
	for _, record := range uncommitted {
		entries = append(entries, results.Entry{Record: record})
	}
	check(t, w.SetAside([]results.Suspension{{Worker: worker, Reason: "it is sick"}}, entries))
	w.tally = tally.New(&w.Run)
	check(t, w.Outcomes(w.tally.Add))
}

// withSickWorker has games 1, 2, 5 and 6 of the worker good, and 3 and 4 of bad, with a forfeit and a voided attempt.
func withSickWorker(t *testing.T, store *results.Store) *writer {
	t.Helper()
	w := begin(t, store, match("m"))
	w.Run.Replayed = 1
	check(t, w.commit(w.on("good", 1), w.on("good", 2), w.on("good", 5), w.on("good", 6)))
	check(t, w.commit(w.voidedOn("bad", 3), w.crashOn("bad", 3), w.on("bad", 4)))
	return w
}

func numbersOf(t *testing.T, w *writer) (numbers []int) {
	t.Helper()
	check(t, w.Outcomes(func(o game.Outcome) { numbers = append(numbers, o.Number) }))
	return numbers
}

func TestSetAsideGamesAreNoGamesOfTheRun(t *testing.T) {
	path := newPath(t)
	store := open(t, path)
	w := withSickWorker(t, store)
	w.Run.Status = runs.Finished
	check(t, w.commit())
	w.setAside(t, "bad", w.voidedOn("bad", 7), w.crashOn("bad", 7), w.on("bad", 1))

	want := []results.SetAside{{Worker: "bad", Reason: "it is sick", Games: 4, Forfeits: 2}}
	for _, run := range []runs.Run{w.Run, find(t, store, "m")} {
		equal(t, "set aside", run.SetAside, want)
		equal(t, "status", run.Status, runs.Interrupted)
		equal(t, "games and voided attempts", [2]int{run.Games, run.Replayed}, [2]int{4, 0})
	}
	equal(t, "games", numbersOf(t, w), []int{1, 2, 5, 6})
	equal(t, "the view", query(t, path, `SELECT group_concat(DISTINCT worker) FROM games`), "good")
	equal(t, "evidence", len(forfeits(t, store, "m", 0)), 0)
	snapshot, err := store.Snapshot(find(t, store, "m"))
	check(t, err)
	equal(t, "the snapshot", snapshot.Text(), summary(t, store, "m").Text())
	equal(t, "its forfeits", snapshot.Forfeits, 0)
	verified(t, path)

	var evidence []string
	check(t, store.SetAsideForfeits(w.Run, 0, func(f results.Forfeit) error {
		heading, _, _ := strings.Cut(f.Text(), ":")
		evidence = append(evidence, heading)
		return nil
	}))
	equal(t, "evidence that is set aside", evidence, []string{
		"Game 3 on worker bad, voided and replayed", "Game 3 on worker bad, crash",
		"Game 7 on worker bad, voided and replayed", "Game 7 on worker bad, crash",
	})
}

func TestANumberAndAWorkerCanBeSetAsideAgain(t *testing.T) {
	path := newPath(t)
	w := withSickWorker(t, open(t, path))
	w.setAside(t, "bad")
	check(t, w.commit(w.crashOn("worse", 3), w.crashOn("worse", 4)))
	w.setAside(t, "worse")
	w.setAside(t, "bad", w.on("bad", 3))
	check(t, w.commit(w.on("good", 3), w.on("good", 4)))
	equal(t, "set aside", w.Run.SetAside, []results.SetAside{
		{Worker: "bad", Reason: "it is sick", Games: 3, Forfeits: 1},
		{Worker: "worse", Reason: "it is sick", Games: 2, Forfeits: 2},
	})
	equal(t, "games", numbersOf(t, w), []int{1, 2, 3, 4, 5, 6})
	verified(t, path)
}

func TestARunThatLosesNoGameStaysFinished(t *testing.T) {
	w := withSickWorker(t, open(t, newPath(t)))
	w.Run.Status = runs.Finished
	check(t, w.commit())
	w.setAside(t, "late", w.on("late", 7))
	equal(t, "status", w.Run.Status, runs.Finished)
}

func TestSetAsideRefusesAnotherWorkersGame(t *testing.T) {
	w := withSickWorker(t, open(t, newPath(t)))
	err := w.SetAside([]results.Suspension{{Worker: "bad"}}, []results.Entry{{Record: w.on("good", 7)}})
	equal(t, "refused", err != nil, true)
	equal(t, "games", len(numbersOf(t, w)), 6)
}

func TestAnUnrecordedLedgerSetsNothingAside(t *testing.T) {
	ledger := results.Unrecorded(match("m"))
	check(t, ledger.SetAside([]results.Suspension{{Worker: "bad"}}, nil))
	requests, err := ledger.Requested()
	check(t, err)
	equal(t, "requests and suspensions", len(requests)+len(ledger.Run.SetAside), 0)
}

func TestATemporaryStoreSetsGamesAside(t *testing.T) {
	store := openWith(t, func(string) (*results.Store, error) { return results.OpenTemporary() }, "")
	w := withSickWorker(t, store)
	w.setAside(t, "bad")
	equal(t, "games", numbersOf(t, w), []int{1, 2, 5, 6})
}

func TestLaterStagesGoWithTheGamesThatPairedThem(t *testing.T) {
	run := match("swiss")
	run.Format = spec.Swiss
	run.Engines = []runs.Engine{{Name: "a"}, {Name: "b"}, {Name: "c"}, {Name: "d"}}
	run.Bracket = &bracket.Rules{Format: spec.Swiss, Players: 4, Games: 1, Encounters: 1, Rounds: 3}
	path := newPath(t)
	w := begin(t, open(t, path), run)
	pairings := bracket.New(*run.Bracket, run.Seed)
	for i, worker := range []string{"good", "good", "bad", "good", "good", "bad"} {
		r := w.on(worker, i+1)
		r.Pair = 0
		r.Players = pairings.Matches[i].Players
		w.writePGN(r)
		pairings.Add(r.Outcome())
		check(t, w.commit(r))
	}
	w.setAside(t, "bad")
	equal(t, "games", numbersOf(t, w), []int{1, 2, 4})
	equal(t, "set aside", w.Run.SetAside, []results.SetAside{{Worker: "bad", Reason: "it is sick", Games: 2, Dependent: 1}})
	verified(t, path)
}

func TestALargeFieldKeepsNoSnapshotOfGamesThatAreSetAside(t *testing.T) {
	run := match("large")
	for i := range 50 {
		run.Engines = append(run.Engines, runs.Engine{Name: strconv.Itoa(i)})
	}
	store := open(t, newPath(t))
	w := begin(t, store, run)
	w.Run.Status = runs.Interrupted
	check(t, w.commit(w.on("good", 1), w.crashOn("bad", 2)))
	w.Run.Status = runs.Running
	check(t, w.commit())
	w.setAside(t, "bad")
	snapshot, err := store.Snapshot(find(t, store, "large"))
	check(t, err)
	equal(t, "games and forfeits", [2]int{snapshot.Games, snapshot.Forfeits}, [2]int{1, 0})
}

func TestAFinishedJobLosesItsVerdict(t *testing.T) {
	store := open(t, newPath(t))
	w := withSickWorker(t, store)
	table := jobs.In(store.Tables())
	id, err := table.Add(jobs.Job{Name: "j"}, "{}")
	check(t, err)
	check(t, table.SetRun(id, w.Run.ID))
	check(t, table.End(id, jobs.Ending{Status: jobs.Finished, Verdict: new(rating.H0), Result: `{"verdict":"H0"}`}))
	w.setAside(t, "bad")
	job, err := table.Get(id)
	check(t, err)
	equal(t, "verdict", job.Verdict, nil)
	equal(t, "note", job.Note, "Games were set aside; arbiter resume 1 plays them again.")
}

// The guard takes a file in which the run has lost games for one that was overwritten.
func TestSettingAsideIsNotTakenForAnOverwrittenDatabase(t *testing.T) {
	path := newPath(t)
	w := withSickWorker(t, open(t, path))
	execute(t, path, `PRAGMA wal_checkpoint(FULL)`)
	w.setAside(t, "bad")
	execute(t, path, `PRAGMA wal_checkpoint(FULL)`)
	check(t, w.commit(w.on("good", 3)))
}

func TestAReaderIsToldThatGamesWereSetAsideUnderIt(t *testing.T) {
	store := open(t, newPath(t))
	w := withSickWorker(t, store)
	err := store.Records(w.Run, 1, math.MaxInt, func(*game.Record) error {
		return w.SetAside([]results.Suspension{{Worker: "bad"}}, nil)
	})
	if err == nil || !strings.Contains(err.Error(), "set aside while it was being read; try again") {
		t.Errorf("got %v, want to be told to try again", err)
	}
}

func TestMendingDisplacesGamesThatAreSetAside(t *testing.T) {
	store := open(t, newPath(t))
	w := withSickWorker(t, store)
	before := export(t, store, "m", "pgn")
	w.setAside(t, "bad")
	again := w.on("good", 4)
	check(t, w.commit(again))
	file := filepath.Join(t.TempDir(), "games.pgn")
	check(t, os.WriteFile(file, []byte(before+again.PGN), 0o600))
	var numbers results.GameSet
	check(t, w.Outcomes(func(o game.Outcome) { numbers.Add(o.Number) }))
	mended, err := w.MendPGN(file, numbers)
	check(t, err)
	kept, err := os.ReadFile(file)
	check(t, err)
	equal(t, "games of good and bad", countWorkers(kept), [2]int{5, 0})
	displaced, err := os.ReadFile(mended.Displaced)
	check(t, err)
	equal(t, "displaced", string(displaced), w.crashOn("bad", 3).PGN+w.on("bad", 4).PGN)
}

func countWorkers(pgn []byte) [2]int {
	return [2]int{strings.Count(string(pgn), `"good"`), strings.Count(string(pgn), `"bad"`)}
}

func exportSetAside(t *testing.T, store *results.Store, format string) string {
	t.Helper()
	var out strings.Builder
	check(t, store.ExportSetAside(&out, find(t, store, ""), format))
	return out.String()
}

func TestGamesAreSetAsideWhole(t *testing.T) {
	store := open(t, newPath(t))
	w := begin(t, store, match("m"))
	var games []*game.Record
	for number := 1; number <= 150; number++ { // more than a page
		r := w.on("bad", number)
		r.Moves[0].Nodes = int64(number)
		games = append(games, r)
	}
	check(t, w.commit(games...))
	pgn, lines := export(t, store, "m", "pgn"), export(t, store, "m", "jsonl")
	w.setAside(t, "bad")
	equal(t, "the run's games", export(t, store, "m", "pgn"), "")
	equal(t, "PGN", exportSetAside(t, store, "pgn"), pgn)
	equal(t, "JSON", exportSetAside(t, store, "jsonl"), lines)

	w.setAside(t, "bad", games[1:]...)
	equal(t, "games, with the numbers that came twice", strings.Count(exportSetAside(t, store, "jsonl"), "\n"), 299)
}

func TestAnEarlierFormatHasNothingSetAside(t *testing.T) {
	eachEarlierFormat(t, func(t *testing.T, path string) {
		store := openWith(t, results.OpenExisting, path)
		equal(t, "games", exportSetAside(t, store, "pgn"), "")
		check(t, store.SetAsideForfeits(find(t, store, ""), 0, func(results.Forfeit) error { return os.ErrInvalid }))
	})
}

func TestVerifyAndBackupLookAtGamesThatAreSetAside(t *testing.T) {
	for damage, want := range map[string]string{
		`UPDATE set_aside_games SET pgn = '' WHERE number = 4`:    "as it was set aside, its moves or text do not match",
		`UPDATE set_aside_games SET round = 'x'`:                  "the game set aside after number 0 cannot be read",
		`DELETE FROM set_aside_games WHERE number = 4`:            "for worker bad are not as many as it counts",
		`UPDATE set_aside_faults SET player = 9 WHERE NOT voided`: "the evidence of its forfeit makes no sense",
	} {
		path := newPath(t)
		store := open(t, path)
		withSickWorker(t, store).setAside(t, "bad")
		backup := filepath.Join(t.TempDir(), "copy.db")
		check(t, store.Backup(backup))
		equal(t, "games replayed in a backup", verified(t, backup), 6)

		execute(t, path, damage)
		found, err := results.Waiting{}.Verify(path)
		check(t, err)
		if found.Sound || !strings.Contains(found.Problems[0].What, want) {
			t.Errorf("%s: got %+v, want %q", damage, found.Problems, want)
		}
		if !strings.HasPrefix(damage, "DELETE") && store.Backup(backup) == nil {
			t.Errorf("%s: a damaged copy replaced the backup", damage)
		}
	}
}
