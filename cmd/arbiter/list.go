package main

import (
	"errors"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/table"
	"arbiter/internal/base/text"
	"arbiter/internal/tournament/runs"
	"arbiter/results"
)

// longestNames is how much of a run's engine names the table shows.
const longestNames = 60

func listCommand() *cli.Command {
	return &cli.Command{
		Name:   "list",
		Usage:  "list the runs in the database",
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
	t := table.New("Run", "<Name", "<Status", "Games", "<Format", "<Variant", "<Started", "<Engines")
	for _, run := range stored {
		var names []string
		for _, engine := range run.Engines {
			names = append(names, engine.Name)
		}
		started := run.Created.Local().Format("2006-01-02 15:04")
		engines := text.Clip(strings.Join(names, ", "), longestNames)
		t.Add(strconv.FormatInt(run.ID, 10), run.Name, string(run.Status), strconv.Itoa(run.Games),
			string(run.Format), string(run.Variant), started, engines)
	}
	return printText(t.Text())
}

func storedRuns(c *cli.Context) ([]runs.Run, error) {
	if _, err := os.Stat(dbPath(c)); errors.Is(err, fs.ErrNotExist) && !c.IsSet("db") {
		return []runs.Run{}, nil
	}
	store, err := results.OpenExisting(dbPath(c))
	if err != nil {
		return nil, err
	}
	defer store.Close()
	return store.Runs()
}
