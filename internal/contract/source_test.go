package contract

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"strconv"
	"strings"
	"testing"

	"arbiter/internal/testkit"
)

const module = "arbiter/"

// imports gives, for each file that is no test, the folders of this module that it imports.
// It reads the files of every system, whatever their build tags.
func imports(t *testing.T) map[string][]string {
	t.Helper()
	root := os.DirFS(testkit.Root())
	found := map[string][]string{}
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name() == "testdata" || entry.Name()[0] == '.'):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(root, name)
		if err == nil {
			found[name], err = importsOf(name, source)
		}
		return err
	})
	if err != nil || len(found["cmd/arbiter/main.go"])+len(found["cmd/arbiter/app.go"]) == 0 {
		t.Fatalf("the command's imports were not found: %v", err)
	}
	return found
}

func importsOf(name string, source []byte) (folders []string, err error) {
	file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
	if err != nil {
		return nil, err
	}
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value) // it has parsed
		if folder, ours := strings.CutPrefix(imported, module); ours {
			folders = append(folders, folder)
		}
	}
	return folders, nil
}

// goTool runs the go command without the network, and returns its output.
func goTool(t *testing.T, dir string, args ...string) string {
	t.Helper()
	imports(t) // Go caches a test's result until a file changes that the test itself has read.
	command := exec.CommandContext(t.Context(), testkit.Program(t, "go"), args...)
	command.Env = append(os.Environ(), "GOPROXY=off", "GOWORK=off")
	return output(t, dir, command)
}

func output(t *testing.T, dir string, command *exec.Cmd) string {
	t.Helper()
	var stderr strings.Builder
	command.Dir, command.Stderr = dir, &stderr
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command.Args, err, &stderr)
	}
	return string(out)
}
