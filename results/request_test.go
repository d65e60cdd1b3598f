package results_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"arbiter/internal/tournament/runs"
	"arbiter/results"
)

// request asks, as another process would, for workers to be set aside. It tells whether it did so itself.
func request(ctx context.Context, path string, workers ...string) (itself bool, err error) {
	store, err := results.OpenExisting(path)
	if err != nil {
		return false, err
	}
	defer store.Close()
	run, err := store.Find("")
	if err != nil {
		return false, err
	}
	ledger, err := store.RequestSetAside(ctx, run, workers)
	if ledger != nil {
		ledger.Release()
	}
	return ledger != nil, err
}

// requestMeanwhile returns once the run's player can see the request for the worker bad.
func requestMeanwhile(t *testing.T, path string, player *writer) (itself <-chan bool) {
	t.Helper()
	done := make(chan bool, 1)
	go func() {
		itself, err := request(t.Context(), path, "bad")
		if err != nil {
			t.Error(err)
		}
		done <- itself
	}()
	for len(requested(t, player)) == 0 && len(done) == 0 {
		time.Sleep(5 * time.Millisecond)
	}
	return done
}

func requested(t *testing.T, w *writer) []results.Suspension {
	t.Helper()
	requests, err := w.Requested()
	check(t, err)
	return requests
}

func TestThePlayerCarriesOutARequest(t *testing.T) {
	path := newPath(t)
	w := withSickWorker(t, open(t, path))
	itself := requestMeanwhile(t, path, w)
	check(t, w.SetAside(requested(t, w), nil))
	equal(t, "the requester did it", <-itself, false)
	want := []results.SetAside{{Worker: "bad", Reason: runs.ByRequest, Games: 2, Forfeits: 1}}
	equal(t, "set aside", w.Run.SetAside, want)

	_, err := request(t.Context(), path, "bad")
	check(t, err)
	equal(t, "requests after a second one", len(requested(t, w)), 0)
}

func TestTheRequesterStepsInForAPlayerThatIsGone(t *testing.T) {
	path := newPath(t)
	store := open(t, path)
	w := withSickWorker(t, store)
	itself := requestMeanwhile(t, path, w)
	w.Release()
	equal(t, "the requester did it", <-itself, true)
	equal(t, "games", find(t, store, "m").Games, 4)
	verified(t, path)
}

func TestAnUnansweredRequestWaitsForTheNextPlayer(t *testing.T) {
	path := newPath(t)
	store := open(t, path)
	w := withSickWorker(t, store)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := request(ctx, path, "bad")
	equal(t, "gave up", errors.Is(err, context.Canceled), true)
	w.Release()
	resumed := begin(t, store, match("m"))
	equal(t, "requests", requested(t, resumed), []results.Suspension{{Worker: "bad", Reason: runs.ByRequest}})
}

func TestARequestWithAnUnknownWorkerIsRefusedWhole(t *testing.T) {
	path := newPath(t)
	w := withSickWorker(t, open(t, path))
	_, err := request(t.Context(), path, "bad", "goood")
	refused(t, err, `run 1 has no worker "goood"; did you mean good? Its workers are bad, good`)
	equal(t, "requests", len(requested(t, w)), 0)
}
