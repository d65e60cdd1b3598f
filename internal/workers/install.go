package workers

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/files"
	"arbiter/internal/engines/build"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/workload"
)

// installer finds a manifest's files on this machine, or fetches them.
type installer struct {
	Stock
	fetch func(file) io.ReadCloser
	dir   string // the folder of the engine being installed
	err   error

	entries []*build.Entry    // the engines' folders in the cache
	work    workload.Workload // the engines to build
}

// Stock is what a worker's owner lets it use.
type Stock struct {
	Folders        []string // searched, with their subfolders, for files by hash
	Cache          string
	Syzygy         []string
	AcceptBinaries bool
	AcceptBuilds   bool
}

// install builds the tournament from nothing but vetted text and the files that it has placed itself.
func (in *installer) install(m *manifest) (*spec.Tournament, error) {
	if m.Builtin != "" && m.Builtin != builtinRelease() {
		return nil, fail.Inputf("the run uses the bundled engine of Arbiter %s, and this is %s; "+
			"use the coordinator's release", m.Builtin, builtinRelease())
	}
	if err := m.vet(in.AcceptBinaries || in.AcceptBuilds); err != nil {
		return nil, fail.Input(err)
	}
	t := m.Tournament
	t.Engines = slices.Clone(t.Engines)
	t.Affinity = spec.Affinity{}
	t.Adjudication.Syzygy.Folders = nil
	if len(m.Tables) > 0 {
		t.Adjudication.Syzygy.Folders = in.tables()
	}
	for i := range t.Engines {
		in.err = cmp.Or(in.err, in.openFolder(m.Engines[i]))
		if in.err == nil {
			in.engine(&t.Engines[i], m.Engines[i])
		}
		if in.err != nil {
			return nil, fmt.Errorf("engine %q: %w", t.Engines[i].Name, in.err)
		}
	}
	return &t, build.Trim(in.Cache)
}

// openFolder takes a place in the cache for an engine's files, so that a worker that stays does not fill its disk.
func (in *installer) openFolder(portable portableEngine) error {
	described, _ := json.Marshal(portable) // it was read from JSON
	entry, err := build.Open(in.Cache, digestOf(described), "")
	if err != nil {
		return err
	}
	in.entries = append(in.entries, entry)
	in.dir, err = entry.Folder()
	return err
}

// close lets the engines' files be evicted.
func (in *installer) close() {
	in.work.Close()
	for _, entry := range in.entries {
		entry.Close()
	}
}

func (in *installer) tables() []string {
	if len(in.Syzygy) == 0 {
		in.err = cmp.Or(in.err, fail.Inputf("the run uses tablebases; name their folder with --syzygy"))
	}
	return in.Syzygy
}

func (in *installer) engine(e *spec.Engine, portable portableEngine) {
	*e = withoutPaths(*e)
	e.Command = spec.Builtin
	e.Dir = in.dir
	e.Files = []string{}
	if portable.Source != nil && in.AcceptBuilds {
		if !portable.Source.OwnDir {
			e.Dir = "" // it will work where it is built
		}
		in.pin(e.Name, portable.Source)
	} else if program := portable.Program; program != nil {
		// A program runs where its owner put it, beside whatever it loads from there.
		e.Command = in.find(*program, true)
		if e.Command == "" {
			e.Command = in.place(*program, 0o700)
		}
		if fail.IsInput(in.err) && portable.Source != nil {
			in.err = fmt.Errorf("%w, or --accept-builds to build it here", in.err)
		}
	}
	if portable.Book != nil {
		e.Book = in.place(*portable.Book, 0o600)
	}
	for _, f := range portable.Files {
		e.Files = append(e.Files, in.place(f, 0o600))
	}
	for _, arg := range portable.Args {
		e.Args = append(e.Args, in.spell(arg))
	}
	for i, option := range portable.Options {
		e.Options[i].Value = in.spell(option)
	}
}

func (in *installer) spell(v value) string {
	switch {
	case v.Tables:
		return strings.Join(in.tables(), string(os.PathListSeparator))
	case v.File != nil:
		return v.Text + in.place(*v.File, 0o600)
	}
	return v.Text
}

func (f file) isAt(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() != f.Size {
		return false
	}
	hash, _, err := files.Hash(path)
	return err == nil && hash == f.Hash
}

// find is empty if the owner's folders lack the file.
func (in *installer) find(f file, program bool) (found string) {
	for _, folder := range in.Folders {
		// The separator lets the folder itself be a link. What cannot be read cannot be used, so errors are passed over.
		_ = filepath.WalkDir(folder+string(filepath.Separator), func(path string, _ fs.DirEntry, _ error) error {
			if found == "" && f.isAt(path) {
				if _, err := exec.LookPath(path); err == nil || !program {
					found = path
				}
			}
			if found != "" {
				return fs.SkipAll
			}
			return nil
		})
	}
	return found
}

// place puts a verified copy in the engine's folder, so that an engine which writes to it harms nothing of the owner's.
func (in *installer) place(f file, mode os.FileMode) string {
	path := filepath.Join(in.dir, filepath.FromSlash(f.Name))
	if _, err := os.Stat(path); err == nil && !f.isAt(path) {
		path = filepath.Join(in.dir, f.Hash, filepath.Base(path)) // another file has its name
	}
	isProgram := mode&0o100 != 0
	mayFetch := in.AcceptBinaries || (in.AcceptBuilds && !isProgram)
	// A program in the cache may have been fetched while binaries were accepted.
	if in.err != nil || (mayFetch && f.isAt(path)) {
		return path
	}
	var source io.ReadCloser
	own := in.find(f, isProgram)
	switch {
	case own != "":
		source, in.err = os.Open(own)
	case mayFetch:
		source = in.fetch(f)
	default:
		in.err = fail.Inputf("no file under --engines has the SHA-256 %s of %s; "+
			"put that file there, or pass --accept-binaries to take the coordinator's", f.Hash, f.Name)
	}
	if in.err == nil {
		defer source.Close()
		in.err = copyVerified(source, f, path, mode)
	}
	return path
}

func copyVerified(source io.Reader, f file, path string, mode os.FileMode) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	err := files.Replace(path, files.Replacement{Mode: mode}, func(draft io.Writer) error {
		hash := sha256.New()
		if _, err := io.Copy(io.MultiWriter(draft, hash), io.LimitReader(source, f.Size+1)); err != nil {
			return err
		}
		if hex.EncodeToString(hash.Sum(nil)) != f.Hash {
			return refusal{fmt.Errorf("%s does not have the SHA-256 %s that the run names, and was thrown away", f.Name, f.Hash)}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return os.Chmod(path, mode) // a file that was there may have had another
}
