package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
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
	store, err := results.OpenExisting(dbPath(c))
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

func printText(content string) error {
	_, err := io.WriteString(os.Stdout, content)
	return err
}

func printJSON(value any) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

func reportFormatFlag() cli.Flag { return choiceFlag("format", "text", "json", "csv", "markdown") }

// report is a result that can be printed in every format of reportFormatFlag.
type report interface {
	CSV() string
	Markdown() string
}

func printReport(c *cli.Context, r report, asText func() string) error {
	switch format := c.String("format"); {
	case format == "json" || c.Bool("json"):
		return printJSON(r)
	case format == "csv":
		return printText(r.CSV())
	case format == "markdown":
		return printText(r.Markdown())
	}
	return printText(asText())
}

func warn(message string) { fmt.Fprintln(os.Stderr, "Warning:", text.CleanLines(message)) }

// writeOutput writes to the file that --output names, or to stdout.
func writeOutput(c *cli.Context, write func(io.Writer) error) error {
	path := c.String("output")
	if path == "" || path == "-" {
		return write(os.Stdout)
	}
	return writeFile(c, path, write)
}

func writeFile(c *cli.Context, path string, write func(io.Writer) error) error {
	if sameFile(path, dbPath(c)) {
		return fail.Inputf("%s is the database; write to another file", path)
	}
	file, err := os.Create(path)
	if err != nil {
		return fail.Inputf("cannot write %s: %w", path, fail.Cause(err))
	}
	if err := errors.Join(write(file), file.Close()); err != nil {
		return fmt.Errorf("%s is incomplete: %w", path, err)
	}
	return nil
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	a, _ = filepath.Abs(a) // a file that does not exist yet is known only by its path
	b, _ = filepath.Abs(b)
	return a == b || firstErr == nil && secondErr == nil && os.SameFile(first, second)
}
