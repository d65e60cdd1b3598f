package workers

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	engine "arbiter/builtin-engine"
	"arbiter/internal/base/fail"
	"arbiter/internal/base/files"
	"arbiter/internal/base/version"
	"arbiter/internal/tournament/identity"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/workload"
)

// manifest is a run as workers see it. Files appear only by their hashes.
type manifest struct {
	Key, Name  string
	Builtin    string          // the release whose bundled engine plays, if it does
	Tournament spec.Tournament // without paths
	Engines    []portableEngine
	Tables     []string // the tablebases that adjudicate
}

type file struct {
	Hash string
	Size int64
	Name string // where it lies under the engine's folder, with slashes
}

// value is an argument or an option's value: text, and then perhaps a file or the worker's tablebases.
type value struct {
	Text   string
	File   *file `json:",omitempty"`
	Tables bool  `json:",omitempty"`
}

type portableEngine struct {
	Program, Book *file           // nil for the bundled engine, and for no book
	Source        *portableSource `json:",omitempty"` // of a program that the coordinator has built
	Files         []file
	Args, Options []value
}

func builtinRelease() string { return version.Number + "/" + engine.Version }

// packer describes a tournament, and remembers where its files are.
type packer struct {
	paths map[string]string // by hash
	err   error
}

func (p *packer) file(path, dir string) *file {
	hash, info, err := files.Hash(path)
	if err != nil {
		p.err = cmp.Or(p.err, fail.Input(err))
		return &file{}
	}
	name, err := filepath.Rel(dir, path)
	if err != nil || !filepath.IsLocal(name) {
		name = filepath.Base(path)
	}
	p.paths[hash] = path
	return &file{Hash: hash, Size: info.Size(), Name: filepath.ToSlash(name)}
}

func (p *packer) value(e *spec.Engine, given string) value {
	if prefix, path := identity.InputFile(e, given); path != "" {
		return value{Text: prefix, File: p.file(path, e.Dir)}
	}
	return value{Text: given}
}

func (p *packer) engine(e *spec.Engine) (portable portableEngine) {
	if e.Command != spec.Builtin {
		portable.Program = p.file(e.Command, e.Dir)
	}
	if e.Book != "" {
		portable.Book = p.file(e.Book, e.Dir)
	}
	for _, path := range e.Files {
		portable.Files = append(portable.Files, *p.file(path, e.Dir))
	}
	for _, arg := range e.Args {
		portable.Args = append(portable.Args, p.value(e, arg))
	}
	for _, option := range e.Options {
		if strings.EqualFold(option.Name, "SyzygyPath") && option.Value != "" && option.Value != "<empty>" {
			portable.Options = append(portable.Options, value{Tables: true})
		} else {
			portable.Options = append(portable.Options, p.value(e, option.Value))
		}
	}
	return portable
}

// describe returns the manifest, and its files' paths by hash. It fails for a tournament that workers would refuse.
// Archives are the files with the pins' sources, by engine.
func describe(t *spec.Tournament, pins []*workload.Pin, archives map[string]string) (*manifest, map[string]string, error) {
	if t.Encounter.Games > mostGames {
		return nil, nil, fail.Inputf("an encounter goes to one worker, and can have at most %d games; "+
			"lower encounter.games and raise rounds", mostGames)
	}
	m := &manifest{Name: t.Name}
	m.Tournament = spec.Tournament{
		Variant:        t.Variant,
		Dialect:        t.Dialect,
		Checks:         t.Checks,
		Wait:           t.Wait,
		Deadlines:      t.Deadlines,
		Adjudication:   t.Adjudication,
		ReferenceSpeed: t.ReferenceSpeed,
		SpeedOf:        t.SpeedOf,
	}
	m.Tournament.Adjudication.Syzygy.Folders = nil
	p := packer{paths: map[string]string{}}
	for _, e := range t.Engines {
		if e.Command == spec.Builtin {
			m.Builtin = builtinRelease()
		}
		m.Engines = append(m.Engines, p.engine(&e))
		m.Tournament.Engines = append(m.Tournament.Engines, withoutPaths(e))
	}
	for i, pin := range pins {
		at := slices.Index(t.Names(), pin.Engine)
		source := p.source(pin, archives[pin.Engine], t.Builds[i])
		source.OwnDir = t.Engines[at].Dir != filepath.Dir(t.Engines[at].Command)
		m.Engines[at].Source = source
	}
	return m, p.paths, cmp.Or(p.err, fail.Input(m.vet(true)))
}

// withoutPaths clears every setting that could name a file.
func withoutPaths(e spec.Engine) spec.Engine {
	e.Command, e.Dir, e.Book, e.Stderr = "", "", "", ""
	e.Args, e.Files = nil, nil
	e.Options = slices.Clone(e.Options)
	for i := range e.Options {
		e.Options[i].Value = ""
	}
	return e
}
