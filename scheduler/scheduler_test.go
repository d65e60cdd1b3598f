package scheduler_test

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"arbiter/arena"
	"arbiter/configs"
	"arbiter/internal/pool"
	"arbiter/results"
	"arbiter/scheduler"
)

func openStore(t *testing.T) *results.Store {
	store, err := results.Open(filepath.Join(t.TempDir(), "db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	return store
}

// play runs four deterministic engines in a format.
func play(ctx context.Context, store *results.Store, format string, options scheduler.Options) (*results.Summary, error) {
	tournament, err := configs.Parse("t.yaml", fmt.Sprintf(`
{name: %s, format: %[1]s, rounds: 2, seed: 1, concurrency: 2, adjudication: {max_moves: 10},
 defaults: {command: builtin, options: {Hash: 1}}, engines: [{depth: 1}, {depth: 2}, {nodes: 50}, {nodes: 90}]}`, format))
	if err != nil {
		return nil, err
	}
	runner, err := scheduler.Prepare(ctx, tournament, options)
	if err != nil {
		return nil, err
	}
	defer runner.Close()
	return runner.Run(store)
}

func exported(t *testing.T, store *results.Store, name string) string {
	t.Helper()
	var games strings.Builder
	run, err := store.Find(name)
	if err == nil {
		err = store.Export(&games, run, "csv")
	}
	if err != nil || run.Games == 0 || run.Status != results.Finished {
		t.Fatalf("got %+v, %v", run, err)
	}
	return games.String()
}

// wantAsAlone compares a stored run with one that was played unbroken, on slots of its own.
func wantAsAlone(t *testing.T, store *results.Store, format string) {
	t.Helper()
	alone := openStore(t)
	if _, err := play(t.Context(), alone, format, scheduler.Options{}); err != nil {
		t.Fatal(err)
	}
	if got, want := exported(t, store, format), exported(t, alone, format); got != want {
		t.Errorf("%s: got\n%s\nwant\n%s", format, got, want)
	}
}

func TestRunsThatShareAPoolPlayAsTheyWouldAlone(t *testing.T) {
	here := &pool.Local{}
	slots := pool.New(here)
	defer slots.Close()
	slots.Resize(here, 2)
	store := openStore(t)
	formats := []string{"swiss", "knockout", "round-robin"}
	var group sync.WaitGroup
	for _, format := range formats {
		group.Go(func() {
			if _, err := play(t.Context(), store, format, scheduler.Options{Dispatch: slots.Play}); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	for _, format := range formats {
		wantAsAlone(t, store, format)
	}
}

func TestAStoppedRunResumesToTheSameGames(t *testing.T) {
	for _, gently := range []bool{true, false} {
		store := openStore(t)
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		drain := make(chan struct{})
		stopAtGame5 := func(fixture arena.Fixture) arena.Spectator {
			if fixture.Number == 5 && gently {
				close(drain)
			} else if fixture.Number == 5 {
				cancel()
			}
			return nil
		}
		summary, err := play(ctx, store, "swiss", scheduler.Options{Watch: stopAtGame5, Drain: drain})
		if !errors.Is(err, context.Canceled) || summary.Status != results.Interrupted || summary.Games >= summary.Planned {
			t.Fatalf("got %+v, %v", summary, err)
		}
		if summary, err := play(t.Context(), store, "swiss", scheduler.Options{}); err != nil || summary.ID != 1 {
			t.Fatalf("resumed: got %+v, %v", summary, err)
		}
		wantAsAlone(t, store, "swiss")
	}
}

func TestAnIdleRunWithNoPoolFails(t *testing.T) {
	summary, err := play(t.Context(), nil, "gauntlet", scheduler.Options{Idle: true})
	if err == nil || summary.Status != results.Failed {
		t.Errorf("got %+v, %v", summary, err)
	}
}
