//go:build unix

package program_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arbiter/internal/base/fail"
	"arbiter/internal/engines/program"
)

// layOut makes some programs in the folders first, second and bin, and has only bin on PATH.
func layOut(t *testing.T) (root string, search program.Search) {
	t.Helper()
	root, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	for name, mode := range map[string]os.FileMode{
		"first/all": 0o755, "second/all": 0o755, "bin/all": 0o755,
		"first/later": 0o644, "second/later": 0o755, "bin/later": 0o755,
		"bin/installed": 0o755, "first/build/engine": 0o755, "first/my engine": 0o755, "second/plain": 0o644,
	} {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, nil, mode); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", root+"/bin")
	return root, program.Search{Folders: []string{root + "/first", root + "/second"}}
}

func TestFoldersComeBeforePath(t *testing.T) {
	root, search := layOut(t)
	for name, want := range map[string]string{
		"all":              "first/all",
		"later":            "second/later",
		"./later":          "second/later",
		"installed":        "bin/installed",
		"build/engine":     "first/build/engine",
		"my engine":        "first/my engine",
		root + "/bin/all":  "bin/all",
		"../bin/installed": "bin/installed",
	} {
		got, err := program.Find(name, search)
		if err != nil || got != filepath.Join(root, want) {
			t.Errorf("%s: got %q, %v, want %s", name, got, err, want)
		}
	}
}

func TestParentOfALinkedFolder(t *testing.T) {
	root, _ := layOut(t)
	if err := os.Symlink("first/build", root+"/link"); err != nil {
		t.Fatal(err)
	}
	got, err := program.Find("../all", program.Search{Folders: []string{root + "/link"}})
	if want := root + "/first/all"; err != nil || got != want {
		t.Errorf("got %q, %v, want %s", got, err, want)
	}
}

func TestErrorsGiveARemedy(t *testing.T) {
	root, search := layOut(t)
	search.Advice = "look again"
	for name, want := range map[string]string{
		"plain":          "second/plain is not executable; try chmod +x",
		"build":          "first/build is a folder",
		"installed --go": "keep installed as the command and put the rest in args",
		"builtin bench":  "keep builtin as the command",
		"absent":         `"absent" in ` + root + `/first or on PATH; give its path, or "builtin"`,
		"build/engin":    `did you mean "engine"?`,
		"./installed":    "first/installed: no such file or directory; look again",
	} {
		_, err := program.Find(name, search)
		if !fail.IsInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}
