package contract

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"arbiter/internal/testkit"
)

func TestAProgramWrittenAgainstTheReleaseStillRuns(t *testing.T) {
	dir, root := t.TempDir(), testkit.Root()
	// With our own requirements and sums, the go command has nothing to look up.
	requirements := testkit.Read(t, filepath.Join(root, "go.mod"))
	requirements = strings.Replace(requirements, "module arbiter", "module outside", 1)
	requirements += fmt.Sprintf("\nrequire arbiter v0.0.0\n\nreplace arbiter => %q\n", root)
	testkit.Write(t, dir, "go.mod", requirements)
	testkit.Write(t, dir, "go.sum", testkit.Read(t, filepath.Join(root, "go.sum")))
	testkit.Write(t, dir, "program.go", testkit.Read(t, testkit.Case("release/program.go")))

	program, arbiter := filepath.Join(dir, "program.exe"), filepath.Join(dir, "arbiter.exe")
	goTool(t, dir, "build", "-buildvcs=false", "-o", program, ".")
	goTool(t, root, "build", "-buildvcs=false", "-o", arbiter, "./cmd/arbiter")
	got := output(t, dir, exec.CommandContext(t.Context(), program, arbiter))
	if want := testkit.Read(t, testkit.Case("release/program.out")); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
