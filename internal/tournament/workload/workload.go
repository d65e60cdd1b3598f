// Package workload is all that one command asks to have played: the stages of a test, or a single tournament,
// with the commits that must first be built and measured.
package workload

import (
	"context"
	"io"
	"os"

	"arbiter/internal/base/fail"
	"arbiter/internal/engines/source"
	"arbiter/internal/tournament/config"
	"arbiter/internal/tournament/spec"
)

// Workload has at least one stage, and the same engines in each.
type Workload struct {
	Name   string
	Stages []Stage
	// Pins are the engines that are built, in the engines' order.
	Pins []*Pin
	// IsTest marks the test of a ref against its base. With SpeedOnly, that plays no games.
	IsTest, SpeedOnly bool
	// Measures are filled in by Build.
	Measures Measures

	programs []*program
}

// Stage is one run.
type Stage struct {
	Name       string // empty where there are no named stages
	Tournament *spec.Tournament
}

// Pin is an engine's ref as it stood at one moment.
type Pin struct {
	Engine   string          `json:"engine"`
	Revision source.Revision `json:"revision"`
	Recipe   spec.Recipe     `json:"recipe"`
	// Archive has the clean copy.
	Archive Archive `json:"-"`
}

// Archive writes a source in the form that [source.Unpack] reads.
type Archive interface {
	WriteArchive(ctx context.Context, w io.Writer) error
	Close()
}

// fetcher is an Archive that must be fetched before it is written.
type fetcher interface{ Fetch() error }

// ArchiveFile is the path of an archive that has been written.
type ArchiveFile string

// WriteArchive copies the file.
func (a ArchiveFile) WriteArchive(_ context.Context, w io.Writer) error {
	file, err := os.Open(string(a))
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(w, file)
	return err
}

// Close leaves the file.
func (ArchiveFile) Close() {}

// Of is the workload of one tournament, with its refs pinned. The caller must Close it.
func Of(ctx context.Context, t *spec.Tournament) (*Workload, error) {
	w := &Workload{Name: t.Name, Stages: []Stage{{Tournament: t}}}
	for i := range t.Engines {
		e := &t.Engines[i]
		if e.Source == nil {
			continue
		}
		err := w.pinRef(ctx, e)
		if fail.IsInput(err) {
			err = fail.At(e.Origin, "engine %q: %w", e.Name, err)
		}
		if err != nil {
			w.Close()
			return nil, err
		}
	}
	return w, nil
}

func (w *Workload) pinRef(ctx context.Context, e *spec.Engine) error {
	repository, err := source.Open(ctx, e.Source.Repository)
	if err != nil {
		return err
	}
	recipe, err := config.LoadRecipe(repository.Root)
	if err != nil {
		return err
	}
	snapshot, err := repository.Commit(ctx, e.Source.Ref)
	if err != nil {
		return err
	}
	w.Pins = append(w.Pins, newPin(e.Name, snapshot, e.Source.Recipe.Over(recipe)))
	return nil
}

func newPin(engine string, snapshot *source.Snapshot, recipe spec.Recipe) *Pin {
	return &Pin{Engine: engine, Revision: snapshot.Revision, Recipe: recipe, Archive: snapshot}
}

// Close releases the sources, and lets the programs be evicted from the cache.
func (w *Workload) Close() {
	for _, pin := range w.Pins {
		pin.Archive.Close()
	}
	for _, p := range w.programs {
		p.entry.Close()
	}
}
