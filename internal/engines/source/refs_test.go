package source_test

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"arbiter/internal/engines/source"
	"arbiter/internal/testkit/scratch"
)

func TestOpenFindsTheTop(t *testing.T) {
	repo := committed(t, tree{"src/a": "1"})
	bare := repo.Clone("--bare")
	linked := filepath.Join(scratch.New(t).Dir, "a:b é")
	repo.Git("worktree", "add", "--quiet", "-b", "side", linked)
	odd := filepath.Join(filepath.Dir(linked), `c:"d"`)
	repo.Git("clone", "--quiet", repo.Dir, odd)
	for dir, want := range map[string]string{
		repo.Dir + "/src": repo.Dir, linked + "/src": linked, bare.Dir: bare.Dir, odd: odd,
	} {
		if got := open(t, dir).Root; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		wantCopy(t, commit(t, dir, "main"), tree{"src/a": "1"})
	}
	if s := working(t, linked); s.Ref != "side" || s.Changes != 0 {
		t.Errorf("got %+v", s.Revision)
	}
	_, err := open(t, bare.Dir).WorkingTree(t.Context(), nil)
	wantInputError(t, err, "no working tree")
}

func TestOpenSaysWhatIsWrong(t *testing.T) {
	repo := scratch.New(t)
	_, err := open(t, repo.Dir).WorkingTree(t.Context(), nil)
	wantInputError(t, err, "no commits yet")
	_, err = open(t, repo.Dir).Commit(t.Context(), "main")
	wantInputError(t, err, "no commits yet")

	empty := t.TempDir()
	t.Setenv("GIT_CEILING_DIRECTORIES", filepath.Dir(empty))
	_, err = source.Open(t.Context(), empty)
	wantInputError(t, err, "is not in a git repository")
	_, err = source.Open(t.Context(), filepath.Join(empty, "missing"))
	wantInputError(t, err, "missing")

	t.Setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
	_, err = source.Open(t.Context(), repo.Dir)
	wantInputError(t, err, "dubious ownership", "safe.directory")

	t.Setenv("PATH", empty)
	_, err = source.Open(t.Context(), repo.Dir)
	wantInputError(t, err, "git is not installed")
}

func TestAnyRevisionNamesACommit(t *testing.T) {
	repo := committed(t, tree{"a": "1"})
	want := repo.Commit("Prune more\n\nBench: 1,234")
	repo.Git("tag", "--annotate", "--message", "Release", "v1")
	refs := []string{"v1", want, want[:8], "HEAD~2", "main^^", "origin/x", ":/Prune more"}
	repo.Git("update-ref", "refs/remotes/origin/x", want)
	for _, name := range []string{"--help", "$(exit);x", "größer", "a"} {
		repo.Git("update-ref", "refs/heads/"+name, want)
		refs = append(refs, name)
	}
	repo.Commit("Change nothing")
	repo.Write("a", "2")
	repo.Commit("Change a")
	hash := commit(t, repo.Dir, "HEAD~").Hash
	for _, ref := range refs {
		s := commit(t, repo.Dir, ref)
		if s.Ref != ref || s.Commit != want || s.Subject != "Prune more" || s.Bench != 1234 || s.Hash != hash {
			t.Errorf("%s: got %+v", ref, s.Revision)
		}
	}
	if other := commit(t, repo.Dir, "HEAD").Hash; other == hash || len(other) != 64 {
		t.Errorf("got the hash %s for both trees", other)
	}
}

func TestABadRefIsExplained(t *testing.T) {
	repo := committed(t, tree{"a": "1"})
	repo.Git("branch", "null-move")
	repo.Git("update-ref", "refs/remotes/origin/lmr", "HEAD")
	keepsUntouched(t, repo.Dir)
	for ref, want := range map[string]string{
		"nul-move":         `did you mean "null-move"?`,
		"lmr":              `did you mean "origin/lmr"?`,
		"main..null-move":  "is a range",
		"HEAD:a":           "not a commit",
		"HEAD^{tree}":      "not a commit",
		"main~5":           "not in the history of main",
		"main@{upstream}":  "no upstream",
		"":                 "there is no branch",
		"^main":            "there is no branch",
		"--all":            "there is no branch",
		"main x":           "there is no branch",
		"main\nmain":       "there is no branch",
		"main; $(touch x)": "there is no branch",
	} {
		_, err := open(t, repo.Dir).Commit(t.Context(), ref)
		wantInputError(t, err, want)
	}
}

