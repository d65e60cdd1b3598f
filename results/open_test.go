package results_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"arbiter/internal/testkit"
	"arbiter/results"
)

func TestAFileThatWeCannotUseIsLeftUntouched(t *testing.T) {
	write := func(content string) func(*testing.T, string) {
		return func(t *testing.T, path string) { check(t, os.WriteFile(path, []byte(content), 0o644)) }
	}
	released := testkit.Read(t, testkit.Case("release/arbiter.db"))
	for name, c := range map[string]struct {
		prepare func(t *testing.T, path string)
		want    string
	}{
		"text":      {write("some notes\n"), "not an Arbiter database"},
		"one byte":  {write("\n"), "not an Arbiter database"},
		"cut short": {write(released[:5000]), "is damaged"},
		"foreign": {func(t *testing.T, path string) {
			execute(t, path, "CREATE TABLE notes (text)")
		}, "not an Arbiter database"},
		"newer": {func(t *testing.T, path string) {
			write(released)(t, path)
			execute(t, path, "PRAGMA user_version = 999")
		}, "newer Arbiter"},
	} {
		t.Run(name, func(t *testing.T) {
			path := newPath(t)
			c.prepare(t, path)
			before := testkit.Read(t, path)
			_, err := results.Open(path)
			refused(t, err, c.want)
			_, err = results.OpenExisting(path)
			refused(t, err, c.want)
			equal(t, "untouched", testkit.Read(t, path) == before, true)
		})
	}
}

func TestAPathThatIsNoDatabaseIsExplained(t *testing.T) {
	folder := t.TempDir()
	_, err := results.Open(folder)
	refused(t, err, "is a folder")
	_, err = results.Open(filepath.Join(folder, "missing", "test.db"))
	refused(t, err, "its folder")
	_, err = results.OpenExisting(testkit.Write(t, folder, "empty.db", ""))
	refused(t, err, "holds no runs")

	missing := filepath.Join(folder, "missing.db")
	_, err = results.OpenExisting(missing)
	refused(t, err, "play a run first")
	if _, err := os.Stat(missing); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("reading made the file: %v", err)
	}
}

func TestAFileNameIsNotReadAsAURI(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a b#c%20&mode=ro.db")
	begin(t, open(t, path), match("m"))
	equal(t, "run", find(t, openWith(t, results.OpenExisting, path), "").Name, "m")
}
