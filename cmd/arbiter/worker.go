package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/cachedir"
	"arbiter/internal/base/fail"
	"arbiter/internal/base/memory"
	"arbiter/internal/engines/proc"
	"arbiter/internal/tournament/config"
	"arbiter/internal/views/console"
	"arbiter/internal/workers"
)

func workerCommand() *cli.Command {
	return &cli.Command{
		Name:  "worker",
		Usage: "play games for runs on another machine",
		Flags: append([]cli.Flag{
			&cli.StringFlag{Name: "join", Usage: "the `ADDR` of the coordinator, or of its NATS server"},
			&cli.IntFlag{
				Name:        "concurrency",
				Usage:       "play `N` games at a time",
				Base:        10,
				DefaultText: "what the processors allow",
			},
			listFlag("engines", "look for engines and their files, by SHA-256, under `FOLDER`"),
			listFlag("syzygy", "the `FOLDER` of the tablebases, if the run uses them"),
			switchFlag("accept-binaries", "download and run the coordinator's programs and files"),
			switchFlag("accept-builds", "download the sources of a test's commits, and build and run them here"),
			switchFlag("stay", "wait for the next run when one is over, as workers of a queue do anyway"),
			&cli.StringFlag{
				Name:        "cache",
				Usage:       "the `FOLDER` for engines' files and builds",
				DefaultText: "$" + cachedir.Variable + ", or arbiter in the user's cache folder",
			},
			&cli.StringFlag{
				Name:        "name",
				Usage:       "the worker's `NAME` in the results",
				DefaultText: "the host name and process id",
			},
			&cli.StringFlag{
				Name:        "patience",
				Usage:       "give up when the coordinator is out of reach for this `TIME`",
				DefaultText: "10m, or never for a worker that stays",
			},
			switchFlag("affinity", "pin the engines of each game to processors of their own"),
		}, accessFlags()...),
		Before: operands(0, 0),
		Action: work,
	}
}

func work(c *cli.Context) error {
	access, badToken := accessOf(c)
	stock, badStock := stockOf(c)
	var patience time.Duration
	var badPatience error
	if c.IsSet("patience") {
		patience, badPatience = timeFlag(c, "patience")
	}
	if err := cmp.Or(badToken, badStock, badPatience); err != nil {
		return err
	}
	concurrency := c.Int("concurrency")
	switch {
	case c.String("join") == "":
		return fail.Inputf("name the coordinator with --join HOST:PORT")
	case access.Token == "":
		return fail.Inputf("a worker needs the coordinator's token; set %s, or give --token-file", proc.TokenVariable)
	case c.IsSet("concurrency") && (concurrency < 1 || concurrency > config.MostConcurrency):
		return fail.Inputf("--concurrency must be from 1 to %d", config.MostConcurrency)
	}
	display := console.New(os.Stderr, true)
	defer display.Close()
	signals := watchInterrupts(c.Context, display.Note)
	defer signals.stop()
	memory.FitTo(cmp.Or(c.Int("concurrency"), proc.CPUs()))
	signals.gentle.Store(true)
	host, _ := os.Hostname() // the process id will do without it
	worker := workers.Worker{
		Access:      access,
		Stock:       stock,
		Address:     c.String("join"),
		Name:        cmp.Or(c.String("name"), fmt.Sprintf("%.40s-%d", host, os.Getpid())),
		Concurrency: concurrency,
		Affinity:    c.Bool("affinity"),
		Stay:        c.Bool("stay"),
		Patience:    patience,
		Drain:       signals.drain,
		Observer:    display,
	}
	return signals.explain(worker.Run(signals.now))
}

func stockOf(c *cli.Context) (stock workers.Stock, err error) {
	stock.AcceptBinaries = c.Bool("accept-binaries")
	stock.AcceptBuilds = c.Bool("accept-builds")
	if stock.Folders, err = foldersOf(c, "engines"); err != nil {
		return stock, err
	}
	if stock.Syzygy, err = foldersOf(c, "syzygy"); err != nil {
		return stock, err
	}
	stock.Cache, err = cacheOf(c)
	return stock, err
}

func foldersOf(c *cli.Context, flag string) ([]string, error) {
	var paths []string
	for _, folder := range c.StringSlice(flag) {
		info, err := os.Stat(folder)
		if err != nil || !info.IsDir() {
			return nil, fail.Inputf("--%s %s is not a folder", flag, folder)
		}
		path, err := filepath.Abs(folder)
		if err != nil {
			return nil, fail.At("--"+flag, "%w", err)
		}
		paths = append(paths, path)
	}
	return paths, nil
}

func cacheOf(c *cli.Context) (string, error) {
	if folder := c.String("cache"); folder != "" {
		return filepath.Abs(folder)
	}
	return cachedir.Path()
}
