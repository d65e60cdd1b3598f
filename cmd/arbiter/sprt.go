package main

import (
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"arbiter/internal/tournament/config"
)

const (
	defaultSPRTClock = "10+0.1"
	// defaultSPRTCap is one pass of the bundled book.
	defaultSPRTCap = 100_000
	// gainElo1 is the upper bound of --gain; the lower is 0.
	gainElo1 = 5
)

func sprtCommand() *cli.Command {
	flags := []cli.Flag{
		&cli.StringFlag{Name: "new", Usage: "the `COMMAND` of the engine under test"},
		&cli.StringFlag{Name: "base", Usage: "the `COMMAND` of the engine that it is compared with"},
		switchFlag("gain", "test for a gain, with bounds [0, 5], rather than against a regression"),
		&cli.StringFlag{
			Name:        "tc",
			Usage:       "the time `CONTROL`",
			DefaultText: defaultSPRTClock + ", unless another limit is given",
		},
		&cli.StringFlag{Name: "move-time", Usage: "a fixed `TIME` a move"},
		&cli.StringFlag{Name: "nodes", Usage: "search `N` nodes a move"},
		&cli.StringFlag{Name: "depth", Usage: "search `N` plies deep"},
		&cli.StringFlag{Name: "book", Usage: "the opening `BOOK`", DefaultText: "builtin"},
		&cli.StringFlag{Name: "seed", Usage: "the `SEED` for the order of the openings", DefaultText: "random"},
		&cli.StringFlag{Name: "pgn", Usage: "also write the games to `FILE`"},
		&cli.StringFlag{Name: "name", Usage: "the run's `NAME`", DefaultText: "sprt"},
		listFlag("option", "set a UCI option of both engines with `NAME=VALUE`"),
		variantFlag(),
	}
	return &cli.Command{
		Name:  "sprt",
		Usage: "check a new build against its base, with no config file",
		Description: fmt.Sprintf("Exits 0 if the new build passes, 1 if it fails, "+
			"and 3 if the cap (by default %d games) comes first.\n"+
			"The engines are named new and base, as in --set engines.new.options.Hash=64.", defaultSPRTCap),
		Flags:  slices.Concat(flags, testFlags("-10", "0"), playFlags()),
		Before: operands(0, 0),
		Action: sprt,
	}
}

func sprt(c *cli.Context) error {
	given, err := sprtOverrides(c)
	if err != nil {
		return err
	}
	t, err := config.New("sprt", []string{"new", "base"}, slices.Concat(sprtDefaults(c), given, playOverrides(c))...)
	if err != nil {
		return err
	}
	return play(c, t)
}

func sprtDefaults(c *cli.Context) overrides {
	test := config.DefaultSPRT()
	if c.Bool("gain") {
		test.Elo0, test.Elo1 = 0, gainElo1
	}
	var defaults overrides
	defaults.addDefault(test.Elo0, "sprt", "elo0")
	defaults.addDefault(test.Elo1, "sprt", "elo1")
	defaults.addDefault(defaultSPRTCap, "max_games")
	if !c.IsSet("move-time") && !c.IsSet("nodes") && !c.IsSet("depth") {
		defaults.addDefault(defaultSPRTClock, "time_control")
	}
	return defaults
}

func sprtOverrides(c *cli.Context) (overrides, error) {
	var given overrides
	if err := given.addEngine(c, "new", "new"); err != nil {
		return nil, err
	}
	if err := given.addEngine(c, "base", "base"); err != nil {
		return nil, err
	}
	if err := given.addOptions(c); err != nil {
		return nil, err
	}
	given.addFlag(c, "tc", "time_control")
	given.addFlag(c, "move-time", "move_time")
	given.addFlag(c, "nodes", "nodes")
	given.addFlag(c, "depth", "depth")
	given.addFlag(c, "book", "openings", "book")
	given.addFlag(c, "seed", "seed")
	given.addFlag(c, "pgn", "pgn")
	given.addFlag(c, "name", "name")
	given.addFlag(c, "variant", "variant")
	given.addFlag(c, "elo0", "sprt", "elo0")
	given.addFlag(c, "elo1", "sprt", "elo1")
	given.addFlag(c, "alpha", "sprt", "alpha")
	given.addFlag(c, "beta", "sprt", "beta")
	given.addFlag(c, "model", "sprt", "model")
	return given, nil
}
