//go:build unix

package files_test

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"
	"testing"

	"arbiter/internal/base/files"
)

func needPermissions(t *testing.T) {
	t.Helper()
	if os.Geteuid() == 0 {
		t.Skip("root may write anywhere")
	}
}

func TestReplaceKeepsModesAndLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("folder", 0o755))
	must(t, os.Symlink("../target", "folder/link"))
	wantMode := func(want fs.FileMode) {
		t.Helper()
		info, err := os.Lstat("target")
		if err != nil || info.Mode() != want {
			t.Errorf("got %v, %v, want mode %v", info, err, want)
		}
	}
	must(t, files.Replace("folder/link", files.Replacement{Mode: 0o600}, writing("first")))
	wantContent(t, "target", "first")
	wantMode(0o600)
	must(t, os.Chmod("target", 0o666))
	must(t, files.Replace("folder/link", files.Replacement{Mode: 0o600}, writing("second")))
	wantContent(t, "target", "second")
	wantMode(0o666)
}

func TestReplaceWritesToAPipe(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, syscall.Mkfifo("pipe", 0o600))
	reader, err := os.OpenFile("pipe", os.O_RDONLY|syscall.O_NONBLOCK, 0)
	must(t, err)
	defer reader.Close()
	must(t, files.Replace("pipe", files.Replacement{Durable: true}, writing("games")))
	got, err := io.ReadAll(reader)
	if err != nil || string(got) != "games" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestReplaceWritesToAnOpenDescriptor(t *testing.T) {
	t.Chdir(t.TempDir())
	file, err := os.Create("redirected")
	must(t, err)
	defer file.Close()
	must(t, os.Symlink(fmt.Sprintf("/dev/fd/%d", file.Fd()), "stream"))
	must(t, files.Replace("stream", files.Replacement{}, writing("games")))
	got := make([]byte, len("games"))
	if _, err := file.ReadAt(got, 0); err != nil || string(got) != "games" {
		t.Errorf("the descriptor's file has %q, %v", got, err)
	}
}

func TestReplaceInAFolderThatCannotBeWritten(t *testing.T) {
	needPermissions(t)
	drafts := t.TempDir()
	t.Chdir(t.TempDir())
	t.Setenv("TMPDIR", drafts)
	must(t, files.Append("a", "the old"))
	must(t, os.Chmod(".", 0o555))
	defer func() { must(t, os.Chmod(".", 0o755)) }()
	if err := files.Replace("a", files.Replacement{}, failing); !errors.Is(err, errMidway) {
		t.Errorf("got %v", err)
	}
	wantContent(t, "a", "the old")
	must(t, files.Replace("a", files.Replacement{}, writing("new")))
	wantContent(t, "a", "new")
	wantEntries(t, drafts, 0)
	if err := files.Replace("b", files.Replacement{}, writing("new")); !errors.Is(err, fs.ErrPermission) {
		t.Errorf("got %v for a new file", err)
	}
}

func TestReplaceCanRefuseAReadOnlyFile(t *testing.T) {
	needPermissions(t)
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("a", []byte("old"), 0o444))
	err := files.Replace("a", files.Replacement{RefuseReadOnly: true}, writing("new"))
	if !errors.Is(err, fs.ErrPermission) {
		t.Errorf("got %v", err)
	}
	wantContent(t, "a", "old")
	must(t, files.Replace("a", files.Replacement{}, writing("new")))
	wantContent(t, "a", "new")
}

func TestSameSeesThroughLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, files.Append("a", ""))
	must(t, files.Append("b", ""))
	for link, target := range map[string]string{"to-a": "a", "to-new": "new", "here": ".", "loop": "loop"} {
		must(t, os.Symlink(target, link))
	}
	for _, test := range []struct {
		a, b string
		want bool
	}{
		{"a", "to-a", true},
		{"new", "to-new", true},
		{"new", "here/new", true},
		{"a", "b", false},
		{"a", "new", false},
		{"new", "loop", false},
	} {
		if got := files.Same(test.a, test.b); got != test.want {
			t.Errorf("%s and %s: got %v, want %v", test.a, test.b, got, test.want)
		}
	}
}

func TestOutputsMayShareAStream(t *testing.T) {
	outputs := []string{"/dev/null", "/dev/null", "/dev/stdout", "/dev/stdout", "/dev/stderr"}
	if err := files.CheckOutputs(outputs, nil); err != nil {
		t.Error(err)
	}
}
