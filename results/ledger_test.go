package results_test

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"sync"
	"testing"
	"time"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/spec"
	"arbiter/rating"
	"arbiter/results"
)

func TestAClaimTakesUpOnlyTheSameRun(t *testing.T) {
	otherSeed := match("m")
	otherSeed.Seed = 2
	for name, c := range map[string]struct {
		wanted  results.Wanted
		resumed bool
		seed    uint64
	}{
		"the same":         {results.Wanted{Run: match("m")}, true, 1},
		"another identity": {results.Wanted{Run: match("other")}, false, 1},
		"another seed":     {results.Wanted{Run: otherSeed}, false, 2},
		"any seed":         {results.Wanted{Run: otherSeed, AnySeed: true}, true, 1},
		"fresh":            {results.Wanted{Run: match("m"), Fresh: true}, false, 1},
	} {
		t.Run(name, func(t *testing.T) {
			store := open(t, newPath(t))
			first := begin(t, store, match("m"))
			check(t, first.commit(played(1, game.Draw)))
			first.Release()

			second := claim(t, store, c.wanted)
			equal(t, "resumed", second.Resumed, c.resumed)
			equal(t, "the same id", second.Run.ID == first.Run.ID, c.resumed)
			equal(t, "has the game", second.Run.Games == 1, c.resumed)
			equal(t, "seed", second.Run.Seed, c.seed)
		})
	}
}

func TestARunHasOneHolder(t *testing.T) {
	path := newPath(t)
	holder := begin(t, open(t, path), match("m"))
	other := open(t, path)
	equal(t, "status while held", find(t, other, "m").Status, runs.Running)
	_, err := other.Claim(results.Wanted{Run: match("m")})
	if err == nil || !strings.Contains(err.Error(), "run 1 (m) is already running") {
		t.Errorf("a second claim: got %v", err)
	}

	holder.Release()
	equal(t, "status with no holder", find(t, other, "m").Status, runs.Interrupted)
	equal(t, "resumed after the release", begin(t, other, match("m")).Resumed, true)
}

func TestARunComesBackAsItWasStored(t *testing.T) {
	store := open(t, newPath(t))
	run := match("m")
	run.Seed = math.MaxUint64
	run.Planned = 40
	run.Settings = map[string]string{"engines.new.elo": "999"} // only the typed field anchors
	run.Test = &runs.Test{SPRT: rating.SPRT{Elo1: 5, Alpha: 0.05, Beta: 0.1, Model: rating.Logistic}, Pass: 8}
	run.Engines[1] = runs.Engine{
		Name:    "base",
		Build:   "build",
		Command: "./base",
		SHA256:  "abc",
		Profile: spec.Profile{Name: "Base 1", Author: "Someone"},
		Anchor:  new(0.0),
	}
	w := begin(t, store, run)
	stored := find(t, store, "m")
	equal(t, "run", stored, w.Run)
	equal(t, "anchors", stored.Anchors(), map[int]float64{1: 0})
}

func TestRecordsComeBackInScheduleOrder(t *testing.T) {
	store := open(t, newPath(t))
	full := played(1, game.WhiteWins)
	full.Variant = "chess960"
	full.BookPlies = 1
	full.Worker = "far"
	full.TimeFactor = 1.25
	full.Moves[1] = game.Move{
		Text:    "e7e5",
		Score:   game.Score{Kind: game.MateIn, Bound: true, Value: -3},
		Depth:   17,
		Nodes:   1 << 40,
		Elapsed: 1234 * time.Microsecond,
		Left:    time.Minute,
	}
	moveless := played(2, game.Draw)
	moveless.Moves = nil
	check(t, begin(t, store, match("m")).commit(moveless, full))

	moveless.Variant = "standard" // the run's, since it named none
	got := records(t, store, "m")
	equal(t, "records", got, []*game.Record{full, moveless})

	var numbers []int
	check(t, store.Records(find(t, store, "m"), 2, 2, func(r *game.Record) error {
		numbers = append(numbers, r.Number)
		return nil
	}))
	equal(t, "a range", numbers, []int{2})
}

func TestACommitIsAllOrNothing(t *testing.T) {
	store := open(t, newPath(t))
	w := begin(t, store, match("m"))
	check(t, w.commit(played(1, game.Draw)))
	before := summary(t, store, "m").Text()

	crash := played(2, game.WhiteWins)
	crash.Reason = game.Crash
	crash.Fault = &game.Fault{Side: game.Black}
	if err := w.commit(crash, played(1, game.WhiteWins)); err == nil {
		t.Fatal("a game was stored twice")
	}
	equal(t, "games", find(t, store, "m").Games, 1)
	equal(t, "records", len(records(t, store, "m")), 1)
	equal(t, "forfeits", len(forfeits(t, store, "m", 0)), 0)
	equal(t, "standings", summary(t, store, "m").Text(), before)
}

