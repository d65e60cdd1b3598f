package workload

import (
	"context"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/files"
	"arbiter/internal/engines/source"
	"arbiter/internal/tournament/config"
)

// Test asks for a ref of the repository that holds the working directory to be tested.
type Test struct {
	Ref       string   // empty for the working tree
	Base      string   // empty for where the ref left the project's base branch
	Stages    []string // empty for all
	SpeedOnly bool
	Overrides []config.Override
	// IsOurs tells the files that Arbiter writes from those of the working tree, which they must not seem to change.
	IsOurs func(path string) bool
}

// OfTest reads the project's file, and pins both sides. The caller must Close the workload.
func OfTest(ctx context.Context, test Test) (*Workload, error) {
	repository, err := source.Open(ctx, ".")
	if err != nil {
		return nil, err
	}
	project, err := config.LoadProject(repository.Root, test.Overrides...)
	if err != nil {
		return nil, err
	}
	w := &Workload{IsTest: true, SpeedOnly: test.SpeedOnly}
	// The stages are read twice, since the working tree depends on their outputs, and their names on its branch.
	err = w.readStages(project, test.Stages, "test")
	if err == nil {
		err = w.pinSides(ctx, repository, project, test)
	}
	if err == nil {
		err = w.readStages(project, test.Stages, w.Pins[0].Revision.Ref)
	}
	if err == nil {
		err = w.settleRecipes()
	}
	if err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

func (w *Workload) readStages(project *config.Project, chosen []string, name string) error {
	names, err := project.Stages(chosen)
	if err != nil {
		return err
	}
	w.Stages = nil
	for _, stage := range names {
		t, err := project.Tournament(stage, name)
		if err != nil {
			return err
		}
		w.Stages = append(w.Stages, Stage{Name: stage, Tournament: t})
	}
	first := w.Stages[0]
	w.Name = strings.TrimSuffix(first.Tournament.Name, ":"+first.Name)
	return nil
}

func (w *Workload) pinSides(
	ctx context.Context, repository *source.Repository, project *config.Project, test Test,
) error {
	var tested, base *source.Snapshot
	var err error
	if test.Ref == "" {
		outputs := append(w.Outputs(), filepath.Join(repository.Root, config.ProjectFile))
		tested, err = repository.WorkingTree(ctx, func(path string) bool {
			isPath := func(output string) bool { return files.Same(output, path) }
			return slices.ContainsFunc(outputs, isPath) || test.IsOurs(path)
		})
	} else {
		tested, err = repository.Commit(ctx, test.Ref)
	}
	if err != nil {
		return err
	}
	w.Pins = append(w.Pins, newPin(config.NewEngine, tested, project.Recipe))
	if test.Base == "" {
		base, err = repository.ForkPoint(ctx, tested.Commit, project.Base)
		if fail.IsInput(err) && project.Base != "" {
			err = fail.At(project.BaseOrigin, "base: %w", err)
		}
	} else {
		base, err = repository.Commit(ctx, test.Base)
	}
	if err != nil {
		return err
	}
	w.Pins = append(w.Pins, newPin(config.BaseEngine, base, project.Recipe))
	return nil
}

// settleRecipes lays each side's own keys over the project's. All stages play the same two builds.
func (w *Workload) settleRecipes() error {
	for i, pin := range w.Pins {
		own := w.Stages[0].Tournament.Engines[i].Source.Recipe
		for _, stage := range w.Stages[1:] {
			if !reflect.DeepEqual(stage.Tournament.Engines[i].Source.Recipe, own) {
				return fail.Inputf("stage %q would build or bench %s in another way, but all stages play the same builds; "+
					"set build and bench at the top of %s", stage.Name, pin.Engine, config.ProjectFile)
			}
		}
		pin.Recipe = own.Over(pin.Recipe)
	}
	return w.checkSpeedIsMeasurable()
}

// Outputs lists the files that the stages' configs have written.
func (w *Workload) Outputs() (paths []string) {
	for _, stage := range w.Stages {
		paths = append(paths, stage.Tournament.PGN)
		for _, e := range stage.Tournament.Engines {
			paths = append(paths, e.Stderr)
		}
	}
	return slices.DeleteFunc(paths, func(path string) bool { return path == "" })
}
