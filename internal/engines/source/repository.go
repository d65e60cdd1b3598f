// Package source makes clean copies of a git repository's commits and of its working tree.
// It runs the user's own git program, and never writes to the checkout.
package source

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/files"
)

// Repository is a git repository. It is safe for concurrent use.
type Repository struct {
	Root string // the top of the checkout, or a bare repository's folder; absolute, with links resolved

	gitDir    string
	commonDir string // differs from gitDir in a linked worktree
	bare      bool
}

// Open finds the repository that a folder belongs to.
func Open(ctx context.Context, dir string) (*Repository, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(dir)
	if err != nil {
		return nil, fail.Inputf("cannot open the repository %s: %w; check the path", dir, fail.Cause(err))
	}
	if !info.IsDir() {
		return nil, fail.Inputf("%s is a file; name the folder of a git repository", dir)
	}
	r, err := discover(ctx, dir)
	refusal, ok := refused(err)
	switch {
	case !ok:
		return r, err
	case strings.HasPrefix(refusal.message, "not a git repository (or any"):
		return nil, fail.Inputf("%s is not in a git repository; go to the engine's checkout, or run git init", dir)
	}
	return nil, fail.Inputf("git cannot use the repository at %s: %s", dir, refusal.message)
}

func discover(ctx context.Context, dir string) (*Repository, error) {
	g := git{dir: dir}
	out, err := g.run(ctx, "rev-parse", "--is-inside-work-tree", "--absolute-git-dir")
	if err != nil {
		return nil, err
	}
	inside, gitDir, _ := strings.Cut(out, "\n")
	if inside != "true" {
		return atGitDir(gitDir), nil
	}
	root, err := g.run(ctx, "rev-parse", "--show-toplevel")
	if err != nil {
		return nil, err
	}
	r := atGitDir(gitDir)
	r.Root = filepath.Clean(root)
	r.bare = false
	return r, nil
}

// atGitDir is a repository without its working tree.
func atGitDir(gitDir string) *Repository {
	gitDir = filepath.Clean(gitDir)
	r := &Repository{Root: gitDir, gitDir: gitDir, commonDir: gitDir, bare: true}
	if pointer, err := os.ReadFile(filepath.Join(gitDir, "commondir")); err == nil {
		r.commonDir = under(gitDir, strings.TrimSpace(string(pointer)))
	}
	return r
}

// checkedOutAt opens the repository whose top is the folder. It is nil if there is none.
func checkedOutAt(ctx context.Context, folder string) (*Repository, error) {
	if _, err := os.Lstat(filepath.Join(folder, ".git")); err != nil {
		return nil, nil
	}
	r, err := Open(ctx, folder)
	switch {
	case err != nil && strings.Contains(err.Error(), "not a git repository"):
		return nil, nil // its .git file points nowhere
	case err != nil:
		return nil, fmt.Errorf("opening a submodule: %w", err)
	case r.bare || !files.Same(r.Root, folder):
		return nil, nil
	}
	return r, nil
}

// under resolves a path that may be relative to a folder.
func under(folder, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(folder, path)
}
