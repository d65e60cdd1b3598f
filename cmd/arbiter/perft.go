package main

import (
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/fail"
	"arbiter/internal/rules/variant"
)

func perftCommand() *cli.Command {
	return &cli.Command{
		Name:   "perft",
		Usage:  "count the legal move sequences from a position",
		Flags:  []cli.Flag{variantFlag(), fenFlag(), numberFlag("depth", "count sequences of `N` plies")},
		Before: operands(0, 0),
		Action: perft,
	}
}

func perft(c *cli.Context) error {
	const deepest = 20
	depth := c.Int("depth")
	if !c.IsSet("depth") || depth < 0 || depth > deepest {
		return fail.Inputf("give --depth, from 0 to %d", deepest)
	}
	total, err := variantOf(c).Perft(fenOf(c), depth)
	if errors.Is(err, variant.ErrUncountable) {
		return fail.Input(err)
	}
	if err != nil {
		return fail.At("--fen", "%w", err)
	}
	return printText(fmt.Sprintf("Sequences at depth %d: %d\n", depth, total))
}
