package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/text"
	"arbiter/results"
)

func verifyCommand() *cli.Command {
	return &cli.Command{
		Name:   "verify",
		Usage:  "check the database and replay all its games; exit 1 if any of it is damaged",
		Flags:  []cli.Flag{jsonFlag(), dbFlag()},
		Before: operands(0, 0),
		Action: verify,
	}
}

func verify(c *cli.Context) error {
	found, err := waitAloud().Verify(dbPath(c))
	if err != nil {
		return err
	}
	if c.Bool("json") {
		err = printJSON(found)
	} else {
		err = printSentences(verificationText(text.Clean(dbPath(c)), found))
	}
	if err == nil && !found.Sound {
		return exitRejected
	}
	return err
}

func verificationText(path string, v *results.Verification) string {
	if v.Sound {
		games := text.Count(v.Games, "game")
		return fmt.Sprintf("%s is sound: replayed %s in %s.\n", path, games, text.Count(v.Runs, "run"))
	}
	var out strings.Builder
	for _, problem := range v.Problems {
		switch {
		case problem.Game != 0:
			fmt.Fprintf(&out, "Run %d, game %d: ", problem.Run, problem.Game)
		case problem.Run != 0:
			fmt.Fprintf(&out, "Run %d: ", problem.Run)
		}
		fmt.Fprintln(&out, problem.What)
	}
	if unlisted := v.ProblemCount - len(v.Problems); unlisted > 0 {
		fmt.Fprintf(&out, "... and %d more.\n", unlisted)
	}
	fmt.Fprintf(&out, "%s is damaged: found %s.\n", path, text.Count(v.ProblemCount, "problem"))
	fmt.Fprintln(&out, "Restore a backup, or play the damaged runs anew with --fresh.")
	return out.String()
}
