package files

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// Replacement says how Replace makes a file.
type Replacement struct {
	// Mode is for a file that does not exist yet; one that does keeps its own. The default is 0o666, less the umask.
	Mode fs.FileMode
	// Durable has the content reach the disk first, so that a power cut too leaves the old file or the new.
	Durable bool
	// RefuseReadOnly leaves alone a file that we may not write to, although its folder would let us replace it.
	RefuseReadOnly bool
}

// Replace gives a file new content in one step: if write fails, or the process is killed, the old file stays whole.
// A link is followed.
//
// Some files cannot be replaced. A device, a pipe or a name such as /dev/stdout is written to as the content comes.
// A file that is fixed in its folder is overwritten, but only once all of the new content is at hand.
func Replace(path string, how Replacement, write func(io.Writer) error) error {
	target := resolve(path)
	old, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return how.create(target, write)
	}
	if err != nil {
		return err
	}
	if !old.Mode().IsRegular() || isDescriptor(target) {
		return writeThrough(path, old, write)
	}
	if how.RefuseReadOnly {
		if err := checkWritable(target); err != nil {
			return err
		}
	}
	return how.replace(target, old.Mode().Perm(), write)
}

func (how Replacement) create(path string, write func(io.Writer) error) error {
	draft, err := newDraft(filepath.Dir(path), cmp.Or(how.Mode, defaultMode))
	if err != nil {
		return err
	}
	defer discard(draft)
	if err := how.fill(draft, write); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

func (how Replacement) replace(path string, mode fs.FileMode, write func(io.Writer) error) error {
	draft, err := newDraft(filepath.Dir(path), mode)
	if isFixed(err) {
		return how.overwrite(path, write)
	}
	if err != nil {
		return err
	}
	defer discard(draft)
	_ = draft.Chmod(mode) // undoes the umask; some file systems have no modes
	if err := how.fill(draft, write); err != nil {
		return err
	}
	err = os.Rename(draft.Name(), path)
	if isFixed(err) {
		return how.copy(draft.Name(), path)
	}
	return err
}

// isFixed tells whether an error means that a file's folder cannot be changed, or that the file is a mount point.
func isFixed(err error) bool {
	return errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) || errors.Is(err, syscall.EBUSY)
}

// overwrite keeps its draft in the folder for temporary files.
func (how Replacement) overwrite(path string, write func(io.Writer) error) error {
	const private = 0o600
	if err := checkWritable(path); err != nil {
		return err
	}
	draft, err := newDraft(os.TempDir(), private)
	if err != nil {
		return how.writeInPlace(path, write) // there is no room for a draft anywhere
	}
	defer discard(draft)
	if err := how.fill(draft, write); err != nil {
		return err
	}
	return how.copy(draft.Name(), path)
}

func (how Replacement) copy(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	return how.writeInPlace(to, func(w io.Writer) error {
		_, err := io.Copy(w, source)
		return err
	})
}

func (how Replacement) writeInPlace(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_TRUNC, 0)
	if err != nil {
		return err
	}
	return how.fill(file, write)
}

// fill writes a file's content and closes it.
func (how Replacement) fill(file *os.File, write func(io.Writer) error) error {
	err := write(file)
	if err == nil && how.Durable {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// writeThrough writes to what is not ours to replace. Opening our own output anew would give it a second position,
// so that what we print next would overwrite this.
func writeThrough(path string, info fs.FileInfo, write func(io.Writer) error) error {
	for _, own := range []*os.File{os.Stdout, os.Stderr} {
		ownInfo, err := own.Stat()
		if err == nil && os.SameFile(info, ownInfo) {
			return write(own)
		}
	}
	return Replacement{}.writeInPlace(path, write)
}

func checkWritable(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

func newDraft(folder string, mode fs.FileMode) (*os.File, error) {
	const randomLetters = 10
	name := ".arbiter-" + rand.Text()[:randomLetters] + ".tmp"
	return os.OpenFile(filepath.Join(folder, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
}

// discard ignores errors: a draft that has become the file is closed and gone already.
func discard(draft *os.File) {
	_ = draft.Close()
	_ = os.Remove(draft.Name())
}
