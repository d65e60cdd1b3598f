package queue

import (
	"cmp"
	"context"
	"encoding/json"
	"sync"
	"time"

	"arbiter/internal/tournament/workload"
)

// build stores the log, and the measures so that they are taken only once.
func (a *attempt) build(ctx context.Context, known *workload.Measures) error {
	display := a.runner.consoleOf(a.job)
	defer display.Close()
	var logging sync.WaitGroup
	done := make(chan struct{})
	before := func(ctx context.Context) error {
		if err := a.awaitProcessors(ctx); err != nil {
			return err
		}
		logging.Go(func() { a.keepLog(done) })
		return nil
	}
	err := a.Workload.Build(ctx, workload.BuildOptions{Observer: display, Known: known, Before: before})
	close(done)
	logging.Wait()
	if a.phase.Load() != building {
		return err
	}
	logErr := a.runner.SetLog(a.job.ID, a.Workload.Log())
	if err := cmp.Or(err, logErr); err != nil {
		return err
	}
	measures, err := json.Marshal(a.Workload.Measures)
	if err != nil {
		return err
	}
	return a.runner.SetProgress(a.job.ID, string(measures))
}

func (a *attempt) awaitProcessors(ctx context.Context) error {
	a.enter(wantingToBuild)
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-a.mayBuild:
		a.enter(building)
		return nil
	}
}

// keepLog lets a user see where a build is stuck.
func (a *attempt) keepLog(done <-chan struct{}) {
	var stored string
	for {
		select {
		case <-done:
			return
		case <-time.After(time.Second):
		}
		if log := a.Workload.Log(); log != stored && a.runner.SetLog(a.job.ID, log) == nil {
			stored = log
		}
	}
}
