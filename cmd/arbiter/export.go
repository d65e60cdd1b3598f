package main

import (
	"io"

	"github.com/urfave/cli/v2"

	"arbiter/internal/tournament/runs"
	"arbiter/internal/views/web"
	"arbiter/results"
)

func exportCommand() *cli.Command {
	return &cli.Command{
		Name:      "export",
		Usage:     "write a run's games, or a report; RUN is an id or a name, by default the latest",
		ArgsUsage: "[RUN]",
		Flags: []cli.Flag{
			choiceFlag("format", "pgn", "jsonl", "csv", "epd", "training", "html"),
			outputFlag("write to `FILE`, not to stdout"),
			dbFlag(),
		},
		Before: operands(0, 1),
		Action: func(c *cli.Context) error {
			return withRun(c, func(store *results.Store, run runs.Run) error {
				return writeOutput(c, func(w io.Writer) error { return export(c, w, store, run) })
			})
		},
	}
}

func export(c *cli.Context, w io.Writer, store *results.Store, run runs.Run) error {
	if c.String("format") != "html" {
		return store.Export(w, run, c.String("format"))
	}
	summary, err := store.Summary(run)
	if err != nil {
		return err
	}
	return web.Report(w, summary)
}
