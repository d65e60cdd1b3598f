package workers

import (
	"context"
	"errors"
	"path/filepath"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"arbiter/arena"
	"arbiter/configs"
	"arbiter/internal/tournament/progress"
	"arbiter/results"
	"arbiter/scheduler"
)

func TestADrainStoresWhatWorkersHandInWhileOurOwnGamesFinish(t *testing.T) {
	const config = "{rounds: 9, concurrency: 1, depth: 1, openings: {book: startpos}, engines: [builtin, builtin]}"
	folder := t.TempDir()
	tournament, err := configs.Parse(filepath.Join(folder, "t.yaml"), config)
	if err != nil {
		t.Fatal(err)
	}
	settings := Settings{Access: access, Listen: "0", Beside: filepath.Join(folder, "db"), Lease: time.Minute}
	c, err := Coordinate(t.Context(), tournament, settings, progress.Silent{})
	if err != nil {
		t.Fatal(err)
	}
	defer c.Close(false)

	// The coordinator's own slot is held at the start of its first game.
	drain := make(chan struct{})
	started := make(chan struct{}, 2)
	held, release := context.WithCancel(t.Context())
	hold := func(arena.Fixture) arena.Spectator {
		started <- struct{}{}
		<-held.Done()
		return nil
	}
	options := scheduler.Options{Dispatch: c.Dispatch, Drain: drain, Watch: hold}
	runner, err := scheduler.Prepare(t.Context(), tournament, options)
	if err != nil {
		t.Fatal(err)
	}
	defer runner.Close()
	done := make(chan *results.Summary, 1)
	go func() {
		summary, err := runner.Run(nil)
		if !errors.Is(err, context.Canceled) {
			t.Errorf("the drained run ended with %v", err)
		}
		done <- summary
	}()
	<-started

	w := join(t, c, "w", 1)
	var consumer jetstream.Consumer
	var leased jetstream.Msg
	for leased == nil {
		leased, _ = w.nextLease(t.Context(), &consumer) // it fails while the queue is empty
	}
	j, err := open[job](w.channel, leased.Headers(), leased.Data())
	if err != nil {
		t.Error(err)
	}
	close(drain)
	played := w.resultOf(scripted(t)(t.Context(), j.Fixtures))
	if _, err := w.ask(t.Context(), resultTopic, played, requestTimeout); err != nil {
		t.Errorf("the worker's games were not taken: %v", err)
	}
	release()
	if summary := <-done; summary.Games != 4 {
		t.Errorf("got %d games, want our own pair and the worker's", summary.Games)
	}
}
