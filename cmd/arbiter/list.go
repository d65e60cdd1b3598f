package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"arbiter/internal/tournament/standings"
)

func listCommand() *cli.Command {
	return &cli.Command{
		Name:   "list",
		Usage:  "list the runs in the database, with their verdicts and Elo",
		Flags:  []cli.Flag{jsonFlag(), dbFlag()},
		Before: operands(0, 0),
		Action: list,
	}
}

func list(c *cli.Context) error {
	stored, err := storedRuns(c)
	switch {
	case err != nil:
		return err
	case c.Bool("json"):
		return printJSON(stored)
	case len(stored) == 0:
		return printText("There are no runs yet; try arbiter demo.\n")
	}
	return printText(standings.OverviewText(stored, stdoutColumns()))
}

// storedRuns warns of damaged runs, so that they do not hide the others.
func storedRuns(c *cli.Context) ([]standings.Overview, error) {
	if !hasDatabase(c) && dbPath(c) == defaultDB {
		return []standings.Overview{}, nil
	}
	store, err := waitAloud().OpenExisting(dbPath(c))
	if err != nil {
		return nil, err
	}
	defer store.Close()
	stored, err := store.Runs()
	if err != nil && len(stored) == 0 {
		return nil, err
	}
	if err != nil {
		warn("some runs are not listed: " + err.Error())
	}
	overviews := standings.Overviews(stored, store.Snapshot)
	for _, run := range overviews {
		if run.Damage != "" {
			warn(fmt.Sprintf("run %d is listed without its figures: %s", run.ID, run.Damage))
		}
	}
	return overviews, nil
}
