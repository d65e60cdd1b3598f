package config

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"gopkg.in/yaml.v3"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/base/textfile"
	"arbiter/internal/tournament/spec"
)

// ProjectFile lies at the root of an engine's repository.
const ProjectFile = "arbiter.yaml"

const mostStages = 32

var errListsEngines = errors.New(ProjectFile + " must list no engines, since a test plays the two that it builds")

// Project is how a repository's engine is built and tested.
type Project struct {
	Recipe spec.Recipe
	// Base is the branch that refs are tested against; empty for the default.
	Base       string
	BaseOrigin string

	root      *node
	overrides []Override // those that are for the tournaments
	stages    []field    // each with its name as its key
	warnings  warnings
}

// LoadProject reads the project file in a folder. A file that is missing or empty gives the defaults.
func LoadProject(folder string, overrides ...Override) (*Project, error) {
	path := filepath.Join(folder, ProjectFile)
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return ParseProject(path, "", overrides...)
	}
	content, err := textfile.ReadAll(path, largestFile)
	if err != nil {
		return nil, err
	}
	return ParseProject(path, content, overrides...)
}

// LoadRecipe is for a config that only builds from a repository.
func LoadRecipe(folder string) (spec.Recipe, error) {
	p, err := LoadProject(folder)
	if errors.Is(err, errListsEngines) {
		return spec.Recipe{}, nil // it is a tournament's config, perhaps the very one that is being played
	}
	if err != nil {
		return spec.Recipe{}, err
	}
	return p.Recipe, nil
}

// ParseProject reads the text of a project file as if it stood at an absolute path.
func ParseProject(path, content string, overrides ...Override) (*Project, error) {
	workingDir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	r := newReader()
	file := source{place: place{base: filepath.Dir(path)}, path: path, size: &r.size}
	p := &Project{}
	if p.root, err = file.parse(content); err != nil {
		return nil, err
	}
	if p.root.null {
		p.root = p.root.mapping()
	}
	if p.root.kind != yaml.MappingNode {
		return nil, fail.At(p.root.origin, `%s is made of "key: value" lines; arbiter init project writes one`, ProjectFile)
	}
	ownKeys := r.projectKeys(p)
	var own []Override
	for _, override := range overrides {
		key := override.keyParts()
		if len(key) > 2 && key[0] == "stages" && p.root.get("stages").lookup(key[1]) == nil {
			return nil, noSuchStage(key[1], p.root.get("stages").keyTexts())
		}
		if ownKeys[key[0]] != nil {
			own = append(own, override)
		} else {
			p.overrides = append(p.overrides, override)
		}
	}
	if err := r.override(p.root, own, workingDir); err != nil {
		return nil, err
	}
	r.refuseEngines(p.root)
	r.mapping(field{node: p.root}, r.withTournamentKeys(ownKeys))
	readNullBench(p.root, &p.Recipe)
	for key := range r.projectKeys(p) {
		p.root.remove(key)
	}
	p.warnings = r.warnings
	return p, r.err
}

func (r *reader) projectKeys(p *Project) keys {
	known := r.recipeKeys(&p.Recipe)
	known["base"] = func(f field) {
		p.Base = r.ref(f)
		p.BaseOrigin = f.origin
	}
	known["stages"] = func(f field) { p.stages = r.stages(f) }
	return known
}

// withTournamentKeys allows the keys of a config, which are read when a stage is.
func (r *reader) withTournamentKeys(known keys) keys {
	for key := range r.topKeys(&spec.Tournament{}) {
		if key != "engines" {
			known[key] = nil
		}
	}
	return known
}

func (r *reader) refuseEngines(mapping *node) {
	if engines := mapping.lookup("engines"); engines != nil {
		r.fail(engines, "%w; put their keys under defaults, or give a tournament's config another name",
			errListsEngines)
	}
}

func (r *reader) stages(f field) (stages []field) {
	if f.kind != yaml.MappingNode {
		r.want(f, "names with their settings, as in {short: {time_control: 8+0.08}}")
	}
	if len(f.keys) > mostStages {
		r.fail(f.node, "there are more than %d stages", mostStages)
	}
	r.entries(f, func(key *node, stage field) {
		r.refuseEngines(stage.node)
		r.checkKeys(stage, r.withTournamentKeys(keys{}))
		stages = append(stages, field{stage.node, r.name(field{key, "a stage's name"})})
	})
	return stages
}

// Stages returns the names of the stages, or of those that are chosen, in the file's order.
// A project with no stages has one, whose name is empty.
func (p *Project) Stages(chosen []string) ([]string, error) {
	var names []string
	for _, stage := range p.stages {
		names = append(names, stage.key)
	}
	for _, name := range chosen {
		if !slices.Contains(names, name) {
			return nil, noSuchStage(name, names)
		}
	}
	switch {
	case len(names) == 0:
		return []string{""}, nil
	case len(chosen) == 0:
		return names, nil
	}
	return slices.DeleteFunc(names, func(name string) bool { return !slices.Contains(chosen, name) }), nil
}

func noSuchStage(name string, names []string) error {
	if len(names) == 0 {
		return fail.Inputf("there is no stage %q, since %s has no stages; arbiter init project writes some", name, ProjectFile)
	}
	return fail.Inputf("%s has no stage %q; %s", ProjectFile, name, text.Suggest(name, names))
}
