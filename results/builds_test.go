package results_test

import (
	"strings"
	"testing"
	"time"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/standings"
	"arbiter/results"
)

// built is a match of two builds at fixed nodes.
func built(commit string) results.Run {
	run := match("built")
	run.Builds = []spec.Build{
		{Engine: "new", Ref: "lmr", Commit: commit, Subject: "Reduce", Uncommitted: true, Bench: new(int64(5))},
		{Engine: "base", Ref: "main", Commit: "b", NPS: new(int64(7))},
	}
	run.Conditions = &results.Conditions{
		Book:    "builtin",
		Engines: []results.EngineConditions{{Engine: "new", Nodes: 9, Hash: new(16)}, {Engine: "base", Nodes: 9}},
	}
	return run
}

func TestBuildsStayUntilOthersReplaceThem(t *testing.T) {
	path := newPath(t)
	store := open(t, path)
	first := built("a")
	first.Speed = &spec.Speed{Ratio: 1, Low: 0.9, High: 1.1, Rounds: 3}
	amended := built("amended")
	for _, step := range []struct{ claimed, want results.Run }{
		{first, first},
		{match("built"), first},
		{amended, amended},
	} {
		w := begin(t, store, step.claimed)
		w.Release()
		for _, got := range []results.Run{w.Run, find(t, store, "built")} {
			equal(t, "run", got.ID, 1)
			equal(t, "builds", got.Builds, step.want.Builds)
			equal(t, "speed", got.Speed, step.want.Speed)
			equal(t, "conditions", got.Conditions, step.want.Conditions)
		}
	}
	equal(t, "in SQL", query(t, path, `SELECT commit_id FROM builds WHERE run = 1 AND engine = 'new'`), "amended")
	begin(t, store, match("plain"))
	equal(t, "another run's builds", find(t, store, "plain").Builds, nil)
}

// slowGame is one in which the first engine thinks about three times as long.
func slowGame(number int) *game.Record {
	record := played(number, game.Draw)
	for side, player := range record.Players {
		record.Moves[side].Elapsed = time.Duration(3-2*player)*time.Millisecond + time.Duration(number*12345)
	}
	return record
}

func TestASlowdownIsTheSameLiveResumedAndStored(t *testing.T) {
	path := newPath(t)
	store := open(t, path)
	whole := begin(t, open(t, newPath(t)), built("a"))
	for number := 1; number <= 10; number++ {
		resumed := begin(t, store, built("a"))
		check(t, resumed.commit(slowGame(number)))
		resumed.Release()
		check(t, whole.commit(slowGame(number)))
	}
	want := whole.tally.Summary(whole.Run).Slower
	equal(t, "findings", len(want), 1)
	equal(t, "from the games", summary(t, store, "built").Slower, want)
	snapshot, err := store.Snapshot(find(t, store, "built"))
	check(t, err)
	equal(t, "from the snapshot", snapshot.Slower, want)

	execute(t, path, `UPDATE outcomes SET black_microseconds = 1 WHERE number = 3`)
	_, err = store.Summary(find(t, store, "built"))
	if err == nil || !strings.Contains(err.Error(), "game 3 is damaged") {
		t.Errorf("got %v, want the changed time to be found", err)
	}
}

func TestAnImportHasNoThinkingTimes(t *testing.T) {
	path := newPath(t)
	_, err := importText(t, open(t, path), strings.Replace(firstGame, "e4", "e4 {+0.10/3 0.5s}", 1))
	check(t, err)
	equal(t, "sound games", verified(t, path), 1)
	equal(t, "with times", query(t, path, `SELECT count(white_moves) + count(black_microseconds) FROM outcomes`), "0")
}

func TestRunsOfFormat2HaveTheNewFigures(t *testing.T) {
	store := openWith(t, results.OpenExisting, version2(t))
	odds, err := store.Snapshot(find(t, store, "odds")) // the stored one lacks the wins and losses
	check(t, err)
	block, err := standings.CommitBlock(odds)
	check(t, err)
	equal(t, "block", "\n"+block, `
Elo   | 190.85 (no margin)
SPRT  | 10.0+0.1s N=400 Hash=8MB vs 10.0+0.1s N=100 Hash=8MB
LLR   | 0.12 (-2.94, 2.94) [-10.00, 0.00] (normalized) undecided
Games | N: 8 W: 6 L: 2 D: 0
Penta | [0, 0, 2, 0, 2]
`)
	equal(t, "identical play", summary(t, store, "same").Identical, "games")
}
