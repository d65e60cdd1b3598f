package contract

import (
	"flag"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"arbiter/internal/testkit"
)

var release = flag.String("release", "", "write api.txt from the checkout of a release in this `folder`")

var publicPackages = []string{"adjudicate", "arena", "builtin-engine", "configs", "rating", "results", "scheduler"}

const apiHeader = `# Each name that another module can use, by a path that leads to it, and its type.
# <in0> and <out0> are a function's first parameter and result. {PATH} is the named type of ours at that path.
# Written by: go test ./internal/contract -run ReleasedNames -release CHECKOUT
`

// loadPublic reads the public packages' types from the compiler's output.
func loadPublic(t *testing.T, root string) (packages []*types.Package) {
	t.Helper()
	args := []string{"list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}"}
	for _, name := range publicPackages {
		args = append(args, module+name)
	}
	compiled := map[string]string{}
	for line := range strings.Lines(goTool(t, root, args...)) {
		pkg, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		compiled[pkg] = file
	}
	open := func(pkg string) (io.ReadCloser, error) { return os.Open(compiled[pkg]) }
	reader := importer.ForCompiler(token.NewFileSet(), "gc", open)
	for _, name := range publicPackages {
		pkg, err := reader.Import(module + name)
		if err != nil {
			t.Fatal(err)
		}
		packages = append(packages, pkg)
	}
	return packages
}

func writeAPI(t *testing.T, root, file string) {
	api := walk(loadPublic(t, root), nil).lines()
	text := apiHeader
	for _, path := range slices.Sorted(maps.Keys(api)) {
		text += path + "\t" + api[path] + "\n"
	}
	if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestReleasedNamesStay(t *testing.T) {
	file := testkit.Case("release/api.txt")
	if *release != "" {
		writeAPI(t, *release, file)
	}
	released := map[string]string{}
	for line := range strings.Lines(testkit.Read(t, file)) {
		if path, description, ok := strings.Cut(strings.TrimSpace(line), "\t"); ok {
			released[path] = description
		}
	}
	if released["results.Store.Summary"] == "" {
		t.Fatalf("%s is not a list of names", file)
	}
	now := walk(loadPublic(t, testkit.Root()), released)
	api, merged := now.lines(), strings.NewReplacer(now.merged...)
	for _, path := range slices.Sorted(maps.Keys(released)) {
		got, exists := api[path]
		if !exists {
			t.Errorf("%s is gone; keep it, if need be as a deprecated alias", path)
		} else if want := merged.Replace(released[path]); got != want {
			t.Errorf("%s is now %s, want %s", path, got, want)
		}
	}
}
