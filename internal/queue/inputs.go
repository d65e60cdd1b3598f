package queue

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"arbiter/internal/base/files"
	"arbiter/internal/tournament/identity"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/workload"
)

// input is a file that a tournament reads, as it was when its job was added.
type input struct {
	Path string `json:"path"`
	Hash string `json:"hash"`
	// Setting is its place in settingsOf. Text is what stood there, and Prefix what came before the file's name.
	Setting int    `json:"setting"`
	Text    string `json:"text"`
	Prefix  string `json:"prefix"`
}

// listedFile is the place of an input that an engine opens by itself, so that no copy can stand in for it.
const listedFile = -1

// setting is a value of a tournament that may name a file.
type setting struct {
	text   *string
	engine *spec.Engine // nil unless the value is an argument or an option's
}

// settingsOf has an order that stored jobs rely on.
func settingsOf(t *spec.Tournament) []setting {
	settings := []setting{{text: &t.Openings.Book}}
	for i := range t.Engines {
		e := &t.Engines[i]
		settings = append(settings, setting{text: &e.Command}, setting{text: &e.Book})
		for j := range e.Args {
			settings = append(settings, setting{&e.Args[j], e})
		}
		for j := range e.Options {
			settings = append(settings, setting{&e.Options[j].Value, e})
		}
	}
	return settings
}

// file returns no path if the setting names no file, or one in a clean copy, which is pinned with its source.
func (s setting) file() (prefix, path string) {
	path = *s.text
	if s.engine != nil {
		prefix, path = identity.InputFile(s.engine, path)
	}
	if !filepath.IsAbs(path) {
		return "", ""
	}
	if info, err := os.Stat(path); err == nil && info.Size() == 0 {
		return "", "" // a log that an engine is going to write
	}
	return prefix, path
}

// pinInputs copies a tournament's files to the shelf, and has the tournament name the copies, relative to that.
// It leaves out those that are not as they were before the engines were first started, which must be their logs.
func (s shelf) pinInputs(t *spec.Tournament, before Files) (inputs []input, err error) {
	for at, setting := range settingsOf(t) {
		in := input{Setting: at, Text: *setting.text}
		if in.Prefix, in.Path = setting.file(); in.Path == "" || before.touched(in.Path) {
			continue
		}
		if in.Hash, err = s.putFile(in.Path); err != nil {
			return nil, err
		}
		*setting.text = in.copyIn("")
		inputs = append(inputs, in)
	}
	for _, e := range t.Engines {
		for _, path := range e.Files {
			in := input{Setting: listedFile, Path: path}
			if in.Hash, _, err = files.Hash(path); err != nil {
				return nil, err
			}
			inputs = append(inputs, in)
		}
	}
	return inputs, nil
}

func (in input) copyIn(folder string) string {
	return in.Prefix + filepath.Join(folder, in.Hash, filepath.Base(in.Path))
}

// Files are some files as they were at one moment.
type Files map[string]os.FileInfo

// LookAt notes the files that a workload names.
func LookAt(w *workload.Workload) Files {
	found := Files{}
	for _, stage := range w.Stages {
		for _, setting := range settingsOf(stage.Tournament) {
			_, path := setting.file()
			if info, err := os.Stat(path); err == nil {
				found[path] = info
			}
		}
	}
	return found
}

// chooseInputs prefers each original while it is unchanged, since a program may look for other files beside itself.
// It returns the originals that it has chosen.
func (s shelf) chooseInputs(
	t *spec.Tournament, inputs []input, onlyCopies bool, say func(string),
) (Files, error) {
	used := Files{}
	settings := settingsOf(t)
	for _, in := range inputs {
		hash, info, err := files.Hash(in.Path)
		unchanged := err == nil && hash == in.Hash
		switch {
		case in.Setting == listedFile && !unchanged:
			return nil, fmt.Errorf("%s has changed since the job was added, and the engine opens it by itself; "+
				"restore it and resume the job, or add the job again", in.Path)
		case in.Setting == listedFile:
		case unchanged && !onlyCopies:
			*settings[in.Setting].text = in.Text
			used[in.Path] = info
		default:
			*settings[in.Setting].text = in.copyIn(s.folder)
			say(in.Path + " has changed since the job was added, so the copy that was made then is used.")
		}
	}
	return used, nil
}

// touched tells whether a file has been made or written to since.
func (f Files) touched(path string) bool {
	now, err := os.Stat(path)
	before := f[path]
	return err != nil || before == nil || !os.SameFile(before, now) || !now.ModTime().Equal(before.ModTime())
}

func (f Files) anyTouched() bool { return slices.ContainsFunc(slices.Collect(maps.Keys(f)), f.touched) }
