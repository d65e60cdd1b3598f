package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"path/filepath"
	"time"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/files"
	"arbiter/internal/base/memory"
	"arbiter/internal/tournament/environment"
	"arbiter/internal/tournament/progress"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/standings"
	"arbiter/internal/views/web"
	"arbiter/rating"
	"arbiter/scheduler"
)

// playFlags are shared by the commands that play a tournament.
func playFlags() []cli.Flag {
	return append([]cli.Flag{
		listFlag("set", "override a config key with a dotted `KEY=VALUE`"),
		&cli.StringFlag{
			Name:        "concurrency",
			Usage:       "play `N` games at a time; with workers, 0 plays none here",
			DefaultText: "what the processors allow",
		},
		&cli.StringFlag{Name: "max-games", Usage: "stop after `N` games"},
		&cli.StringFlag{Name: "max-time", Usage: "stop after a `TIME` such as 30m"},
		&cli.StringFlag{Name: "junit", Usage: "write a JUnit report to `FILE`"},
		&cli.StringFlag{Name: "log", Usage: "append all traffic with the engines to `FILE`"},
		&cli.StringFlag{Name: "serve", Usage: "show the run in a browser at `ADDR`; a bare port is on loopback"},
		switchFlag("fresh", "start a new run, even where a stored one could be resumed"),
		switchFlag("reuse", "take the stored result of a finished run, as run does anyway"),
		switchFlag("strict", "stop with exit 4 at the first forfeit"),
		switchFlag("affinity", "pin the engines of each game to processors of their own"),
		switchFlag("dry-run", "check the config, book and engines, and describe the run without playing"),
		switchFlag("quiet", "print at most a line of progress a minute"),
		jsonFlag(), dbFlag(),
	}, coordinatorFlags()...)
}

// play resumes the stored run that is the same as the tournament, or begins one.
func play(c *cli.Context, t *spec.Tournament) error { return playRun(c, t, 0) }

// playRun takes up only the stored run with the id, unless that is 0.
func playRun(c *cli.Context, t *spec.Tournament, id int64) error {
	if err := cmp.Or(checkOutputs(c, t), checkWorkerFlags(c, t)); err != nil {
		return err
	}
	began := time.Now()
	summary, stop := playAtConsole(c, t, id)
	if c.Bool("dry-run") {
		return stop
	}
	ci := ciReport{name: t.Name, took: time.Since(began), summary: summary, stop: stop}
	err := ci.write(c)
	if summary != nil {
		err = errors.Join(err, printReport(c, summary, fitted(standings.Text, summary)))
	}
	switch {
	case stop != nil:
		return stop
	case errors.As(err, new(exitCode)): // a signal came while the report was written
		return err
	case err != nil:
		return errors.New(err.Error()) // games were played, so this is not mere bad input
	}
	return verdictCode(summary)
}

// checkOutputs finds now what would otherwise fail, or do harm, after the games.
func checkOutputs(c *cli.Context, t *spec.Tournament) error {
	if c.Bool("fresh") && c.Bool("reuse") {
		return fail.Inputf("--fresh and --reuse contradict each other; keep one")
	}
	if err := spareDatabase(c, outputsOf(c, t)...); err != nil {
		return err
	}
	var inputs []string
	if c.Command.Name == "run" {
		inputs = append(inputs, c.Args().First())
	}
	if filepath.IsAbs(t.Openings.Book) { // the other books are no files
		inputs = append(inputs, t.Openings.Book)
	}
	if err := files.CheckOutputs([]string{t.PGN, c.String("junit"), c.String("log")}, inputs); err != nil {
		return err
	}
	return cmp.Or(files.CheckAppendable(t.PGN), files.CheckAppendable(c.String("junit")))
}

// verdictCode is nil unless the run has an SPRT that did not pass.
func verdictCode(summary *standings.Summary) error {
	switch {
	case summary.SPRT == nil || summary.SPRT.Verdict == rating.H1:
		return nil
	case summary.SPRT.Verdict == rating.H0:
		return exitRejected
	}
	return exitUndecided
}

// playAtConsole sets up the console, the signals and the log, and plays.
func playAtConsole(c *cli.Context, t *spec.Tournament, id int64) (*standings.Summary, error) {
	display := consoleFor(c, t)
	defer display.Close()
	signals := watchInterrupts(c.Context, display.Stopping)
	defer signals.stop()
	options := scheduler.Options{
		Observer:  display,
		Fresh:     c.Bool("fresh"),
		Strict:    c.Bool("strict"),
		Drain:     signals.drain,
		PlayAgain: c.Command.Name != "run" && id == 0 && !c.Bool("reuse"),
		Resume:    id,
	}
	var summary *standings.Summary
	err := withLog(signals.now, c, display.Note, func(log io.Writer) (err error) {
		options.Log = log
		summary, err = prepareAndRun(c, t, signals, options)
		return err
	})
	if errors.Is(err, context.Canceled) {
		display.Note("Interrupted; the same command resumes.")
		err = signals.exit()
	}
	return summary, err
}

func prepareAndRun(
	c *cli.Context, t *spec.Tournament, signals *interrupts, options scheduler.Options,
) (summary *standings.Summary, err error) {
	var server *web.Server
	var live web.Live
	if c.IsSet("serve") {
		if server, err = web.Listen(c.String("serve")); err != nil {
			return nil, err
		}
		defer server.Close()
		options.Observer = progress.All{options.Observer, &live}
		options.Watch = live.Watch
	}
	options.Idle = isIdle(c)
	if hasWorkers(c) && !c.Bool("dry-run") {
		coordinator, err := coordinate(signals.now, c, t, options.Observer)
		if err != nil {
			return nil, err
		}
		defer func() { coordinator.Close(summary != nil && summary.Status == runs.Finished) }()
		options.Dispatch = coordinator.Dispatch
	}
	runner, err := scheduler.Prepare(signals.now, t, options)
	if err != nil {
		return nil, err
	}
	defer runner.Close()
	if c.Bool("dry-run") {
		return nil, printDryRun(c, runner)
	}
	store, err := signals.waitUntilInterrupted(options.Observer.Note).Open(dbPath(c))
	if err != nil {
		return nil, err
	}
	defer func() { err = cmp.Or(err, store.Close()) }() // the file may have gone at the last moment
	if err := environment.Keep(dbPath(c), t); err != nil {
		options.Observer.Warn("arbiter resume will need the engines' variables again, since they cannot be kept: " + err.Error())
	}
	if server != nil {
		server.Serve(store, &live)
		options.Observer.Note("Watch at " + server.URL() + " while the run lasts; arbiter serve shows it afterwards.")
		defer func() {
			live.Committed(nil, summary)
			server.Close()
		}()
	}
	memory.FitTo(runner.Outline().Concurrency)
	signals.gentle.Store(true)
	return runner.Run(store)
}
