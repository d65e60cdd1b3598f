package main

import (
	"os"
	"runtime/debug"

	"github.com/urfave/cli/v2"

	engine "arbiter/builtin-engine"
)

func engineCommand() *cli.Command {
	return &cli.Command{
		Name:   "engine",
		Usage:  "run the bundled UCI engine on stdin and stdout",
		Before: operands(0, 0),
		Action: func(*cli.Context) error {
			// The heap is mostly the hash table, so letting it double before a collection only wastes memory.
			debug.SetGCPercent(10)
			return engine.Run(os.Stdin, os.Stdout)
		},
	}
}
