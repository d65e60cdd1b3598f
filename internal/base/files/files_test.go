package files_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/files"
)

var errMidway = errors.New("failed midway")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	got, err := os.ReadFile(path)
	if err != nil || string(got) != want {
		t.Errorf("%s: got %q, %v, want %q", path, got, err, want)
	}
}

func wantEntries(t *testing.T, folder string, want int) {
	t.Helper()
	got, err := os.ReadDir(folder)
	if err != nil || len(got) != want {
		t.Errorf("%s: got %v, %v, want %d entries", folder, got, err, want)
	}
}

func writing(content string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return err
	}
}

func failing(w io.Writer) error { return errors.Join(writing("half")(w), errMidway) }

func TestHash(t *testing.T) {
	const want = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
	t.Chdir(t.TempDir())
	must(t, files.Append("a", "abc"))
	got, info, err := files.Hash("a")
	if err != nil || got != want || info.Size() != 3 {
		t.Errorf("got %s, %v, %v, want %s", got, info, err, want)
	}
	if _, _, err := files.Hash("absent"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v for a missing file", err)
	}
}

func TestAppendersDoNotOverwriteEachOther(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, files.Append("a", "stale"))
	file, err := files.OpenEmpty("a")
	must(t, err)
	defer file.Close()
	must(t, files.Append("a", "one "))
	must(t, writing("two ")(file))
	must(t, files.Append("a", "three"))
	wantContent(t, "a", "one two three")
}

func TestReplaceIsAllOrNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := files.Replace("a", files.Replacement{}, failing); !errors.Is(err, errMidway) {
		t.Errorf("got %v", err)
	}
	wantEntries(t, ".", 0)
	must(t, files.Replace("a", files.Replacement{Durable: true}, writing("the old")))
	if err := files.Replace("a", files.Replacement{}, failing); !errors.Is(err, errMidway) {
		t.Errorf("got %v", err)
	}
	wantContent(t, "a", "the old")
	must(t, files.Replace("a", files.Replacement{}, func(w io.Writer) error {
		err := writing("new")(w)
		wantContent(t, "a", "the old")
		return err
	}))
	wantContent(t, "a", "new")
	wantEntries(t, ".", 1)
}

func TestNearest(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, files.Append("book.epd", ""))
	for path, want := range map[string]string{"bok.epd": "book.epd", "other": "", "absent/book.epd": ""} {
		if got := files.Nearest(path); got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}

func TestCheckOutputs(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	must(t, files.Append("book", ""))
	must(t, os.Link("book", "alias"))
	inputs := []string{"", "book"}
	must(t, files.CheckOutputs([]string{"", "", "a", "b"}, inputs))
	for want, outputs := range map[string][]string{
		"alias is an output": {"alias"},
		"a is an output":     {filepath.Join(dir, "a"), "a"},
		"its folder":         {"absent/a"},
		"it is a folder":     {"."},
	} {
		err := files.CheckOutputs(outputs, inputs)
		if !fail.IsInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", outputs, err, want)
		}
	}
}
