package main

import (
	"context"

	"github.com/urfave/cli/v2"

	"arbiter/internal/tournament/config"
	"arbiter/internal/tournament/workload"
)

func runCommand() *cli.Command {
	return &cli.Command{
		Name:      "run",
		Usage:     "play or resume the tournament that a YAML file describes",
		ArgsUsage: "CONFIG",
		Flags:     playFlags(),
		Before:    operands(1, 1),
		Action:    playing(runWorkload),
	}
}

func runWorkload(ctx context.Context, c *cli.Context) (*workload.Workload, error) {
	t, err := config.Load(c.Args().First(), playOverrides(c)...)
	if err != nil {
		return nil, err
	}
	return workload.Of(ctx, t)
}