func TestForkPoint(t *testing.T) {
	repo := committed(t, nil)
	fork := repo.Commit("Fork here")
	repo.Commit("Go on")
	repo.Git("checkout", "--quiet", "-b", "patch", fork)
	repo.Commit("Patch")
	check := func(dir, branch, wantRef string) {
		t.Helper()
		s, err := open(t, dir).ForkPoint(t.Context(), "patch", branch)
		must(t, err)
		defer s.Close()
		if s.Ref != wantRef || s.Commit != fork || s.Subject != "Fork here" {
			t.Errorf("got %+v, want %s at %s", s.Revision, wantRef, fork)
		}
	}
	check(repo.Dir, "", "main")
	ci := repo.Clone()
	check(ci.Dir, "main", "main")
	ci.Git("remote", "set-head", "origin", "--delete")
	check(ci.Dir, "", "origin/main")
	repo.Git("branch", "--move", "main", "master")
	check(repo.Dir, "", "master")
	repo.Git("branch", "--move", "master", "trunk")
	check(repo.Dir, "trunk", "trunk")
	ci = repo.Clone()
	ci.Git("remote", "set-head", "origin", "trunk")
	check(ci.Dir, "", "origin/trunk")

	_, err := open(t, repo.Dir).ForkPoint(t.Context(), "patch", "")
	wantInputError(t, err, "--base", "arbiter.yaml")
	_, err = open(t, repo.Dir).ForkPoint(t.Context(), "patch", "trnuk")
	wantInputError(t, err, `did you mean "trunk"?`)
	shallow := repo.Clone("--no-local", "--depth=1", "--no-single-branch")
	_, err = open(t, shallow.Dir).ForkPoint(t.Context(), "patch", "trunk")
	wantInputError(t, err, "no common ancestor", "--unshallow")
	repo.Git("checkout", "--quiet", "--orphan", "stranger")
	_, err = open(t, repo.Dir).ForkPoint(t.Context(), repo.Commit("Start again"), "trunk")
	wantInputError(t, err, "no common ancestor", "--base")
}

func TestAHooksEnvironmentDoesNotRedirectUs(t *testing.T) {
	repo := committed(t, tree{"ours": "1"})
	other := committed(t, tree{"theirs": "1"})
	keepsUntouched(t, other.Dir)
	t.Setenv("GIT_DIR", other.Dir+"/.git")
	t.Setenv("GIT_INDEX_FILE", other.Dir+"/.git/index")
	t.Setenv("GIT_WORK_TREE", other.Dir)
	wantCopy(t, working(t, repo.Dir), tree{"ours": "1"})
}

func TestCancelling(t *testing.T) {
	repo := committed(t, tree{".gitattributes": "a filter=slow", "a": "1"})
	started := filepath.Join(t.TempDir(), "started")
	repo.Git("config", "filter.slow.smudge", "touch '"+started+"'; sleep 1000")
	r := open(t, repo.Dir)
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer cancel()
		for ctx.Err() == nil {
			if _, err := os.Stat(started); err == nil {
				return
			}
			time.Sleep(time.Millisecond)
		}
	}()
	writing := commit(t, repo.Dir, "HEAD").WriteArchive(ctx, io.Discard)
	_, opening := source.Open(ctx, repo.Dir)
	_, resolving := r.Commit(ctx, "HEAD")
	_, capturing := r.WorkingTree(ctx, nil)
	_, forking := r.ForkPoint(ctx, "HEAD", "")
	for i, err := range []error{writing, opening, resolving, capturing, forking} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("call %d: got %v", i, err)
		}
	}
}
