package queue

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"arbiter/internal/base/fail"
	"arbiter/internal/jobs"
	"arbiter/internal/tournament/progress"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/standings"
	"arbiter/internal/tournament/workload"
	"arbiter/rating"
	"arbiter/scheduler"
)

// phase is how far an attempt has come.
type phase = int32

const (
	starting phase = iota
	wantingToBuild
	building
	playing
)

// attempt is one stretch of work on a job. It lasts until the job ends or is set aside.
type attempt struct {
	job    jobs.Job
	runner *runner
	abort  func()        // ends all at once
	drain  chan struct{} // closed to let it leave the pool in good order
	// mayBuild is closed when the processors are to be had.
	mayBuild chan struct{}
	// onlyCopies is set once an original has changed under the job, since that may happen again and again.
	onlyCopies  bool
	hasOwnSlots bool // when it began
	phase       atomic.Int32
	timed       atomic.Bool // some stage has clocks

	// These belong to the runner's loop.
	granted    bool // it may build
	keptBack   bool // it wants to, and may not yet
	drained    bool
	asideSince time.Time
	playedAt   time.Time // when it was last seen with a game in play

	// These belong to the attempt's goroutine until it has ended.
	Outcome
	err error
}

// Outcome is what a job has to show.
type Outcome struct {
	Workload *workload.Workload // nil if the job could not be read
	Played   []workload.Played
}

// errInputChanged ends an attempt, and not its job: the next takes the copy.
var errInputChanged = fmt.Errorf("an input has changed: %w", context.Canceled)

func (a *attempt) work(ctx context.Context) (err error) {
	defer fail.Recover(&err)
	details, err := a.runner.Details(a.job.ID)
	if err != nil {
		return err
	}
	var p pinned
	var known *workload.Measures
	err = errors.Join(json.Unmarshal([]byte(details.Pinned), &p), json.Unmarshal([]byte(details.Progress), &known))
	if err != nil || len(p.Stages) == 0 {
		return errors.New("its row in the database is damaged; add the job again")
	}
	if a.Workload, err = a.runner.restore(a.job, p); err != nil {
		return err
	}
	defer a.Workload.Close()
	a.timed.Store(slices.ContainsFunc(a.Workload.Stages, func(s workload.Stage) bool { return s.Tournament.HasClocks() }))
	if err := a.build(ctx, known); err != nil || p.SpeedOnly {
		return err
	}
	a.enter(playing)
	for i, stage := range a.Workload.Stages {
		summary, err := a.playStage(ctx, stage, p.Stages[i], p.Strict)
		if summary != nil {
			a.Played = append(a.Played, workload.Played{Stage: stage.Name, Summary: summary})
		}
		if err != nil || !workload.Passed(summary) {
			return err
		}
	}
	return nil
}

func (a *attempt) enter(next phase) {
	a.phase.Store(next)
	a.runner.wake()
}

// playStage goes on with the stage's own run, or begins it.
func (a *attempt) playStage(
	ctx context.Context, stage workload.Stage, p pinnedStage, strict bool,
) (*standings.Summary, error) {
	// A program that had to be built again, and came out otherwise, gets a run of its own.
	key := p.Key + a.Workload.ProgramsTag()
	id, err := a.runner.RunWithKey(key)
	if err != nil {
		return nil, err
	}
	if id != 0 {
		if summary, err := a.decidedRun(id); summary != nil || err != nil {
			return summary, err
		}
	}
	if isClosed(a.drain) {
		return nil, context.Canceled
	}
	view := a.runner.viewOf(a.job)
	used, err := a.runner.shelf.chooseInputs(stage.Tournament, p.Inputs, a.onlyCopies, view.Note)
	var summary *standings.Summary
	if err == nil {
		options := scheduler.Options{Key: key, Resume: id, Fresh: id == 0, Strict: strict}
		summary, err = a.playRun(ctx, stage, options, view, used)
	}
	view.close(summary)
	if err != nil && used.anyTouched() {
		return summary, errInputChanged
	}
	return summary, err
}

// decidedRun is nil unless the run's SPRT has a verdict, which no cap of another command can have brought about.
func (a *attempt) decidedRun(id int64) (*standings.Summary, error) {
	run, err := a.runner.store.Find(strconv.FormatInt(id, 10))
	if err != nil || run.Status != runs.Finished || run.Test == nil {
		return nil, err
	}
	summary, err := a.runner.store.Summary(run)
	if err != nil || summary.SPRT.Verdict == rating.Undecided {
		return nil, err
	}
	return summary, nil
}

func (a *attempt) playRun(
	ctx context.Context, stage workload.Stage, options scheduler.Options, view *view, used Files,
) (*standings.Summary, error) {
	options.Observer = progress.All{view, runRecorder{attempt: a}}
	options.Watch = view.watch
	options.Drain = a.drain
	options.Dispatch = func(ctx context.Context, work scheduler.Work) error {
		return a.runner.pool.PlayFor(ctx, work, a.job.ID)
	}
	release, err := a.showToWorkers(ctx, stage.Tournament, view)
	if err != nil {
		return nil, err
	}
	defer release()
	run, err := scheduler.Prepare(ctx, stage.Tournament, options)
	if err != nil {
		return nil, err
	}
	defer run.Close()
	if used.anyTouched() { // between our look and the scheduler's
		return nil, errInputChanged
	}
	return run.Run(a.runner.store)
}

// showToWorkers leaves a tournament that cannot travel to this machine, if that has slots.
func (a *attempt) showToWorkers(ctx context.Context, t *spec.Tournament, view *view) (release func(), err error) {
	coordinator := a.runner.coordinator
	switch {
	case coordinator == nil && t.ReferenceSpeed != 0:
		return nil, errors.New("scale_clocks is for a run with workers; start queue run with --listen-workers or --nats, " +
			"and resume the job")
	case coordinator == nil:
		return func() {}, nil
	}
	release, err = coordinator.Describe(ctx, t, a.Workload.Pins)
	if fail.IsInput(err) && a.hasOwnSlots {
		view.Warn("workers cannot play this job, so only this machine does: " + err.Error())
		return func() {}, nil
	}
	return release, err
}

// runRecorder writes in the job's row which run it plays.
type runRecorder struct {
	progress.Silent
	attempt *attempt
}

func (r runRecorder) Begin(outline progress.Outline) {
	_ = r.attempt.runner.SetRun(r.attempt.job.ID, outline.Run.ID) // what fails here fails the run's next commit too
}

func isClosed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}
