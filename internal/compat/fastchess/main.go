package fastchess

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"arbiter/internal/base/version"
	"arbiter/internal/compat/dropin"
	"arbiter/internal/engines/player"
	"arbiter/internal/tournament/spec"
)

//go:embed help.txt
var help string

// Main runs a command line and returns its exit status. As in fastchess, errors go to stdout.
func Main(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	switch {
	case dropin.Given(args, "-version", "--version", "-v", "--v") || slices.Equal(args, []string{"version"}):
		fmt.Fprintf(stdout, "fastchess %s command line, provided by Arbiter %s\n", Version, version.Number)
		return 0
	case dropin.Given(args, "-help", "--help") || len(args) == 0:
		fmt.Fprint(stdout, help)
		return 0
	}
	p := parse(args)
	p.invocation = invocation(args)
	t := p.tournament()
	if p.ToYAML {
		if err := p.printConfig(ctx, t, stdout, stderr); err != nil {
			return refuse(stderr, err) // stdout is likely to be the config's file
		}
		return 0
	}
	if p.Err != nil {
		return refuse(stdout, p.Err)
	}
	return p.play(ctx, t, stdout, stderr)
}

func refuse(stdout io.Writer, err error) (status int) {
	fmt.Fprintln(stdout, dropin.ASCII("Error: "+err.Error()))
	return 1
}

func (p *parser) play(ctx context.Context, t *spec.Tournament, stdout, stderr io.Writer) (status int) {
	began := time.Now()
	p.resume()
	r := &reporter{
		archive:    archive{settings: p.settings},
		tournament: t,
		out:        stdout,
		notes:      stderr,
		second:     1,
		replaying:  map[int]bool{},
	}
	r.print("%s", p.preamble())
	begun, err := p.attempt(ctx, r)
	if err != nil && !errors.Is(err, context.Canceled) && !errors.Is(err, errAnnounced) {
		r.print("Fatal; %v\n", err)
	}
	if !begun {
		return 1
	}
	if failure := p.save(); failure != nil {
		r.print("Fatal; %v\n", failure)
		status = 1
	}
	r.printLapses()
	if err != nil {
		status = 1
		const resuming = "Tournament was interrupted. To resume the tournament, run: %s -config file=%s\n"
		r.print(resuming, p.invocation, p.StateFile)
	}
	took := time.Since(began)
	hours := took / time.Hour
	minutes := took % time.Hour / time.Minute
	seconds := took % time.Minute / time.Second
	r.print("Finished match\nTotal Time: %02d:%02d:%02d (hours:minutes:seconds)\n\n", hours, minutes, seconds)
	return status
}

// attempt runs the tournament, and tells whether that got as far as making its files.
// In fastchess it has by the time that an engine fails to start.
func (p *parser) attempt(ctx context.Context, r *reporter) (begun bool, err error) {
	err = r.run(ctx, p.missing)
	failure, failedStart := errors.AsType[*player.StartError](err)
	if !failedStart {
		return r.profiles != nil, err
	}
	r.printStartFailure(failure)
	if r.profiles == nil {
		return true, cmp.Or(r.begin(), errAnnounced)
	}
	return true, errAnnounced
}

// preamble is all that comes before the first game.
func (p *parser) preamble() string {
	text := p.notices
	if p.Opening.File != "" && p.Opening.Order == randomOrder {
		text += "Indexing opening suite...\n"
	}
	const ignoring = "Resuming from %d games, ignoring %s append=false.\n"
	done := p.Own.Played.count()
	if done > 0 && p.PGN.File != "" && !p.PGN.Append {
		text += fmt.Sprintf(ignoring, done, "-pgnout")
	}
	if done > 0 && p.EPD.File != "" && !p.EPD.Append {
		text += fmt.Sprintf(ignoring, done, "-epdout")
	}
	return text
}

// run gets as far as the log if an engine's program is missing.
func (r *reporter) run(ctx context.Context, missing *player.StartError) (err error) {
	run := dropin.Run{
		Tournament: r.tournament,
		DB:         r.Own.DB,
		Resume:     r.Own.Played.count() > 0,
		Watch:      r.started,
		Front:      r,
		Recall:     r.recall,
		Ready:      func() { r.decided = r.judge() },
	}
	if r.streams, err = dropin.OpenStreams(ctx, r.Note, r.PGN.File, r.EPD.File); err != nil {
		return err
	}
	defer r.streams.Close()
	if r.Log.File != "" {
		if r.log, err = openLog(ctx, r.settings, r.Note); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, r.log.close()) }()
		if r.Log.Traffic {
			run.Log = r.log
		}
	}
	if missing != nil {
		return missing
	}
	ctx, r.stop = context.WithCancelCause(ctx)
	defer r.stop(nil)
	err = run.Play(ctx)
	// A stop that came with the last game finds nothing left to interrupt, but is still a failure.
	if cause := context.Cause(ctx); err == nil && !errors.Is(cause, context.Canceled) {
		err = cause
	}
	return err
}
