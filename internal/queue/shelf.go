package queue

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"arbiter/internal/base/filelock"
	"arbiter/internal/base/files"
	"arbiter/internal/tournament/workload"
)

const (
	shelfLock   = "lock"
	archiveName = "source.tar"
)

// shelf is a folder beside the database, with the copies of files and sources that jobs were added with.
// Each lies in a folder that is named by its hash.
type shelf struct{ folder string }

// hold keeps a sweep from taking the copies of a job that is not stored yet. Closing the file ends that.
func (s shelf) hold() (*os.File, error) {
	if err := os.MkdirAll(s.folder, 0o777); err != nil {
		return nil, err
	}
	return filelock.Share(filepath.Join(s.folder, shelfLock), os.O_RDONLY|os.O_CREATE, time.Minute)
}

// put writes a copy, unless it is there.
func (s shelf) put(hash, name string, mode fs.FileMode, write func(io.Writer) error) error {
	path := filepath.Join(s.folder, hash, name)
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return files.Replace(path, files.Replacement{Mode: mode, Durable: true}, write)
}

// putFile returns the file's hash. The copy keeps the name, by which a book's format is known.
func (s shelf) putFile(path string) (string, error) {
	hash, info, err := files.Hash(path)
	if err != nil {
		return "", err
	}
	return hash, s.put(hash, filepath.Base(path), info.Mode().Perm(), func(w io.Writer) error {
		original, err := os.Open(path)
		if err != nil {
			return err
		}
		defer original.Close()
		copied := sha256.New()
		if _, err := io.Copy(io.MultiWriter(w, copied), original); err != nil {
			return err
		}
		if fmt.Sprintf("%x", copied.Sum(nil)) != hash {
			return fmt.Errorf("%s changed while it was being copied; add the job again", path)
		}
		return nil
	})
}

func (s shelf) putSource(ctx context.Context, pin *workload.Pin) error {
	return s.put(pin.Revision.Hash, archiveName, 0, func(w io.Writer) error { return pin.Archive.WriteArchive(ctx, w) })
}

func (s shelf) archiveOf(pin *workload.Pin) (workload.ArchiveFile, error) {
	path := filepath.Join(s.folder, pin.Revision.Hash, archiveName)
	if _, err := os.Stat(path); err != nil {
		return "", fmt.Errorf("the source of %s: %w; %s", pin.Engine, err, lostCopyRemedy)
	}
	return workload.ArchiveFile(path), nil
}

const lostCopyRemedy = "the folder with the job's copies must stay beside the database; restore it, or add the job again"

// sweep removes the copies that no job needs. While a job is being added, it leaves them for the next time.
func (s shelf) sweep(needed func() ([]string, error)) error {
	lock, err := filelock.Open(filepath.Join(s.folder, shelfLock), os.O_RDONLY, 0)
	if errors.Is(err, filelock.ErrHeld) || errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer lock.Close()
	hashes, err := needed()
	if err != nil {
		return err
	}
	entries, err := os.ReadDir(s.folder)
	for _, entry := range entries {
		if entry.IsDir() && !slices.Contains(hashes, entry.Name()) {
			err = errors.Join(err, os.RemoveAll(filepath.Join(s.folder, entry.Name())))
		}
	}
	return err
}
