package main

import (
	"github.com/urfave/cli/v2"

	"arbiter/internal/base/fail"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
	"arbiter/results"
)

func standingsCommand() *cli.Command {
	return &cli.Command{
		Name:      "standings",
		Usage:     "print a run's table; RUN is an id or a name, by default the latest",
		ArgsUsage: "[RUN]",
		Flags: []cli.Flag{
			choiceFlag("format", "text", "json", "csv", "markdown", "commit"),
			choiceFlag("by", "engine", "opening", "start"),
			jsonFlag(),
			dbFlag(),
		},
		Before: operands(0, 1),
		Action: func(c *cli.Context) error {
			if c.String("format") == "commit" && c.IsSet("by") {
				return fail.Inputf("--format commit sums up a whole run; leave out --by")
			}
			return withRun(c, func(store *results.Store, run runs.Run) error {
				return showStandings(c, store, run)
			})
		},
	}
}

func showStandings(c *cli.Context, store *results.Store, run runs.Run) error {
	if by := c.String("by"); by != "engine" {
		breakdown, err := store.Breakdown(run, by)
		if err != nil {
			return err
		}
		return printReport(c, breakdown, fitted(standings.BreakdownText, breakdown))
	}
	summary, err := store.Summary(run)
	if err != nil {
		return err
	}
	if c.String("format") == "commit" && !c.Bool("json") {
		block, err := standings.CommitBlock(summary)
		if err != nil {
			return err
		}
		return printText(block)
	}
	return printReport(c, summary, fitted(standings.FullText, summary))
}
