package main

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/rules/variant"
	"arbiter/internal/tournament/runs"
	"arbiter/results"
)

const defaultDB = "arbiter.db"

func dbFlag() cli.Flag {
	return &cli.StringFlag{Name: "db", Usage: "the database `FILE`", Value: defaultDB, EnvVars: []string{"ARBITER_DB"}}
}

func dbPath(c *cli.Context) string { return cmp.Or(c.String("db"), defaultDB) }

// hasDatabase is false only if there is certainly none.
func hasDatabase(c *cli.Context) bool {
	_, err := os.Stat(dbPath(c))
	return !errors.Is(err, fs.ErrNotExist)
}

func jsonFlag() cli.Flag { return switchFlag("json", "print the result as JSON") }

func switchFlag(name, usage string) cli.Flag {
	return &cli.BoolFlag{Name: name, Usage: usage, DisableDefaultText: true}
}

func numberFlag(name, usage string) cli.Flag {
	return &cli.IntFlag{Name: name, Usage: usage, Base: 10, DefaultText: "none"}
}

func listFlag(name, usage string) cli.Flag {
	return &cli.StringSliceFlag{Name: name, Usage: usage + "; may be repeated", KeepSpace: true}
}

// choiceFlag takes one of the choices, by default the first.
func choiceFlag(name string, choices ...string) cli.Flag {
	return &cli.StringFlag{Name: name, Value: choices[0], Usage: strings.Join(choices, ", "),
		Action: func(_ *cli.Context, value string) error {
			if !slices.Contains(choices, value) {
				return fail.Inputf("unknown --%s %q; %s", name, value, text.Suggest(value, choices))
			}
			return nil
		}}
}

func variantFlag() cli.Flag { return choiceFlag("variant", variant.Names()...) }

func variantOf(c *cli.Context) variant.Name { return variant.Name(c.String("variant")) }

func fenFlag() cli.Flag {
	return &cli.StringFlag{Name: "fen", Usage: "the `POSITION`", DefaultText: "the start position"}
}

func fenOf(c *cli.Context) string {
	if c.IsSet("fen") && c.String("fen") != "startpos" {
		return c.String("fen")
	}
	return variantOf(c).StartFEN()
}

func outputFlag(usage string) cli.Flag {
	return &cli.StringFlag{Name: "output", Aliases: []string{"o"}, Usage: usage}
}

// operands checks the number of arguments before the command runs.
func operands(least, most int) cli.BeforeFunc {
	return func(c *cli.Context) error {
		usage := strings.TrimSpace(c.Command.HelpName + " [flags] " + c.Command.ArgsUsage)
		switch {
		case c.NArg() < least:
			return fail.Inputf("an argument is missing; usage: %s", usage)
		case c.NArg() > most:
			return fail.Inputf("unexpected argument %q; usage: %s", c.Args().Get(most), usage)
		}
		return nil
	}
}

// withRun opens the database and finds the run that the first argument names, by default the latest.
func withRun(c *cli.Context, use func(*results.Store, runs.Run) error) error {
	store, err := waitAloud().OpenExisting(dbPath(c))
	if err != nil {
		return err
	}
	defer store.Close()
	run, err := store.Find(c.Args().First())
	if err != nil {
		return err
	}
	return use(store, run)
}
