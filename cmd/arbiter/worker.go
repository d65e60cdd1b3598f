package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/fail"
	"arbiter/internal/engines/proc"
	"arbiter/internal/views/console"
	"arbiter/internal/workers"
)

func workerCommand() *cli.Command {
	return &cli.Command{
		Name:  "worker",
		Usage: "play games for a run on another machine",
		Flags: append([]cli.Flag{
			&cli.StringFlag{Name: "join", Usage: "the `ADDR` of the coordinator, or of its NATS server"},
			&cli.IntFlag{Name: "concurrency", Usage: "play `N` games at a time", Base: 10, DefaultText: "what the processors allow"},
			listFlag("engines", "look for engines and their files, by SHA-256, under `FOLDER`"),
			listFlag("syzygy", "the `FOLDER` of the tablebases, if the run uses them"),
			switchFlag("accept-binaries", "download and run the coordinator's programs and files"),
			&cli.StringFlag{Name: "cache", Usage: "the `FOLDER` for engines' files", DefaultText: "arbiter in the user's cache folder"},
			&cli.StringFlag{Name: "name", Usage: "the worker's `NAME` in the results", DefaultText: "the host name and process id"},
			&cli.StringFlag{Name: "patience", Usage: "give up when the coordinator is out of reach for this `TIME`", Value: "10m"},
			switchFlag("affinity", "pin the engines of each game to processors of their own"),
		}, accessFlags()...),
		Before: operands(0, 0),
		Action: work,
	}
}

func work(c *cli.Context) error {
	access, badToken := accessOf(c)
	stock, badStock := stockOf(c)
	patience, badPatience := timeFlag(c, "patience")
	switch err := cmp.Or(badToken, badStock, badPatience); {
	case err != nil:
		return err
	case c.String("join") == "":
		return fail.Inputf("name the coordinator with --join HOST:PORT")
	case access.Token == "":
		return fail.Inputf("a worker needs the coordinator's token; set %s, or give --token-file", proc.TokenVariable)
	case c.IsSet("concurrency") && (c.Int("concurrency") < 1 || c.Int("concurrency") > 4096):
		return fail.Inputf("--concurrency must be from 1 to 4096")
	}
	display := console.New(os.Stderr, true)
	defer display.Close()
	signals := watchInterrupts(c.Context, display.Note)
	defer signals.stop()
	signals.gentle.Store(true)
	host, _ := os.Hostname() // the process id will do without it
	worker := workers.Worker{Access: access, Stock: stock, Address: c.String("join"), Name: cmp.Or(c.String("name"), fmt.Sprintf("%.40s-%d", host, os.Getpid())),
		Concurrency: c.Int("concurrency"), Affinity: c.Bool("affinity"), Patience: patience, Drain: signals.drain, Observer: display}
	return signals.explain(worker.Run(signals.now))
}

func stockOf(c *cli.Context) (stock workers.Stock, err error) {
	stock.AcceptBinaries, stock.Cache = c.Bool("accept-binaries"), c.String("cache")
	for flag, folders := range map[string]*[]string{"engines": &stock.Folders, "syzygy": &stock.Syzygy} {
		for _, folder := range c.StringSlice(flag) {
			path, err := filepath.Abs(folder)
			if info, missing := os.Stat(folder); err != nil || missing != nil || !info.IsDir() {
				return stock, fail.Inputf("--%s %s is not a folder", flag, folder)
			}
			*folders = append(*folders, path)
		}
	}
	if stock.Cache == "" {
		if stock.Cache, err = os.UserCacheDir(); err != nil {
			return stock, fail.Inputf("%w; name a folder with --cache", err)
		}
		stock.Cache = filepath.Join(stock.Cache, "arbiter")
	}
	stock.Cache, err = filepath.Abs(stock.Cache)
	return stock, err
}
