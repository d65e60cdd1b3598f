package main

import (
	"cmp"
	"fmt"

	"github.com/urfave/cli/v2"

	"arbiter/configs"
)

const (
	defaultSPRTClock = "10+0.1"
	// defaultSPRTCap is one pass of the bundled book.
	defaultSPRTCap = 100_000
)

func sprtCommand() *cli.Command {
	flags := []cli.Flag{
		&cli.StringFlag{Name: "new", Usage: "the `COMMAND` of the engine under test"},
		&cli.StringFlag{Name: "base", Usage: "the `COMMAND` of the engine that it is compared with"},
		switchFlag("gain", "test for a gain, with bounds [0, 5], rather than against a regression"),
		&cli.StringFlag{Name: "tc", Usage: "the time `CONTROL`", DefaultText: defaultSPRTClock + ", unless another limit is given"},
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
		Description: fmt.Sprintf("Exits 0 if the new build passes, 1 if it fails, and 3 if the cap (by default %d games) comes first.\n"+
			"The engines are named new and base, as in --set engines.new.options.Hash=64.", defaultSPRTCap),
		Flags:  append(append(flags, testFlags("-10", "0")...), playFlags()...),
		Before: operands(0, 0),
		Action: sprt,
	}
}

func sprt(c *cli.Context) error {
	elo0, elo1 := -10, 0
	if c.Bool("gain") {
		elo0, elo1 = 0, 5
	}
	config := fmt.Sprintf("{engines: [{name: new}, {name: base}], sprt: {elo0: %d, elo1: %d}, max_games: %d", elo0, elo1, defaultSPRTCap)
	if !c.IsSet("move-time") && !c.IsSet("nodes") && !c.IsSet("depth") {
		config += ", time_control: " + defaultSPRTClock
	}
	var given settings
	if err := cmp.Or(given.addEngine(c, "new", "new"), given.addEngine(c, "base", "base"), given.addOptions(c)); err != nil {
		return err
	}
	given.addFlags(c, "tc", "time_control", "move-time", "move_time", "nodes", "nodes", "depth", "depth", "book", "openings.book",
		"seed", "seed", "pgn", "pgn", "name", "name", "variant", "variant",
		"elo0", "sprt.elo0", "elo1", "sprt.elo1", "alpha", "sprt.alpha", "beta", "sprt.beta", "model", "sprt.model")
	return given.play(c, func(overrides ...string) (*tournament, error) {
		t, err := configs.Parse("sprt", config+"}", overrides...)
		return t, reworded(err, "sprt:1: ", "")
	})
}
