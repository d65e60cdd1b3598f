package workload

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"arbiter/internal/engines/build"
	"arbiter/internal/engines/cpulock"
	"arbiter/internal/engines/source"
	"arbiter/internal/tournament/progress"
	"arbiter/internal/tournament/spec"
)

const defaultBuildTimeout = 15 * time.Minute

// BuildOptions are what a build needs besides its workload. Only the observer is required.
type BuildOptions struct {
	Observer progress.Observer
	// Known is what an earlier attempt measured. With it, no bench is run unless something has to be built.
	Known *Measures
	// Before is called if there is anything to build or measure, and may hold that back.
	Before func(context.Context) error
	// Cache is a folder in place of the user's.
	Cache string
	// Claimant, for builds that repeat another machine's, names those. They are then only checked, and not compared.
	Claimant string
}

// program is a pin on its way through the cache.
type program struct {
	*Pin
	entry *build.Entry
	path  string // empty until it is built
}

// Build makes the programs that the cache lacks, runs their benches, and puts them in the stages' tournaments.
// They stay in the cache until the workload is closed. Call it once.
func (w *Workload) Build(ctx context.Context, options BuildOptions) error {
	if len(w.Pins) == 0 {
		return nil
	}
	for _, pin := range w.Pins {
		entry, err := build.Open(options.Cache, pin.Revision.Hash, pin.Recipe.Build)
		if err != nil {
			return err
		}
		path, _ := entry.Program()
		w.programs = append(w.programs, &program{pin, entry, path})
	}
	if options.Known != nil {
		w.Measures = *options.Known
	}
	if options.Known == nil || slices.ContainsFunc(w.programs, func(p *program) bool { return p.path == "" }) {
		if err := w.buildAndMeasure(ctx, options); err != nil {
			return err
		}
	}
	for _, stage := range w.Stages {
		w.install(stage.Tournament)
	}
	return nil
}

func (w *Workload) buildAndMeasure(ctx context.Context, options BuildOptions) error {
	if options.Before != nil {
		if err := options.Before(ctx); err != nil {
			return err
		}
	}
	for _, p := range w.programs { // before timed games are held up
		if remote, isRemote := p.Archive.(fetcher); isRemote && p.path == "" {
			if err := remote.Fetch(); err != nil {
				return err
			}
		}
	}
	release, err := cpulock.Alone(ctx, options.Observer.Note)
	if err != nil {
		return err
	}
	defer release()
	for _, p := range w.programs {
		if err := p.build(ctx, options.Observer.Note); err != nil {
			return err
		}
	}
	w.Measures, err = w.measure(ctx, options)
	return err
}

func (p *program) build(ctx context.Context, say func(string)) (err error) {
	if p.path == "" {
		p.path, _ = p.entry.Program() // another process may have built it while we waited
	}
	if p.path != "" {
		say(fmt.Sprintf("Taking %s from the cache.", p.label()))
		return nil
	}
	say(fmt.Sprintf("Building %s: %s", p.label(), p.Revision.Subject))
	p.path, err = p.entry.Build(ctx, build.Order{
		Name:    p.label(),
		Timeout: cmp.Or(p.Recipe.BuildTimeout, defaultBuildTimeout),
		Unpack:  func(folder string) error { return p.unpack(ctx, folder) },
	})
	return cmp.Or(ctx.Err(), err)
}

func (p *Pin) unpack(ctx context.Context, folder string) error {
	reader, writer := io.Pipe()
	written := make(chan error, 1)
	go func() {
		err := p.Archive.WriteArchive(ctx, writer)
		writer.CloseWithError(err)
		written <- err
	}()
	err := source.Unpack(reader, folder)
	if err == nil {
		_, err = io.Copy(io.Discard, reader) // an archive is padded past its last file
	}
	reader.CloseWithError(io.ErrClosedPipe)
	if writeErr := <-written; !errors.Is(writeErr, io.ErrClosedPipe) {
		return cmp.Or(writeErr, err)
	}
	return err
}

// install replaces the tournament's refs by their programs.
func (w *Workload) install(t *spec.Tournament) {
	t.Builds = w.Measures.Builds
	t.Speed = w.Measures.Speed
	for _, p := range w.programs {
		e := &t.Engines[slices.Index(t.Names(), p.Engine)]
		if t.SpeedOf.Engine == e.Name && t.SpeedOf.Bench == nil && !p.hasNoBench() {
			t.SpeedOf.Bench = p.Recipe.Bench
		}
		e.Source = nil
		e.Command = p.path
		e.Dir = cmp.Or(e.Dir, filepath.Dir(p.path))
		// The source may differ only in a file that the program loads.
		e.Version = strings.TrimSpace(e.Version + " " + p.entry.Key)
	}
}

// ProgramsTag is a few letters and digits that change with any built program. It is empty if there are none.
func (w *Workload) ProgramsTag() string {
	const length = 6
	if len(w.programs) == 0 {
		return ""
	}
	sum := sha256.New()
	for _, p := range w.programs {
		fmt.Fprintln(sum, p.entry.Key, p.entry.Digest())
	}
	return hex.EncodeToString(sum.Sum(nil))[:length]
}

// Log is what the builds printed, whenever they ran.
func (w *Workload) Log() (log string) {
	for _, p := range w.programs {
		if output := p.entry.Log(); output != "" {
			log += fmt.Sprintf("== %s\n%s\n", p.label(), output)
		}
	}
	return log
}
