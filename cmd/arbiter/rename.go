package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/results"
)

func renameCommand() *cli.Command {
	return &cli.Command{
		Name:        "rename",
		Usage:       "give a run another name, or with --engine an engine in all runs",
		Description: "A renamed run still resumes, whether its config has the old name or the new.",
		ArgsUsage:   "RUN NAME | --engine OLD NEW",
		Flags:       []cli.Flag{switchFlag("engine", "rename the engine OLD in all stored runs"), dbFlag()},
		Before:      operands(2, 2),
		Action:      rename,
	}
}

func rename(c *cli.Context) error {
	store, err := waitAloud().OpenExisting(dbPath(c))
	if err != nil {
		return err
	}
	defer store.Close()
	old, name := c.Args().Get(0), c.Args().Get(1)
	if !c.Bool("engine") {
		return renameRun(store, old, name)
	}
	ids, err := store.RenameEngine(old, name)
	if err != nil {
		return err
	}
	return printSentences(fmt.Sprintf("Renamed the engine %q to %q in %s.\n", old, name, text.Count(len(ids), "run")))
}

func renameRun(store *results.Store, reference, name string) error {
	if reference == "" { // as from a variable that is not set; Find would take the latest
		return fail.Inputf("name the run by its id or its name; arbiter list shows them")
	}
	run, err := store.Find(reference)
	if err != nil {
		return err
	}
	if err := store.Rename(run, name); err != nil {
		return err
	}
	report := fmt.Sprintf("Renamed run %d from %q to %q.\n", run.ID, run.Name, name)
	if other, err := store.Find(run.Name); err == nil && other.Name == run.Name && name != run.Name {
		report += fmt.Sprintf("Other runs keep the old name, which now stands for run %d.\n", other.ID)
	}
	return printSentences(report)
}
