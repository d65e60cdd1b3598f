package cutechess

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"time"

	"arbiter/internal/base/text"
	"arbiter/internal/base/version"
	"arbiter/internal/compat/dropin"
)

//go:embed help.txt
var help string

// Main runs a command line and returns its exit status.
func Main(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	switch {
	case dropin.Given(args, "-version", "--version", "-v"):
		fmt.Fprintf(stdout, "cutechess-cli %s command line, provided by Arbiter %s\n", Version, version.Number)
	case dropin.Given(args, "-help", "--help"):
		fmt.Fprint(stdout, help)
	default:
		if err := parse(args).execute(ctx, stdout, stderr); err != nil {
			fmt.Fprintln(stderr, "Error:", text.CleanLines(err.Error()))
			return 1
		}
	}
	return 0
}

func (p *parser) execute(ctx context.Context, stdout, stderr io.Writer) error {
	if p.listFormats && p.Err == nil {
		fmt.Fprint(stdout, formatHelp())
		return errors.New("no games were played; give -resultformat one of these")
	}
	if p.listEngines {
		all, err := configurations()
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		for _, c := range all {
			fmt.Fprintln(stdout, text.Clean(c.Name))
		}
		return err
	}
	t := p.tournament(ctx)
	if p.Err != nil {
		return p.Err
	}
	if p.ToYAML {
		return dropin.PrintConfig(ctx, t, p.Losses(fates()), stdout, stderr)
	}
	r := &reporter{
		outputs:    p.outputs,
		tournament: t,
		standings:  standingsOf(t, p.givenNames),
		names:      p.names,
		out:        stdout,
		notes:      stderr,
		began:      time.Now(),
		held:       map[int]string{},
	}
	for _, warning := range p.warnings {
		r.Warn(warning)
	}
	if t.Openings.Random && filepath.IsAbs(t.Openings.Book) {
		r.print("Indexing opening suite...\n")
	}
	var err error
	if r.streams, err = dropin.OpenStreams(ctx, r.Note, r.pgn, r.epd); err != nil {
		return err
	}
	defer r.streams.Close()
	ctx, r.stop = context.WithCancelCause(ctx)
	defer r.stop(nil)
	run := dropin.Run{Tournament: t, DB: p.DB, Watch: r.watch, Front: r}
	if p.debug {
		run.Log = r
	}
	err = run.Play(ctx)
	if r.started == nil {
		return err
	}
	r.end()
	err = cmp.Or(err, context.Cause(ctx))
	if errors.Is(err, context.Canceled) {
		return nil // cutechess-cli takes an interrupt for a normal end
	}
	return err
}
