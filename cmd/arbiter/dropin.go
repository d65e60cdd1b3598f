package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"arbiter/internal/compat/cutechess"
	"arbiter/internal/compat/fastchess"
)

type dropInMain func(ctx context.Context, args []string, stdout, stderr io.Writer) int

func fastchessCommand() *cli.Command { return dropInCommand("fastchess", fastchess.Main) }

func cutechessCommand() *cli.Command { return dropInCommand("cutechess-cli", cutechess.Main) }

func dropInCommand(name string, run dropInMain) *cli.Command {
	return &cli.Command{
		Name:            name,
		Usage:           "take the command line of " + name + ", and print what it would",
		ArgsUsage:       "ARGS",
		SkipFlagParsing: true,
		HideHelp:        true,
		Action: func(c *cli.Context) error {
			args := c.Args().Slice()
			if name == "fastchess" && len(args) > 0 && (args[0] == "--compliance" || args[0] == "-compliance") {
				return min(exitRejected, exitCodeOf(func() error { return runApp(append([]string{"arbiter", "check", "--"}, args[1:]...)) }))
			}
			signals := watchInterrupts(c.Context, warn)
			defer signals.stop()
			return exitCode(run(signals.now, args, os.Stdout, os.Stderr))
		},
	}
}

// byProgramName turns a call of the binary under another tool's name into the command of that name.
// The bundled engine is started through this same file, so its command stays what it is.
func byProgramName(args []string) []string {
	name := strings.TrimSuffix(strings.ToLower(filepath.Base(args[0])), ".exe")
	command := map[string]string{"fastchess": "fastchess", "fastchess-ob": "fastchess", "cutechess-cli": "cutechess-cli"}[name]
	if command == "" || len(args) > 1 && args[1] == "engine" {
		return args
	}
	return slices.Insert(slices.Clone(args), 1, command)
}
