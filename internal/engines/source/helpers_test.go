package source_test

import (
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"arbiter/internal/base/fail"
	"arbiter/internal/engines/source"
	"arbiter/internal/testkit"
	"arbiter/internal/testkit/scratch"
)

func TestMain(m *testing.M) {
	scratch.Isolate()
	os.Exit(m.Run())
}

// tree is a folder's content by path. A link is "-> target", and an empty folder is "/".
type tree map[string]string

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// committed makes a repository with one commit.
func committed(t *testing.T, files tree) *scratch.Repo {
	t.Helper()
	repo := scratch.New(t)
	for path, content := range files {
		repo.Write(path, content)
	}
	repo.Commit("Start")
	return repo
}

func open(t *testing.T, dir string) *source.Repository {
	t.Helper()
	r, err := source.Open(t.Context(), dir)
	must(t, err)
	return r
}

func commit(t *testing.T, dir, ref string) *source.Snapshot {
	t.Helper()
	s, err := open(t, dir).Commit(t.Context(), ref)
	must(t, err)
	t.Cleanup(s.Close)
	return s
}

func working(t *testing.T, dir string, ignored ...string) *source.Snapshot {
	t.Helper()
	s, err := open(t, dir).WorkingTree(t.Context(), func(path string) bool {
		return slices.ContainsFunc(ignored, func(name string) bool { return path == filepath.Join(dir, name) })
	})
	must(t, err)
	t.Cleanup(s.Close)
	return s
}

func unpacked(t *testing.T, s *source.Snapshot) string {
	t.Helper()
	var archive bytes.Buffer
	must(t, s.WriteArchive(t.Context(), &archive))
	folder := filepath.Join(t.TempDir(), "copy")
	must(t, source.Unpack(&archive, folder))
	return folder
}

func readTree(t testing.TB, folder string) tree {
	t.Helper()
	found := tree{}
	must(t, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == folder {
			return err
		}
		name := filepath.ToSlash(path[len(folder)+1:])
		switch {
		case entry.IsDir():
			if inside, _ := os.ReadDir(path); len(inside) == 0 {
				found[name] = "/"
			}
		case entry.Type() == fs.ModeSymlink:
			target, _ := os.Readlink(path)
			found[name] = "-> " + target
		default:
			found[name] = testkit.Read(t, path)
		}
		return nil
	}))
	return found
}

// wantCopy compares a clean copy, but for its .gitmodules files, which hold temporary paths.
func wantCopy(t *testing.T, s *source.Snapshot, want tree) {
	t.Helper()
	got := readTree(t, unpacked(t, s))
	maps.DeleteFunc(got, func(path, _ string) bool { return strings.HasSuffix(path, ".gitmodules") })
	if !maps.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func wantChanged(t *testing.T, s *source.Snapshot, want ...string) {
	t.Helper()
	if !slices.Equal(s.Changed, want) || s.Changes != len(want) {
		t.Errorf("got %d changes %q, want %q", s.Changes, s.Changed, want)
	}
}

func wantInputError(t *testing.T, err error, parts ...string) {
	t.Helper()
	if !fail.IsInput(err) {
		t.Fatalf("got %v, want an input error", err)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got %q, want one line with %q", err, part)
		}
	}
}

// keepsUntouched checks, when the test ends, that no byte has changed in the folder.
func keepsUntouched(t *testing.T, folder string) {
	t.Helper()
	before := readTree(t, folder)
	t.Cleanup(func() {
		after := readTree(t, folder)
		for path, content := range after {
			if old, ok := before[path]; !ok || old != content {
				t.Errorf("%s was written", path)
			}
		}
		if len(after) < len(before) {
			t.Errorf("%d files are left of %d", len(after), len(before))
		}
	})
}
