package main

import (
	"context"

	"github.com/urfave/cli/v2"

	"arbiter/configs"
	"arbiter/internal/tournament/config"
	"arbiter/internal/tournament/workload"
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
	if err := playing(demoWorkload)(c); err != nil {
		return err
	}
	say("\nNext: arbiter export prints these games, and arbiter init writes a config for your own engine.")
	return nil
}

func demoWorkload(ctx context.Context, c *cli.Context) (*workload.Workload, error) {
	example, err := configs.Example("demo")
	if err != nil {
		return nil, err
	}
	t, err := config.Parse("demo.yaml", example, playOverrides(c)...)
	if err != nil {
		return nil, err
	}
	return workload.Of(ctx, t)
}
