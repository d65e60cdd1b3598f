// Package cachedir finds the folder that all of a user's Arbiter processes share.
package cachedir

import (
	"os"
	"path/filepath"

	"arbiter/internal/base/fail"
)

// Variable names another folder than the usual one.
const Variable = "ARBITER_CACHE"

// Path is absolute. The folder may not exist.
func Path() (string, error) {
	if folder := os.Getenv(Variable); folder != "" {
		return filepath.Abs(folder)
	}
	common, err := os.UserCacheDir()
	if err != nil {
		return "", fail.Inputf("there is no folder for the cache: %w; name one in %s", err, Variable)
	}
	return filepath.Join(common, "arbiter"), nil
}

// Make returns the path of a cache, or of a folder inside it, and creates that if need be. An empty cache is the usual one.
func Make(cache string, inside ...string) (folder string, err error) {
	if cache == "" {
		if cache, err = Path(); err != nil {
			return "", err
		}
	}
	folder = filepath.Join(cache, filepath.Join(inside...))
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", fail.Inputf("cannot make the folder %s: %w; name another in %s", folder, fail.Cause(err), Variable)
	}
	return folder, nil
}
