package main

import (
	"slices"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/fail"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
	"arbiter/internal/tournament/tune"
	"arbiter/results"
)

func standingsCommand() *cli.Command {
	return &cli.Command{
		Name:      "standings",
		Usage:     "print a run's table; RUN is an id or a name, by default the latest",
		ArgsUsage: "[RUN]",
		Flags: []cli.Flag{
			choiceFlag("format", append([]string{"text", "json", "csv", "markdown", "commit"}, tune.Forms()...)...),
			choiceFlag("by", "engine", "opening", "start"),
			jsonFlag(),
			dbFlag(),
		},
		Before: operands(0, 1),
		Action: func(c *cli.Context) error {
			if isExcerpt(c.String("format")) && c.IsSet("by") {
				return fail.Inputf("--format %s sums up a whole run; leave out --by", c.String("format"))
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
	if format := c.String("format"); isExcerpt(format) && !c.Bool("json") {
		block, err := excerpt(summary, format)
		if err != nil {
			return err
		}
		return printText(block)
	}
	return printReport(c, summary, fitted(standings.FullText, summary))
}

// isExcerpt tells a format that is for pasting elsewhere from one that has the whole table.
func isExcerpt(format string) bool {
	return format == "commit" || slices.Contains(tune.Forms(), format)
}

func excerpt(summary *standings.Summary, format string) (string, error) {
	if format == "commit" {
		return standings.CommitBlock(summary)
	}
	return tune.Write(summary, format)
}
