package main

import (
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/spec"
	"arbiter/results"
)

func forfeitsCommand() *cli.Command {
	return &cli.Command{
		Name:      "forfeits",
		Usage:     "show each forfeit's dialogue, error output and exit, and the lines that reproduce it",
		ArgsUsage: "[RUN]",
		Flags: []cli.Flag{
			numberFlag("game", "show only game `N`"),
			switchFlag("set-aside", "show the games that are set aside, in place of the run's"),
			jsonFlag(),
			dbFlag(),
		},
		Before: operands(0, 1),
		Action: func(c *cli.Context) error {
			return withRun(c, func(store *results.Store, run runs.Run) error { return showForfeits(c, store, run) })
		},
	}
}

func showForfeits(c *cli.Context, store *results.Store, run runs.Run) error {
	each := store.Forfeits
	which := fmt.Sprintf("run %d", run.ID)
	if c.IsSet("game") {
		which = fmt.Sprintf("game %d of %s", c.Int("game"), which)
	}
	if c.Bool("set-aside") {
		each = store.SetAsideForfeits
		which += " among the games that are set aside"
	} else if slices.ContainsFunc(run.SetAside, func(w runs.SetAside) bool { return w.Forfeits > 0 }) {
		say("Games with forfeits were set aside; --set-aside shows those.")
	}
	gathered := []runs.Forfeit{}
	found := false
	err := each(run, c.Int("game"), func(f runs.Forfeit) error {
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
	case !found && run.Format == spec.Import:
		return printText("No evidence is recorded for " + which + ", since it was imported. " +
			"arbiter export --format csv says how each game ended.\n")
	case !found:
		return printText("No forfeit is recorded for " + which + ".\n")
	}
	return nil
}
