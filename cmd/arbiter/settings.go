package main

import (
	"errors"
	"os"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/tournament/spec"
)

type tournament = spec.Tournament

// settings are config overrides that flags stand for, so that flags are checked exactly as configs are.
type settings struct {
	assignments []string
	labels      []string // pairs of how an error would cite an assignment, and the flag to cite instead
}

func (s *settings) add(flag, key, value string) {
	s.assignments = append(s.assignments, key+"="+value)
	s.labels = append(s.labels, "--set "+key+"="+value+":", flag+":")
}

// addFlags takes pairs of a flag and its config key.
func (s *settings) addFlags(c *cli.Context, pairs ...string) {
	for i := 0; i < len(pairs); i += 2 {
		if flag := pairs[i]; c.IsSet(flag) {
			s.add("--"+flag, pairs[i+1], quote(c.String(flag)))
		}
	}
}

// addEngine gives an engine the command and arguments that a flag holds.
func (s *settings) addEngine(c *cli.Context, flag, name string) error {
	words, err := commandWords(c.String(flag))
	if err != nil {
		return fail.At("--"+flag, "%w", err)
	}
	s.add("--"+flag, "engines."+name+".command", quote(words[0]))
	s.add("--"+flag, "engines."+name+".args", quoteAll(words[1:]))
	return nil
}

// addOptions gives all engines the UCI options that --option sets.
func (s *settings) addOptions(c *cli.Context) error {
	for _, option := range c.StringSlice("option") {
		name, value, ok := strings.Cut(option, "=")
		if !ok {
			return fail.Inputf("--option %s: write NAME=VALUE, as in Hash=64", option)
		}
		s.add("--option", "defaults.options."+strconv.Quote(name), quote(value))
	}
	return nil
}

// play loads a tournament with these settings and those of the playing flags, and plays it.
func (s *settings) play(c *cli.Context, load func(overrides ...string) (*tournament, error)) error {
	s.assignments = append(s.assignments, c.StringSlice("set")...)
	if !isIdle(c) {
		s.addFlags(c, "concurrency", "concurrency")
	}
	s.addFlags(c, "max-games", "max_games", "max-time", "max_time", "affinity", "affinity")
	t, err := load(s.assignments...)
	if err == nil {
		err = play(c, t)
	}
	return reworded(err, s.labels...)
}

// reworded makes replacements in the message of an input error.
func reworded(err error, oldNew ...string) error {
	if !fail.IsInput(err) {
		return err
	}
	return fail.Input(errors.New(strings.NewReplacer(oldNew...).Replace(err.Error())))
}

// quote makes a YAML string that is taken literally.
func quote(value string) string { return strconv.Quote(strings.ReplaceAll(value, "${", "$${")) }

func quoteAll(values []string) string {
	quoted := make([]string, len(values))
	for i, value := range values {
		quoted[i] = quote(value)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

// commandWords splits a command at spaces outside quotes, unless the whole of it is a file.
func commandWords(command string) (words []string, err error) {
	if info, err := os.Stat(command); err == nil && !info.IsDir() {
		return []string{command}, nil
	}
	if words, err = text.Words(command); err == nil && len(words) == 0 {
		err = errors.New(`give an engine's command, or "builtin"`)
	}
	return words, err
}
