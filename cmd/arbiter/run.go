package main

import (
	"github.com/urfave/cli/v2"

	"arbiter/internal/tournament/config"
)

func runCommand() *cli.Command {
	return &cli.Command{
		Name:      "run",
		Usage:     "play or resume the tournament that a YAML file describes",
		ArgsUsage: "CONFIG",
		Flags:     playFlags(),
		Before:    operands(1, 1),
		Action: func(c *cli.Context) error {
			t, err := config.Load(c.Args().First(), playOverrides(c)...)
			if err != nil {
				return err
			}
			return play(c, t)
		},
	}
}
