package main

import (
	"github.com/urfave/cli/v2"

	"arbiter/configs"
	"arbiter/internal/tournament/config"
)

func demoCommand() *cli.Command {
	return &cli.Command{
		Name:   "demo",
		Usage:  "play a short round robin of the bundled engine at three strengths",
		Flags:  playFlags(),
		Before: operands(0, 0),
		Action: demo,
	}
}

func demo(c *cli.Context) error {
	example, err := configs.Example("demo")
	if err != nil {
		return err
	}
	t, err := config.Parse("demo.yaml", example, playOverrides(c)...)
	if err != nil {
		return err
	}
	if err := play(c, t); err != nil {
		return err
	}
	say("\nNext: arbiter export prints these games, and arbiter init writes a config for your own engine.")
	return nil
}
