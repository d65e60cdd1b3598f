package queue_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"arbiter/internal/engines/proc"
	"arbiter/internal/jobs"
	"arbiter/internal/queue"
	"arbiter/internal/testkit"
	"arbiter/internal/tournament/config"
	"arbiter/internal/tournament/workload"
	"arbiter/results"
)

type fixture struct {
	*testing.T
	*queue.Queue
	dir string
}

func newFixture(t *testing.T) fixture {
	dir := t.TempDir()
	path := filepath.Join(dir, "arbiter.db")
	store, err := results.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() }) // the test may have damaged it
	return fixture{t, queue.Of(store, path), dir}
}

func (f fixture) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

// add queues a pair of very short games. The keys are those of the first engine.
func (f fixture) add(keys string) int64 {
	f.Helper()
	t, err := config.Parse(filepath.Join(f.dir, "t.yaml"), fmt.Sprintf(`
depth: 1
rounds: 1
openings: {book: startpos}
adjudication: {max_moves: 2}
defaults: {command: builtin, options: {Hash: 1}}
engines: [{name: a, %s}, {name: b}]`, keys))
	f.must(err)
	w, err := workload.Of(f.Context(), t)
	f.must(err)
	defer w.Close()
	id, err := f.Add(f.Context(), queue.Request{Kind: "run", Workload: w, Files: queue.LookAt(w)})
	f.must(err)
	return id
}

func (f fixture) playAll() {
	f.Helper()
	f.must(f.Queue.Run(f.Context(), queue.Options{UntilEmpty: true}))
}

func (f fixture) want(id int64, status jobs.Status, note string) {
	f.Helper()
	job, err := f.Get(id)
	if err != nil || job.Status != status || !strings.Contains(job.Note, note) {
		f.Errorf("got %+v and %v, want %s with %q", job, err, status, note)
	}
}

type usage struct{ goroutines, files, heap int }

func measure() usage {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	files, _ := proc.OpenFiles()
	return usage{runtime.NumGoroutine(), files, int(stats.HeapAlloc)}
}

func TestManyJobsLeaveMemoryGoroutinesAndFilesFlat(t *testing.T) {
	const count, batch = 200, 20
	f := newFixture(t)
	addBatch := func() {
		for range batch {
			f.add("")
		}
	}
	var samples []usage // each after a batch, when no job is in play
	ended := 0
	sample := func(job jobs.Job, _ queue.Outcome) {
		f.want(job.ID, jobs.Finished, "")
		ended++
		if ended%batch == 0 {
			samples = append(samples, measure())
		}
		if ended%batch == 0 && ended < count {
			addBatch()
		}
	}
	addBatch()
	f.must(f.Queue.Run(t.Context(), queue.Options{Slots: new(2), UntilEmpty: true, Ended: sample}))
	if ended != count {
		t.Fatalf("%d jobs ended", ended)
	}
	t.Log(samples)
	// The engines of the last few jobs may still be ending, and hold a few of each.
	const ending = 12
	first, last := samples[0], samples[len(samples)-1]
	if last.goroutines > first.goroutines+ending || last.files > first.files+ending || last.heap > first.heap+1<<20 {
		t.Errorf("got %+v at the end, and %+v after the first batch", last, first)
	}
}

func TestAListedFileThatChangesFailsItsJobAndNoOther(t *testing.T) {
	f := newFixture(t)
	testkit.Write(t, f.dir, "net", "one")
	first, second := f.add("files: [net]"), f.add("")
	testkit.Write(t, f.dir, "net", "two")
	f.playAll()
	f.want(first, jobs.Failed, "net has changed since the job was added")
	f.want(second, jobs.Finished, "")
	testkit.Write(t, f.dir, "net", "one")
	f.must(f.Resume(first))
	f.playAll()
	f.want(first, jobs.Finished, "")
}

func TestAJobWhoseCopiesAreLostSaysSo(t *testing.T) {
	f := newFixture(t)
	testkit.Write(t, f.dir, "engine", "#!/bin/sh\n")
	id := f.add("command: ./engine")
	f.must(os.RemoveAll(filepath.Join(f.dir, "arbiter.db-queue")))
	f.playAll()
	f.want(id, jobs.Failed, "must stay beside the database")
}

func TestCopiesStayForAsLongAsSomeJobCanUseThem(t *testing.T) {
	f := newFixture(t)
	testkit.Write(t, f.dir, "engine", "#!/bin/sh\nexit 1\n")
	failed, paused := f.add("command: ./engine"), f.add("command: ./engine")
	f.must(f.Pause(paused))
	f.playAll()
	f.want(failed, jobs.Failed, "exit status 1")
	for _, id := range []int64{paused, failed} {
		if copies, _ := filepath.Glob(filepath.Join(f.dir, "arbiter.db-queue/*/engine")); len(copies) != 1 {
			t.Errorf("before job %d is cancelled: got %v", id, copies)
		}
		f.must(f.Cancel(id))
	}
	if copies, _ := filepath.Glob(filepath.Join(f.dir, "arbiter.db-queue/*/engine")); len(copies) != 0 {
		t.Errorf("got %v", copies)
	}
}

func TestAnEndIsMadeKnownAgainIfItsCommandWasCutShort(t *testing.T) {
	testkit.Program(t, "sh")
	f := newFixture(t)
	t.Chdir(f.dir)
	f.add("")
	ctx, stop := context.WithCancel(t.Context())
	go func() {
		defer stop()
		for _, err := os.Stat("begun"); err != nil && ctx.Err() == nil; _, err = os.Stat("begun") {
			time.Sleep(time.Millisecond)
		}
	}()
	if err := f.Queue.Run(ctx, queue.Options{OnEnd: "touch begun; sleep 600"}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	for range 2 {
		f.must(f.Queue.Run(t.Context(), queue.Options{UntilEmpty: true, OnEnd: "cat >> ended"}))
	}
	if got := testkit.Read(t, "ended"); strings.Count(got, "\n") != 1 || !strings.Contains(got, `"status":"finished"`) {
		t.Errorf("got %s", got)
	}
}

func TestWhatAUserAsksForOutranksWhatTheRunnerRecords(t *testing.T) {
	f := newFixture(t)
	id := f.add("")
	f.must(f.Pause(id))
	f.must(f.Show(id, jobs.Running))
	f.want(id, jobs.Paused, "")
	f.must(f.Cancel(id))
	f.must(f.End(id, jobs.Ending{Status: jobs.Finished, Result: "null"}))
	f.want(id, jobs.Cancelled, "")
}
