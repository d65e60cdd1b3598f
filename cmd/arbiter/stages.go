package main

import (
	"strconv"

	"arbiter/internal/tournament/spec"
	"arbiter/rating"
	"arbiter/scheduler"
)

// stagesPassedBefore counts the first stages that an unfinished attempt at this same test has passed: the same command
// goes on after them. It is 0 for a test that came to a verdict, which is played again, like any SPRT.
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
		verdict, err := f.verdictOf(forecast.Run)
		switch {
		case err != nil || verdict == rating.H0:
			return 0, err
		case verdict == rating.Undecided:
			return i, nil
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

// verdictOf is empty for a run without an SPRT.
func (f *foreground) verdictOf(id int64) (rating.Verdict, error) {
	store, err := waitAloud().OpenExisting(dbPath(f.c))
	if err != nil {
		return "", err
	}
	defer store.Close()
	run, err := store.Find(strconv.FormatInt(id, 10))
	if err != nil {
		return "", err
	}
	summary, err := store.Summary(run)
	if err != nil || summary.SPRT == nil {
		return "", err
	}
	return summary.SPRT.Verdict, nil
}
