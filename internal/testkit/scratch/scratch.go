// Package scratch makes git repositories for tests.
package scratch

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"arbiter/internal/testkit"
)

// Repo is a repository in a test's temporary folder. Any failure ends the test.
type Repo struct {
	Dir string // absolute, with links resolved

	t testing.TB
}

// New makes an empty repository on the branch main. The test is skipped without git.
func New(t testing.TB) *Repo {
	t.Helper()
	testkit.Program(t, "git")
	dir, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	r := &Repo{Dir: dir, t: t}
	r.Git("init", "--quiet", "--template=")
	r.Git("symbolic-ref", "HEAD", "refs/heads/main")
	return r
}

// Clone clones the repository into a new folder, with any flags of git clone.
func (r *Repo) Clone(flags ...string) *Repo {
	r.t.Helper()
	dir, err := filepath.EvalSymlinks(r.t.TempDir())
	if err != nil {
		r.t.Fatal(err)
	}
	r.Git(slices.Concat([]string{"clone", "--quiet"}, flags, []string{r.Dir, dir})...)
	return &Repo{Dir: dir, t: r.t}
}

// Write makes a file and its folders. Content that starts with "#!" makes it executable.
func (r *Repo) Write(path, content string) {
	r.t.Helper()
	mode := os.FileMode(0o644)
	if strings.HasPrefix(content, "#!") {
		mode = 0o755
	}
	if err := os.Chmod(testkit.Write(r.t, r.Dir, path, content), mode); err != nil {
		r.t.Fatal(err)
	}
}

// Commit commits all changes, also if there are none, and returns the hash.
func (r *Repo) Commit(message string) string {
	r.t.Helper()
	r.Git("add", "--all")
	r.Git("commit", "--quiet", "--allow-empty", "--message", message)
	return r.Git("rev-parse", "HEAD")
}

// Git runs git in the repository, apart from the user's config, and returns its trimmed output.
func (r *Repo) Git(args ...string) string {
	r.t.Helper()
	settings := []string{
		"-c", "user.name=Test",
		"-c", "user.email=test@example.invalid",
		"-c", "protocol.file.allow=always", // for submodules at local paths
		"-c", "maintenance.auto=false", // it would outlive the test
		"-c", "core.excludesFile=" + os.DevNull,
	}
	var stderr strings.Builder
	command := exec.Command("git", append(settings, args...)...)
	command.Dir = r.Dir
	command.Stderr = &stderr
	command.Env = slices.DeleteFunc(command.Environ(), func(variable string) bool {
		return strings.HasPrefix(variable, "GIT_")
	})
	command.Env = append(command.Env, "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1")
	out, err := command.Output()
	if err != nil {
		r.t.Fatalf("git %q: %v\n%s", args, err, &stderr)
	}
	return strings.TrimSpace(string(out))
}

// Isolate hides the user's git config from the code under test, for the rest of the process. Call it from TestMain.
func Isolate() {
	_ = os.Setenv("GIT_CONFIG_GLOBAL", os.DevNull) // only a malformed name fails
	_ = os.Setenv("GIT_CONFIG_NOSYSTEM", "1")
}
