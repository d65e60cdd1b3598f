package identity

import (
	"fmt"
	"maps"
	"os"
	"sync"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/files"
)

const hashPrefix = "sha256:"

// hasher hashes each file once.
type hasher struct {
	mutex sync.Mutex
	known map[string]*hashedFile
}

type hashedFile struct {
	hash string
	info os.FileInfo
}

func newHasher() *hasher { return &hasher{known: map[string]*hashedFile{}} }

func (h *hasher) hash(path string) (string, error) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	file, ok := h.known[path]
	if !ok {
		var err error
		if file, err = hashFile(path); err != nil {
			return "", fmt.Errorf("cannot read %s: %w", path, fail.Cause(err))
		}
		h.known[path] = file
	}
	return file.hash, nil
}

func hashFile(path string) (*hashedFile, error) {
	hash, info, err := files.Hash(path)
	if err != nil {
		return nil, err
	}
	return &hashedFile{hashPrefix + hash, info}, nil
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// changed tells whether a file no longer has the content that was hashed.
func (f *hashedFile) changed(path string) bool {
	now, err := os.Stat(path)
	if err == nil && os.SameFile(now, f.info) && now.Size() == f.info.Size() && now.ModTime().Equal(f.info.ModTime()) {
		return false
	}
	again, err := hashFile(path)
	if err != nil || again.hash != f.hash {
		return true
	}
	f.info = again.info
	return false
}

// IgnoreLogs stops watching the files that engines seem to write:
// those that are empty, or changed when the engines started.
func (id *Identity) IgnoreLogs() {
	id.files.mutex.Lock()
	defer id.files.mutex.Unlock()
	maps.DeleteFunc(id.files.known, func(path string, file *hashedFile) bool {
		return file.info.Size() == 0 || file.changed(path)
	})
}

// Verify fails if a program or input has changed, since a process started now would be another build.
func (id *Identity) Verify() error {
	id.files.mutex.Lock()
	defer id.files.mutex.Unlock()
	for path, file := range id.files.known {
		if file.changed(path) {
			return fmt.Errorf("%s changed during the run, and games of two builds must not mix; restore it to resume, "+
				"or if an engine writes it, list that engine's real inputs under files", path)
		}
	}
	return nil
}
