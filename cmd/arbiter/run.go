package main

import (
	"github.com/urfave/cli/v2"

	"arbiter/configs"
)

func runCommand() *cli.Command {
	return &cli.Command{
		Name:      "run",
		Usage:     "play or resume the tournament that a YAML file describes",
		ArgsUsage: "CONFIG",
		Flags:     playFlags(),
		Before:    operands(1, 1),
		Action: func(c *cli.Context) error {
			return new(settings).play(c, func(overrides ...string) (*tournament, error) {
				return configs.Load(c.Args().First(), overrides...)
			})
		},
	}
}
