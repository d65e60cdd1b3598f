package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"arbiter/internal/tournament/runs"
	"arbiter/results"
)

func forfeitsCommand() *cli.Command {
	return &cli.Command{
		Name:      "forfeits",
		Usage:     "show each forfeit's dialogue, error output and exit, and the lines that reproduce it",
		ArgsUsage: "[RUN]",
		Flags:     []cli.Flag{numberFlag("game", "show only game `N`"), jsonFlag(), dbFlag()},
		Before:    operands(0, 1),
		Action: func(c *cli.Context) error {
			return withRun(c, func(store *results.Store, run runs.Run) error { return showForfeits(c, store, run) })
		},
	}
}

func showForfeits(c *cli.Context, store *results.Store, run runs.Run) error {
	gathered := []runs.Forfeit{}
	found := false
	err := store.Forfeits(run, c.Int("game"), func(f runs.Forfeit) error {
		found = true
		if c.Bool("json") {
			gathered = append(gathered, f)
			return nil
		}
		return printText(f.Text())
	})
	switch {
	case err != nil:
		return err
	case c.Bool("json"):
		return printJSON(gathered)
	case !found && c.IsSet("game"):
		return printText(fmt.Sprintf("No forfeit is recorded for game %d of run %d.\n", c.Int("game"), run.ID))
	case !found:
		return printText(fmt.Sprintf("No forfeit is recorded for run %d.\n", run.ID))
	}
	return nil
}
