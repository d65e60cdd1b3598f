package main

import (
	"cmp"
	"os"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/dbfiles"
	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/tournament/progress"
	"arbiter/scheduler"
)

// printDryRun describes the run, and says whether it would be resumed or begun.
func printDryRun(c *cli.Context, runner *scheduler.Runner) error {
	forecast, err := foresee(c, runner)
	if err != nil {
		return err
	}
	outline := runner.Outline()
	warnOfCaps(outline, forecast)
	if !c.Bool("json") {
		return printSentences(progress.OutlineText(outline, stdoutColumns()) + text.CleanLines(forecast.Reason) +
			"\nDry run: all is in order, and nothing was played or stored.\n")
	}
	var stored *int64
	if forecast.Run != 0 {
		stored = &forecast.Run
	}
	run := outline.Run
	return printJSON(map[string]any{
		"name":          run.Name,
		"format":        run.Format,
		"variant":       run.Variant,
		"engines":       outline.Tournament.Names(),
		"planned_games": run.Planned,
		"concurrency":   outline.Concurrency,
		"openings":      outline.Openings,
		"settings":      run.Settings,
		"action":        forecast.Action,
		"reason":        forecast.Reason,
		"run":           stored,
		"stored_games":  forecast.Games,
		"kept_games":    forecast.Kept,
	})
}

func warnOfCaps(outline progress.Outline, forecast scheduler.Forecast) {
	outline.Run.Games = forecast.Games + forecast.Kept
	var caps progress.CapWatch
	if warning := caps.AtStart(outline); warning != "" {
		warn(warning)
	}
}

func foresee(c *cli.Context, runner *scheduler.Runner) (scheduler.Forecast, error) {
	unwritable := dbfiles.CheckWritable(dbPath(c))
	if info, err := os.Stat(dbPath(c)); err != nil || info.Size() == 0 && !info.IsDir() {
		if unwritable != nil {
			return scheduler.Forecast{}, unwritable
		}
		return runner.Foresee(nil)
	}
	store, err := waitAloud().OpenExisting(dbPath(c))
	if fail.IsInput(err) { // as in a run, a file that is not ours comes first
		return scheduler.Forecast{}, err
	}
	if err != nil {
		return scheduler.Forecast{}, cmp.Or(unwritable, err)
	}
	defer store.Close()
	if unwritable != nil {
		return scheduler.Forecast{}, unwritable
	}
	return runner.Foresee(store)
}
