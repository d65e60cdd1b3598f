package main

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"os"
	"strings"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
)

func deleteCommand() *cli.Command {
	return &cli.Command{
		Name:        "delete",
		Usage:       "remove runs with their games for good; RUN is an id, or a name that only one run has",
		Description: "It says what it will remove, and asks. PGN files are left as they are.",
		ArgsUsage:   "RUN...",
		Flags:       []cli.Flag{&cli.BoolFlag{Name: "yes", Aliases: []string{"y"}, Usage: "do not ask"}, dbFlag()},
		Before:      operands(1, math.MaxInt),
		Action:      deleteRuns,
	}
}

func deleteRuns(c *cli.Context) error {
	store, err := waitAloud().OpenExisting(dbPath(c))
	if err != nil {
		return err
	}
	defer store.Close()
	doomed, err := store.Deletable(c.Args().Slice()...)
	if err != nil {
		return err
	}
	var list strings.Builder
	for _, run := range doomed {
		list.WriteString(text.Clean(fmt.Sprintf("  run %d (%s), %s", run.ID, run.Name, text.Count(run.Games, "game"))))
		list.WriteString("\n")
	}
	if !c.Bool("yes") {
		database := text.Clean(dbPath(c))
		fmt.Fprintf(os.Stderr, "This removes from %s, with all games, evidence and ratings:\n%s", database, &list)
		agreed, err := confirmDeletion()
		if err != nil {
			return err
		}
		if !agreed {
			return printSentences("Nothing was deleted.\n")
		}
	}
	if err := store.Delete(doomed...); err != nil {
		return err
	}
	return printSentences("Deleted:\n" + list.String())
}

func confirmDeletion() (agreed bool, err error) {
	const longestAnswer = 100
	fmt.Fprint(os.Stderr, "Delete for good? [y/N] ")
	answer, err := bufio.NewReader(io.LimitReader(os.Stdin, longestAnswer)).ReadString('\n')
	if answer == "" && err != nil {
		fmt.Fprintln(os.Stderr)
		return false, fail.Inputf("there was no answer, so nothing was deleted; --yes deletes without asking")
	}
	answer = strings.ToLower(strings.TrimSpace(answer))
	return answer == "y" || answer == "yes", nil
}
