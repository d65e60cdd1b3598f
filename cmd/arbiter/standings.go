package main

import (
	"github.com/urfave/cli/v2"

	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
	"arbiter/results"
)

func standingsCommand() *cli.Command {
	return &cli.Command{
		Name:      "standings",
		Usage:     "print a run's table; RUN is an id or a name, by default the latest",
		ArgsUsage: "[RUN]",
		Flags:     []cli.Flag{reportFormatFlag(), choiceFlag("by", "engine", "opening", "start"), jsonFlag(), dbFlag()},
		Before:    operands(0, 1),
		Action: func(c *cli.Context) error {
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
	return printReport(c, summary, fitted(standings.FullText, summary))
}
