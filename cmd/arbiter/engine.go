package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/urfave/cli/v2"

	engine "arbiter/builtin-engine"
	"arbiter/internal/base/fail"
)

func engineCommand() *cli.Command {
	return &cli.Command{
		Name:      "engine",
		Usage:     "run the bundled UCI engine on stdin and stdout",
		ArgsUsage: "[bench [DEPTH]]",
		Before:    operands(0, 2),
		Action: func(c *cli.Context) error {
			if c.Args().First() == "bench" {
				return engine.Run(strings.NewReader(strings.Join(c.Args().Slice(), " ")), os.Stdout)
			}
			if c.Args().Present() {
				return fail.Inputf("unexpected argument %q; the engine takes only bench", c.Args().First())
			}
			// The heap is mostly the hash table, so letting it double before a collection only wastes memory.
			const gcPercent = 10
			debug.SetGCPercent(gcPercent)
			runtime.SetDefaultGOMAXPROCS() // it waits for no engine
			return engine.Run(os.Stdin, os.Stdout)
		},
	}
}
