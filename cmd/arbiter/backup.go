package main

import (
	"fmt"
	"os"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/text"
)

func backupCommand() *cli.Command {
	return &cli.Command{
		Name:      "backup",
		Usage:     "copy the database to a single file, also while a run plays",
		ArgsUsage: "FILE",
		Flags:     []cli.Flag{dbFlag()},
		Before:    operands(1, 1),
		Action:    backUp,
	}
}

func backUp(c *cli.Context) error {
	store, err := waitAloud().OpenExisting(dbPath(c))
	if err != nil {
		return err
	}
	defer store.Close()
	path := c.Args().First()
	old, err := os.Stat(path)
	replaces := err == nil && old.Size() > 0
	if err := store.Backup(path); err != nil {
		return err
	}
	report := fmt.Sprintf("Copied %s to %s", text.Clean(dbPath(c)), text.Clean(path))
	if replaces {
		report += ", in place of the backup that was there"
	}
	return printSentences(report + ".\n")
}
