package main

import (
	"strconv"

	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/workload"
	"arbiter/scheduler"
)

// stagesPassedBefore counts the first stages that an unfinished attempt at this same test has passed: the same command
// goes on after them. It is 0 for a test that came to its end, which is played again, like any SPRT.
// It also checks the engines' options in each stage, so that a mistake in the last does not show hours from now.
func (f *foreground) stagesPassedBefore() (int, error) {
	if len(f.work.Stages) == 1 {
		return 0, nil
	}
	var forecasts []scheduler.Forecast
	for _, stage := range f.work.Stages {
		forecast, err := f.foreseeStage(stage.Tournament)
		if err != nil {
			return 0, err
		}
		forecasts = append(forecasts, forecast)
	}
	var previous int64
	for i, forecast := range forecasts {
		// A run that is older than the stage before it belongs to an earlier attempt.
		if forecast.Action != scheduler.Reuse || forecast.Run < previous {
			return i, nil
		}
		if passed, err := f.hasPassed(forecast.Run); !passed || err != nil {
			return 0, err
		}
		previous = forecast.Run
	}
	return 0, nil
}

func (f *foreground) foreseeStage(t *spec.Tournament) (scheduler.Forecast, error) {
	runner, err := scheduler.Prepare(f.signals.now, t, scheduler.Options{Fresh: f.c.Bool("fresh"), Idle: isIdle(f.c)})
	if err != nil {
		return scheduler.Forecast{}, err
	}
	defer runner.Close()
	return foresee(f.c, runner)
}

// hasPassed is for a run that has nothing left to play, although a kill may have kept it from saying so.
func (f *foreground) hasPassed(id int64) (bool, error) {
	store, err := waitAloud().OpenExisting(dbPath(f.c))
	if err != nil {
		return false, err
	}
	defer store.Close()
	run, err := store.Find(strconv.FormatInt(id, 10))
	if err != nil {
		return false, err
	}
	run.Status = runs.Finished
	summary, err := store.Summary(run)
	return err == nil && workload.Passed(summary), err
}