func TestAVoidedAttemptIsEvidenceButNoGame(t *testing.T) {
	store := open(t, newPath(t))
	voided := played(1, game.BlackWins)
	voided.Reason = game.TimeForfeit
	voided.Voided = true
	voided.Fault = &game.Fault{Side: game.White, Detail: "was late"}
	crash := played(2, game.BlackWins)
	crash.Reason = game.Crash
	crash.Fault = &game.Fault{Side: game.White, Detail: "died", Commands: "go", Dialogue: "> go", Stderr: "oh", Exit: "9"}
	check(t, begin(t, store, match("m")).commit(voided, crash, played(1, game.Draw)))

	want := []runs.Forfeit{
		{Number: 1, Engine: "new", Reason: game.TimeForfeit, Replayed: true, Detail: "was late"},
		{Number: 2, Engine: "base", Reason: game.Crash,
			Detail: "died", Commands: "go", Dialogue: "> go", Stderr: "oh", Exit: "9"},
	}
	equal(t, "all evidence", forfeits(t, store, "m", 0), want)
	equal(t, "one game's", forfeits(t, store, "m", 2), want[1:])
	s := summary(t, store, "m")
	equal(t, "games", s.Games, 2)
	equal(t, "forfeits of base", s.Standings[1].Forfeits, 1)
	equal(t, "all forfeits", s.Forfeits, 1)
}

func TestASnapshotIsUsedOnlyWhileItIsCurrent(t *testing.T) {
	// The mark tells a snapshot from figures that were computed anew.
	const mark = `UPDATE snapshots SET summary = json_set(summary, '$.summary.repeated_games', 77);`
	for name, c := range map[string]struct {
		change  string
		repeats int
	}{
		"untouched":       {"", 0},
		"current":         {mark, 77},
		"another release": {mark + `UPDATE snapshots SET version = 'other'`, 0},
		"behind":          {mark + `UPDATE snapshots SET games = 1`, 0},
		"damaged":         {`UPDATE snapshots SET summary = '{'`, 0},
		"missing":         {`DELETE FROM snapshots`, 0},
	} {
		t.Run(name, func(t *testing.T) {
			path := newPath(t)
			store := open(t, path)
			run := match("m")
			run.Test = &runs.Test{SPRT: rating.SPRT{Elo1: 5, Alpha: 0.05, Beta: 0.05, Model: rating.Normalized}}
			check(t, begin(t, store, run).commit(played(1, game.WhiteWins), played(2, game.Draw)))
			execute(t, path, c.change)

			got, err := store.Snapshot(find(t, store, "m"))
			check(t, err)
			want := summary(t, store, "m")
			want.Repeats = c.repeats
			equal(t, "figures", marshal(t, got), marshal(t, want))
			equal(t, "path", got.SPRT.Path, want.SPRT.Path)
		})
	}
}

func marshal(t *testing.T, value any) string {
	t.Helper()
	encoded, err := json.Marshal(value)
	check(t, err)
	return string(encoded)
}

func TestWritersAndReadersShareAFile(t *testing.T) {
	const writers, pairs = 3, 10
	path := newPath(t)
	shared := open(t, path)
	var writing, reading sync.WaitGroup
	done := make(chan struct{})
	for i := range writers {
		store := shared
		if i == 0 {
			store = open(t, path) // as another process would
		}
		w := begin(t, store, match(fmt.Sprint("m", i)))
		writing.Go(func() {
			for pair := range pairs {
				if err := w.commit(played(2*pair+1, game.WhiteWins), played(2*pair+2, game.Draw)); err != nil {
					t.Error(err)
				}
			}
		})
		reading.Go(func() {
			for last := false; !last; {
				select {
				case <-done:
					last = true
				default:
				}
				s, err := shared.Summary(w.Run)
				if err != nil {
					t.Error(err)
					return
				}
				if s.Games%2 != 0 || last && s.Games != 2*pairs {
					t.Errorf("%s: read %d games, of commits of two that end at %d", s.Name, s.Games, 2*pairs)
					return
				}
			}
		})
	}
	writing.Wait()
	close(done)
	reading.Wait()
}

func TestTemporaryStoresAreSeparate(t *testing.T) {
	temporary := func(string) (*results.Store, error) { return results.OpenTemporary() }
	used := openWith(t, temporary, "")
	check(t, begin(t, used, match("m")).commit(played(1, game.Draw)))
	equal(t, "games", len(records(t, used, "m")), 1)
	_, err := openWith(t, temporary, "").Find("m")
	refused(t, err, "holds no runs")
}
