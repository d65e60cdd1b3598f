package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"arbiter/internal/fail"
	"arbiter/internal/progress"
	"arbiter/internal/spec"
	"arbiter/results"
	"arbiter/scheduler"
)

// playFlags are shared by the commands that play a tournament.
func playFlags() []cli.Flag {
	return []cli.Flag{
		listFlag("set", "override a config key with a dotted `KEY=VALUE`"),
		&cli.StringFlag{Name: "concurrency", Usage: "play `N` games at a time", DefaultText: "what the processors allow"},
		switchFlag("dry-run", "check the config, book and engines, and describe the run without playing"),
		switchFlag("quiet", "print no line for an ordinary game"),
		jsonFlag(), dbFlag(),
	}
}

// overrides turns the flags that stand for config keys into assignments.
func overrides(c *cli.Context) []string {
	assignments := c.StringSlice("set")
	if c.IsSet("concurrency") {
		assignments = append(assignments, "concurrency="+c.String("concurrency"))
	}
	return assignments
}

func play(c *cli.Context, tournament *spec.Tournament) error {
	if db, _ := filepath.Abs(dbPath(c)); tournament.PGN != "" && sameFile(tournament.PGN, db) {
		return fail.Inputf("pgn names the database, %s; choose another file", db)
	}
	ctx, stop := signal.NotifyContext(c.Context, os.Interrupt)
	defer stop()
	console := progress.NewConsole(os.Stderr, c.Bool("quiet"))
	runner, err := scheduler.Prepare(ctx, tournament, scheduler.Options{Observer: console})
	if err != nil {
		return err
	}
	defer runner.Close()
	if c.Bool("dry-run") {
		return printOutline(c, runner.Outline())
	}
	store, err := results.Open(dbPath(c))
	if err != nil {
		return err
	}
	defer store.Close()
	summary, err := runner.Run(store)
	console.Close()
	if errors.Is(err, context.Canceled) {
		err = exitInterrupt
	}
	if summary == nil {
		return err
	}
	if c.Bool("json") {
		return errors.Join(err, printJSON(summary))
	}
	return errors.Join(err, printText(summary.Text()))
}

func printOutline(c *cli.Context, outline progress.Outline) error {
	if !c.Bool("json") {
		return printText(outline.Text() + "Dry run: all is in order, and nothing was played or stored.\n")
	}
	run := outline.Run
	return printJSON(map[string]any{
		"name": run.Name, "format": run.Format, "variant": run.Variant, "engines": outline.Tournament.Names(),
		"planned_games": run.Planned, "concurrency": outline.Concurrency, "openings": outline.Openings, "settings": run.Settings,
	})
}
