package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/formats/pgn"
	"arbiter/results"
)

func importCommand() *cli.Command {
	return &cli.Command{
		Name:      "import",
		Usage:     "store PGN from other tools, plain or compressed, as a run; - reads stdin",
		ArgsUsage: "FILE...",
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "name", Usage: "the run's `NAME`", DefaultText: "the first file's stem"},
			choiceFlag("scores", pgn.ScoreConventions()...),
			dbFlag(),
		},
		Before: operands(1, math.MaxInt),
		Action: importGames,
	}
}

func importGames(c *cli.Context) error {
	paths := c.Args().Slice()
	stem, _, _ := strings.Cut(filepath.Base(paths[0]), ".")
	for i, path := range paths {
		stream, err := isStream(path)
		if err != nil {
			return err
		}
		if !stream {
			continue
		}
		copyPath, err := spool(path)
		if err != nil {
			return err
		}
		defer func() { _ = os.Remove(copyPath) }()
		paths[i] = copyPath
	}
	store, err := waitAloud().Open(dbPath(c))
	if err != nil {
		return err
	}
	defer store.Close()
	name := cmp.Or(c.String("name"), strings.Trim(stem, "-"), "import")
	options := results.ImportOptions{Name: text.Clean(name), Scores: c.String("scores")}
	imported, err := store.ImportWith(options, paths...)
	if err != nil {
		return fmt.Errorf("%w\nNothing was imported", err)
	}
	for _, warning := range imported.Warnings {
		warn(warning)
	}
	report := fmt.Sprintf("Imported %s as run %d", text.Count(imported.Games, "game"), imported.Run)
	if imported.Games == 0 {
		report = "Imported nothing"
	}
	if imported.Known > 0 {
		report += fmt.Sprintf("; the database already had %s", text.Count(imported.Known, "game"))
	}
	return printSentences(report + ".\n")
}

// isStream tells whether a path can be read only once.
func isStream(path string) (bool, error) {
	if path == "-" {
		return true, nil
	}
	info, err := os.Stat(path)
	if err != nil {
		return false, fail.Inputf("cannot read %s: %w", path, fail.Cause(err))
	}
	return !info.Mode().IsRegular() && !info.IsDir(), nil
}

// spool copies a stream to a temporary file, since an import reads its input twice.
func spool(path string) (copyPath string, err error) {
	source := os.Stdin
	if path != "-" {
		if source, err = os.Open(path); err != nil {
			return "", fail.Input(err)
		}
		defer source.Close()
	}
	file, err := os.CreateTemp("", "arbiter-input-")
	if err != nil {
		return "", err
	}
	_, err = io.Copy(file, source)
	if err = errors.Join(err, file.Close()); err != nil {
		return "", errors.Join(err, os.Remove(file.Name()))
	}
	return file.Name(), nil
}
