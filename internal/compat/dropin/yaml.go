package dropin

import (
	"context"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/files"
	"arbiter/internal/tournament/config"
	"arbiter/internal/tournament/spec"
	"arbiter/scheduler"
)

// unwritten stands for the path of a config that is only printed.
const unwritten = "to-yaml"

// PrintConfig prints the native config of a tournament, unless run would refuse it. The notes, and any of its own
// on what did not survive being written, go into a comment and to stderr.
func PrintConfig(ctx context.Context, t *spec.Tournament, notes []string, stdout, stderr io.Writer) error {
	yaml, err := config.Marshal(t)
	if err != nil {
		return err
	}
	readBack, err := config.Parse(unwritten, yaml)
	if err == nil {
		err = rehearse(ctx, *readBack)
	}
	if err != nil {
		place := regexp.MustCompile(`^` + unwritten + `[:\d]*: `) // in a text that nobody has seen
		reason := place.ReplaceAllString(err.Error(), "")
		return fail.Inputf("-to-yaml writes no config, since arbiter run would refuse it: %s", reason)
	}
	changes, err := ChangesInEffect(t, readBack)
	if err != nil {
		return err
	}
	for _, c := range changes {
		notes = append(notes, fmt.Sprintf("%s: is %s in the config, not %s", c.Path, c.After, c.Before))
	}
	var comment strings.Builder
	for _, note := range notes {
		line := ASCII(strings.ReplaceAll(note, "\n", " "))
		fmt.Fprintf(&comment, "# %s\n", line)
		fmt.Fprintf(stderr, "Warning: %s\n", line)
	}
	_, err = io.WriteString(stdout, comment.String()+yaml)
	return err
}

// rehearse makes the checks that run makes before its first game. It starts each engine, and writes no file.
func rehearse(ctx context.Context, t spec.Tournament) error {
	if err := files.CheckAppendable(t.PGN); err != nil {
		return err
	}
	t.Engines = slices.Clone(t.Engines)
	for i := range t.Engines {
		t.Engines[i].Stderr = ""
	}
	runner, err := scheduler.Prepare(ctx, &t, scheduler.Options{})
	if err != nil {
		return err
	}
	runner.Close()
	return nil
}

// ChangesInEffect lists what would make two tournaments play differently.
func ChangesInEffect(before, after *spec.Tournament) ([]Change, error) {
	return Changes(inEffect(*before), inEffect(*after))
}

// inEffect clears what has no effect on a native run, and so need not be in its config.
func inEffect(t spec.Tournament) spec.Tournament {
	t.Checks.Details = false // these two serve only the mode's PGN, whose flags are named
	t.Checks.Lines = nil
	t.Engines = slices.Clone(t.Engines)
	allTimed := true
	for i := range t.Engines {
		if limits := &t.Engines[i].Limits; !limits.Timed() {
			limits.Margin = 0
			allTimed = false
		}
	}
	if allTimed {
		t.Deadlines.Move = 0
	}
	return t
}
