// Package files holds the one way to hash a file, to append to one, to replace one atomically, and to tell two apart.
package files

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Hash returns a file's SHA-256 in hexadecimal, and describes the file as it was when it was opened.
func Hash(path string) (string, fs.FileInfo, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return "", nil, err
	}
	hash := sha256.New()
	if _, err := io.Copy(hash, file); err != nil {
		return "", nil, err
	}
	return hex.EncodeToString(hash.Sum(nil)), info, nil
}

// OpenAppend opens a file so that each write goes to its end. It creates the file if need be.
func OpenAppend(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
}

// Append adds text to the end of a file, in one write. It creates the file if need be.
func Append(path, text string) error {
	file, err := OpenAppend(path)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}

// Replacement says how Replace makes a file.
type Replacement struct {
	// Mode is for a file that does not exist yet; one that does keeps its own. The default is 0o666, less the umask.
	Mode fs.FileMode
	// Durable has the content reach the disk first, so that a power cut too leaves the old file or the new.
	Durable bool
}

// Replace gives a file new content in one step: if write fails, or the process is killed, the old file stays whole.
// A link is followed. A device or a pipe cannot be replaced, so it is written to.
func Replace(path string, how Replacement, write func(io.Writer) error) error {
	old, err := os.Stat(path)
	exists := err == nil
	if exists && !old.Mode().IsRegular() {
		return writeThrough(path, write)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if how.Mode == 0 {
		how.Mode = 0o666
	}
	draftPath := filepath.Join(filepath.Dir(path), ".arbiter-"+rand.Text()[:10]+".tmp")
	draft, err := os.OpenFile(draftPath, os.O_WRONLY|os.O_CREATE|os.O_EXCL, how.Mode)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draftPath) }() // after the rename there is nothing to remove
	if exists {
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	err = write(draft)
	if err == nil && how.Durable {
		err = draft.Sync()
	}
	if err := errors.Join(err, draft.Close()); err != nil {
		return err
	}
	return os.Rename(draftPath, path)
}

func writeThrough(path string, write func(io.Writer) error) error {
	file, err := OpenAppend(path)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Close())
}

// Same tells whether two paths name one file, also through links. A file that does not exist is known by its path.
func Same(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	if firstErr == nil && secondErr == nil {
		return os.SameFile(first, second)
	}
	a, firstErr = filepath.Abs(a)
	b, secondErr = filepath.Abs(b)
	return firstErr == nil && secondErr == nil && a == b
}
