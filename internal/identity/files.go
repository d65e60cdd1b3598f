package identity

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"sync"

	"arbiter/internal/fail"
)

const hashPrefix = "sha256:"

// hasher hashes each file once.
type hasher struct {
	mutex sync.Mutex
	known map[string]hashedFile
}

type hashedFile struct {
	hash string
	info os.FileInfo
}

func newHasher() *hasher { return &hasher{known: map[string]hashedFile{}} }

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

func hashFile(path string) (hashedFile, error) {
	file, err := os.Open(path)
	if err != nil {
		return hashedFile{}, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return hashedFile{}, err
	}
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return hashedFile{fmt.Sprintf("%s%x", hashPrefix, hash.Sum(nil)), info}, err
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
