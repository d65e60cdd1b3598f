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
			if name == "fastchess" && asksCompliance(args) {
				return checkCompliance(args[1:])
			}
			signals := watchInterrupts(c.Context, warn)
			defer signals.stop()
			return exitCode(run(signals.now, args, os.Stdout, os.Stderr))
		},
	}
}

func asksCompliance(args []string) bool {
	return len(args) > 0 && (args[0] == "--compliance" || args[0] == "-compliance")
}

// checkCompliance is arbiter check with the exit codes of fastchess, which has only 0 and 1.
func checkCompliance(command []string) exitCode {
	args := append([]string{"arbiter", "check", "--"}, command...)
	code := exitCodeOf(func() error { return runApp(args) })
	return min(code, exitRejected)
}

// byProgramName turns a call of the binary under another tool's name into the command of that name.
// The bundled engine is started through this same file, so its command stays what it is.
func byProgramName(args []string) []string {
	if len(args) > 1 && args[1] == "engine" {
		return args
	}
	switch strings.TrimSuffix(strings.ToLower(filepath.Base(args[0])), ".exe") {
	case "fastchess", "fastchess-ob":
		return slices.Insert(slices.Clone(args), 1, "fastchess")
	case "cutechess-cli":
		return slices.Insert(slices.Clone(args), 1, "cutechess-cli")
	}
	return args
}
