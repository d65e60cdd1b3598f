//go:build unix

package source_test

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestPipesAreLeftOut(t *testing.T) {
	repo := committed(t, tree{"a": "1", "was-a-file": "1"})
	must(t, os.Remove(filepath.Join(repo.Dir, "was-a-file")))
	for _, name := range []string{"pipe", "was-a-file"} {
		must(t, syscall.Mkfifo(filepath.Join(repo.Dir, name), 0o644))
	}
	wantCopy(t, working(t, repo.Dir), tree{"a": "1"})
}
