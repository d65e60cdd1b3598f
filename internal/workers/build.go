package workers

import (
	"context"
	"io"
	"os"
	"path/filepath"

	"arbiter/internal/engines/source"
	"arbiter/internal/tournament/progress"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/workload"
)

// portableSource is what a worker needs to build an engine itself.
type portableSource struct {
	Archive  file
	Revision source.Revision // with the coordinator's bench count in place of the commit's claim
	Recipe   spec.Recipe
	// OwnDir says that the engine works among its files, and not where it is built.
	OwnDir bool
}

// source describes a pin whose archive lies at a path. The build is the coordinator's own.
func (p *packer) source(pin *workload.Pin, path string, own spec.Build) *portableSource {
	s := &portableSource{Archive: *p.file(path, ""), Revision: pin.Revision, Recipe: pin.Recipe}
	s.Archive.Name = "the source of " + pin.Engine
	s.Recipe.BenchRounds = 2 // no speeds are compared
	if own.Bench == nil {
		s.Recipe.Bench = []string{}
	} else {
		s.Revision.Bench = *own.Bench
	}
	return s
}

// build makes the programs of the engines that install has left to be built, and holds them to their bench counts.
func (in *installer) build(ctx context.Context, t *spec.Tournament, observer progress.Observer) error {
	in.work.Stages = []workload.Stage{{Tournament: t}}
	return in.work.Build(ctx, workload.BuildOptions{Observer: observer, Cache: in.Cache, Claimant: "the coordinator's build"})
}

func (in *installer) pin(engine string, s *portableSource) {
	archive := fetchedArchive{in, s.Archive, filepath.Join(in.dir, "source.tar")}
	in.work.Pins = append(in.work.Pins, &workload.Pin{Engine: engine, Revision: s.Revision, Recipe: s.Recipe, Archive: archive})
}

// fetchedArchive is downloaded only if the cache lacks its build.
type fetchedArchive struct {
	installer *installer
	file      file
	path      string
}

// Fetch checks the hash before anything is unpacked.
func (a fetchedArchive) Fetch() error {
	download := a.installer.fetch(a.file)
	defer download.Close()
	return copyVerified(download, a.file, a.path, 0o600)
}

func (a fetchedArchive) WriteArchive(ctx context.Context, w io.Writer) error {
	return workload.ArchiveFile(a.path).WriteArchive(ctx, w)
}

func (a fetchedArchive) Close() {
	_ = os.Remove(a.path) // there is none if the build was in the cache
}
