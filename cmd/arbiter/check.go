package main

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/table"
	"arbiter/internal/base/text"
	"arbiter/internal/engines/conduct"
	"arbiter/internal/engines/proc"
	"arbiter/internal/engines/program"
	"arbiter/internal/tournament/spec"
)

func checkCommand() *cli.Command {
	return &cli.Command{
		Name:      "check",
		Usage:     "test an engine's conduct: handshake, options, legal moves, limits, stop and quit",
		ArgsUsage: "CMD [ARGS...]",
		Flags: []cli.Flag{
			listFlag("option", "set an option with `NAME=VALUE`"),
			protocolFlag(),
			&cli.StringFlag{
				Name:  "deadline",
				Usage: "how much `TIME` the engine gets to start",
				Value: conduct.DefaultDeadline.String(),
			},
			jsonFlag(),
		},
		Before: operands(1, math.MaxInt),
		Action: checkEngine,
	}
}

func checkEngine(c *cli.Context) error {
	subject, err := checkSubject(c)
	if err != nil {
		return err
	}
	signals := watchInterrupts(c.Context, warn)
	defer signals.stop()
	report, err := conduct.Run(signals.now, subject, func(result conduct.Result) {
		if !c.Bool("json") {
			_ = printText(checkLines(result)) // a broken stdout fails the summary too
		}
	})
	switch {
	case signals.now.Err() != nil:
		return signals.exit()
	case err != nil:
		return err
	case c.Bool("json"):
		err = printJSON(report)
	default:
		err = printSentences(fmt.Sprintf("\n%s: %s, %s.\n", cmp.Or(report.Engine, "The engine"),
			text.Count(report.Faults, "fault"), text.Count(report.Warnings, "warning")))
	}
	if err == nil && report.Faults > 0 {
		return exitRejected
	}
	return err
}

func checkLines(result conduct.Result) string {
	status := string(result.Status)
	if result.Status == conduct.Fault {
		status = strings.ToUpper(status)
	}
	label := fmt.Sprintf("%-8s %-11s ", status, result.Check)
	indent := strings.Repeat(" ", len(label))
	detail := table.Wrap(indent+result.Detail, stdoutColumns())
	lines := label + strings.TrimPrefix(detail, indent) + "\n"
	if result.Sent != "" {
		lines += fmt.Sprintf("%20s %s\n", "sent:", result.Sent)
	}
	if result.Received != "" {
		lines += fmt.Sprintf("%20s %s\n", "received:", result.Received)
	}
	return lines
}

// startDeadline takes a bare number as seconds.
func startDeadline(written string) (time.Duration, error) {
	deadline, err := time.ParseDuration(written)
	if err != nil {
		deadline, err = time.ParseDuration(written + "s")
	}
	if err != nil || deadline <= 0 {
		return 0, fail.Inputf("--deadline must be a time above zero, such as 30 or 2m, not %q", written)
	}
	return deadline, nil
}

func checkSubject(c *cli.Context) (subject conduct.Subject, err error) {
	subject.Deadline, err = startDeadline(c.String("deadline"))
	if err != nil {
		return subject, err
	}
	switch protocol := strings.ToLower(c.String("protocol")); protocol {
	case "", "uci":
	case spec.Xboard, "winboard", "cecp":
		subject.Xboard = true
	default:
		return subject, fail.Inputf("--protocol must be uci or xboard, not %.40q", protocol)
	}
	for _, option := range c.StringSlice("option") {
		name, value, ok := strings.Cut(option, "=")
		if !ok {
			return subject, fail.Inputf("--option %q: write NAME=VALUE", option)
		}
		setting := conduct.Setting{Name: strings.TrimSpace(name), Value: strings.TrimSpace(value)}
		subject.Settings = append(subject.Settings, setting)
	}
	words := c.Args().Slice()
	if len(words) == 1 {
		if words, err = commandWords(words[0]); err != nil {
			return subject, fail.Input(err)
		}
	}
	subject.Command, err = checkProgram(words[0], words[1:])
	return subject, err
}

// checkProgram looks in this folder, on PATH, and in Debian's games folder.
func checkProgram(name string, args []string) (proc.Command, error) {
	if name == spec.Builtin {
		return proc.Command{Builtin: true, Args: args}, nil
	}
	if filepath.IsAbs(name) {
		name = filepath.Clean(name)
	}
	here, _ := os.Getwd() // without a working folder, the other places remain
	path, err := program.Find(name, program.Search{Folders: []string{here}, Games: true})
	return proc.Command{Path: path, Args: args}, err
}
