package workers

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	engine "arbiter/builtin-engine"
	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/base/version"
	"arbiter/internal/tournament/identity"
	"arbiter/internal/tournament/spec"
)

// manifest is a run as workers see it. Files appear only by their hashes.
type manifest struct {
	Key        string
	Builtin    string // the release whose bundled engine plays, if it does
	Lease      time.Duration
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
	Program, Book *file // nil for the bundled engine, and for no book
	Files         []file
	Args, Options []value
}

func builtinRelease() string { return version.Number + "/" + engine.Version }

func hashOf(path string) (hash string, size int64, err error) {
	f, err := os.Open(path)
	if err != nil {
		return "", 0, err
	}
	defer f.Close()
	sum := sha256.New()
	size, err = io.Copy(sum, f)
	return hex.EncodeToString(sum.Sum(nil)), size, err
}

// packer describes a tournament, and remembers where its files are.
type packer struct {
	paths map[string]string // by hash
	err   error
}

func (p *packer) file(path, dir string) *file {
	hash, size, err := hashOf(path)
	name, outside := filepath.Rel(dir, path)
	if outside != nil || !filepath.IsLocal(name) {
		name = filepath.Base(path)
	}
	p.paths[hash], p.err = path, cmp.Or(p.err, fail.Input(err))
	return &file{hash, size, filepath.ToSlash(name)}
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

// describe fails for a tournament that workers would refuse.
func describe(t *spec.Tournament, lease time.Duration) (*manifest, map[string]string, error) {
	if t.Encounter.Games > mostGames {
		return nil, nil, fail.Inputf("an encounter goes to one worker, and can have at most %d games; lower encounter.games and raise rounds", mostGames)
	}
	m, p := &manifest{Lease: lease}, packer{paths: map[string]string{}}
	m.Tournament = spec.Tournament{Variant: t.Variant, Dialect: t.Dialect, Checks: t.Checks, Wait: t.Wait, Deadlines: t.Deadlines,
		Adjudication: t.Adjudication, ReferenceSpeed: t.ReferenceSpeed}
	m.Tournament.Adjudication.Syzygy.Folders = nil
	for _, e := range t.Engines {
		if m.Engines = append(m.Engines, p.engine(&e)); e.Command == spec.Builtin {
			m.Builtin = builtinRelease()
		}
		e.Command, e.Dir, e.Book, e.Stderr, e.Args, e.Files, e.Options = "", "", "", "", nil, nil, slices.Clone(e.Options)
		for i := range e.Options {
			e.Options[i].Value = ""
		}
		m.Tournament.Engines = append(m.Tournament.Engines, e)
	}
	return m, p.paths, cmp.Or(p.err, fail.Input(m.vet(true)))
}

var (
	fraction  = regexp.MustCompile(`^\d+/\d+$`)
	pathLike  = regexp.MustCompile(`[/\\]|(^|[=:;, ])(~|\.\.($|[:;, ]))|^[A-Za-z]:`)
	plainText = regexp.MustCompile(`^[\w.,+-]*$`)
	loaderKey = regexp.MustCompile(`(?i)^(LD_|DYLD_|PATH$|PERL5OPT$|RUBYOPT$|NODE_OPTIONS$)`)
	hexHash   = regexp.MustCompile(`^[0-9a-f]{64}$`)
)

// vet makes sure that the manifest names no path, and can make a worker run nothing but its engines.
// A worker that accepts binaries runs whatever the coordinator likes, so it takes any environment without paths.
func (m *manifest) vet(acceptsBinaries bool) error {
	if len(m.Engines) != len(m.Tournament.Engines) || m.Lease <= 0 {
		return errors.New("the description of the run is damaged")
	}
	for i, portable := range m.Engines {
		e := &m.Tournament.Engines[i]
		texts, files := slices.Clone(e.Init), slices.Clone(portable.Files)
		for _, v := range slices.Concat(portable.Args, portable.Options, []value{{File: portable.Program}, {File: portable.Book}}) {
			if texts = append(texts, v.Text); v.File != nil {
				files = append(files, *v.File)
			}
		}
		for _, variable := range e.Env {
			name, content, _ := strings.Cut(variable, "=")
			if pathLike.MatchString(content) || !acceptsBinaries && (loaderKey.MatchString(name) || !plainText.MatchString(content)) {
				return fmt.Errorf("engine %q sets the variable %s, which could name another program or a path; workers take only plain values", e.Name, name)
			}
		}
		for _, given := range texts {
			if pathLike.MatchString(given) && !fraction.MatchString(given) || text.HasControl(given) {
				return fmt.Errorf("engine %q is given %q, which looks like a path but is none of its input files; workers refuse that, so remove it or list it under files", e.Name, given)
			}
		}
		damaged := func(f file) bool {
			return !hexHash.MatchString(f.Hash) || !filepath.IsLocal(filepath.FromSlash(f.Name))
		}
		if len(portable.Options) != len(e.Options) || slices.ContainsFunc(files, damaged) {
			return fmt.Errorf("engine %q names a file outside the cache", e.Name)
		}
	}
	return nil
}
