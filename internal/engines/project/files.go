package project

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// read returns a file's text; nothing if it is missing, or is no small plain file.
func read(path ...string) string {
	const largest = 4 << 20
	name := filepath.Join(path...)
	info, err := os.Stat(name)
	if err != nil || !info.Mode().IsRegular() || info.Size() > largest {
		return ""
	}
	data, _ := os.ReadFile(name) // what cannot be read is not recognised
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// isAside tells the folders that hold products, tests or other people's code.
func isAside(name string) bool {
	aside := []string{
		"vendor", "third_party", "third-party", "thirdparty", "3rdparty", "external", "extern", "deps", "subprojects",
		"node_modules", "target", "obj", "test", "tests", "testdata", "doc", "docs", "examples",
	}
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "_") || slices.Contains(aside, strings.ToLower(name))
}

// find lists the files under a folder that have one of the extensions, by their paths from it.
func find(dir string, extensions ...string) (paths []string) {
	_ = fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil: // what cannot be read is not recognised
		case entry.IsDir() && path != "." && isAside(entry.Name()):
			return fs.SkipDir
		case !entry.IsDir() && slices.Contains(extensions, filepath.Ext(path)):
			paths = append(paths, path)
		}
		return nil
	})
	return paths
}

// speaksUCI tells whether one of a folder's files holds the reply that only an engine, or its driver, knows.
func speaksUCI(dir string, paths ...string) bool {
	return slices.ContainsFunc(paths, func(path string) bool { return strings.Contains(read(dir, path), "uciok") })
}

// glob matches a pattern from a folder, whose own name may hold any character.
func glob(dir, pattern string) []string {
	paths, _ := fs.Glob(os.DirFS(dir), pattern) // a malformed pattern matches nothing
	return paths
}
