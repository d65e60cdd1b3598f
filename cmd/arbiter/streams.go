package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/files"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/views/console"
)

// outputsOf lists the paths that a run writes to, besides its database.
func outputsOf(c *cli.Context, t *spec.Tournament) []string {
	paths := []string{t.PGN, c.String("log"), c.String("junit")}
	for _, e := range t.Engines {
		paths = append(paths, e.Stderr)
	}
	return paths
}

// sharing returns the first of the paths that names one of our own outputs, or nothing.
func sharing(own *os.File, paths []string) string {
	at := slices.IndexFunc(paths, func(path string) bool { return files.Is(path, own) })
	if at < 0 || files.Is(os.DevNull, own) {
		return ""
	}
	return paths[at]
}

// consoleFor makes the console of a run, and sees to the outputs that share stdout or stderr with us.
func consoleFor(c *cli.Context, t *spec.Tournament) *console.Console {
	display := console.New(os.Stderr, c.Bool("quiet"))
	paths := outputsOf(c, t)
	onStdout := sharing(os.Stdout, paths)
	onStderr := sharing(os.Stderr, paths)
	if onStdout != "" || onStderr != "" {
		// A reader that leaves is then a failed write, where it would kill us without a word.
		signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	}
	if onStderr != "" || slices.Contains(paths, "/dev/tty") {
		display.KeepToLines()
	}
	if onStdout != "" && c.Bool("json") {
		display.Warn(onStdout + " is where --json prints too, so the whole will not be valid JSON; " +
			"name another file, or leave out --json")
	}
	return display
}

// withLog opens what --log names, for as long as the run lasts. Without the flag the log is nil.
func withLog(ctx context.Context, c *cli.Context, say func(string), run func(io.Writer) error) error {
	path := c.String("log")
	if path == "" {
		return run(nil)
	}
	log, err := files.OpenOutput(ctx, path, say)
	if errors.Is(err, context.Canceled) {
		return err
	}
	if err != nil {
		return fail.Inputf("cannot write %s: %w", path, fail.Cause(err))
	}
	runErr := run(log)
	if err := log.Close(); err != nil && runErr == nil {
		return fmt.Errorf("the log: %w", err)
	}
	return runErr
}
