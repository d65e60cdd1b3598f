package source

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"arbiter/internal/base/fail"
)

// stage makes the overlay's index match the files on disk, as git add --all would.
func stage(ctx context.Context, o *overlay, r *Repository, head string, ignore func(string) bool) (err error) {
	// Git gives up on a file that vanishes or shrinks just as it is read.
	const attempts = 5
	for range attempts {
		if err := copyIndex(filepath.Join(r.gitDir, "index"), o.path("index")); err != nil {
			return fmt.Errorf("copying git's index: %w", err)
		}
		err = stageOnce(ctx, o.git, newDisk(r.Root, ignore), head)
		if _, again := refused(err); !again {
			return err
		}
	}
	return fail.Inputf("cannot read the working tree (%w); mend that, or name a commit", err)
}

func stageOnce(ctx context.Context, g git, d *disk, head string) error {
	tracked, err := g.indexEntries(ctx)
	if err != nil {
		return err
	}
	committed, err := g.treeEntries(ctx, head)
	if err != nil {
		return err
	}
	untracked, err := g.run(ctx, "ls-files", "-z", "--others", "--exclude-standard")
	if err != nil {
		return err
	}
	set, read := d.compare(tracked)
	for _, e := range committed {
		if d.ignored(e.path) {
			set = append(set, e)
		}
	}
	for _, name := range records(untracked) {
		isRepository := strings.HasSuffix(name, "/")
		if !isRepository && !d.ignored(name) && d.kind(name) == aFile {
			read = append(read, name)
		}
	}
	if err := g.setEntries(ctx, set); err != nil || len(read) == 0 {
		return err
	}
	input := strings.Join(read, "\x00") + "\x00"
	_, err = g.feed(ctx, input, "update-index", "--add", "--remove", "--replace", "-z", "--stdin")
	return err
}

// copyIndex keeps the index's time, by which git knows which files it need not read again.
func copyIndex(from, to string) error {
	original, err := os.Open(from)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer original.Close()
	info, err := original.Stat()
	if err != nil {
		return err
	}
	duplicate, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(duplicate, original)
	return errors.Join(err, duplicate.Close(), os.Chtimes(to, info.ModTime(), info.ModTime()))
}

// disk answers questions about the paths of a working tree, each of them once.
type disk struct {
	root    string
	ignore  func(string) bool
	ignores map[string]bool
	kinds   map[string]kind
}

// kind is what git could make of a path.
type kind int

const (
	nothing kind = iota // also a socket or a pipe, and whatever lies beyond a link
	aFile               // or a link
	aFolder
)

func newDisk(root string, ignore func(string) bool) *disk {
	return &disk{
		root:    root,
		ignore:  ignore,
		ignores: map[string]bool{".": false},
		kinds:   map[string]kind{".": aFolder},
	}
}

// compare sorts the index into entries to set without a look at the file, and paths for git to look at.
func (d *disk) compare(tracked []entry) (set []entry, read []string) {
	for _, e := range tracked {
		if d.ignored(e.path) {
			set = append(set, e.absent())
			continue
		}
		found := d.kind(e.path)
		switch {
		case found == aFile:
			if e.sparse || e.trusted {
				set = append(set, e) // clears the mark that would hide an edit
			}
			read = append(read, e.path)
		case found == aFolder && e.mode == modeSubmodule:
			set = append(set, e) // settles a conflict
		case !e.sparse:
			set = append(set, e.absent())
		}
	}
	return set, read
}

func (d *disk) absolute(name string) string { return filepath.Join(d.root, filepath.FromSlash(name)) }

func (d *disk) ignored(name string) bool {
	ignored, known := d.ignores[name]
	if !known && d.ignore != nil {
		ignored = d.ignored(path.Dir(name)) || d.ignore(d.absolute(name))
		d.ignores[name] = ignored
	}
	return ignored
}

func (d *disk) kind(name string) kind {
	found, known := d.kinds[name]
	if !known && d.kind(path.Dir(name)) == aFolder {
		found = kindOf(d.absolute(name))
		d.kinds[name] = found
	}
	return found
}

func kindOf(path string) kind {
	info, err := os.Lstat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nothing
	case err != nil:
		return aFile // git will say what is wrong with it
	case info.IsDir():
		return aFolder
	case info.Mode().IsRegular() || info.Mode()&fs.ModeSymlink != 0:
		return aFile
	}
	return nothing
}
