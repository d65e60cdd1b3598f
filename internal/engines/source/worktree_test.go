package source_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"sync"
	"testing"

	"arbiter/internal/engines/source"
	"arbiter/internal/testkit"
)

func TestTheWorkingTreeHasEveryKindOfChange(t *testing.T) {
	repo := committed(t, tree{
		".gitignore": "*.o\n", "same": "1", "staged": "1", "edited": "1", "deleted": "1", "undone": "1",
		"to-folder": "1", "to-file/a": "1", "to-link/same": "1", "assumed": "1", "skipped": "1",
	})
	repo.Commit("Prune\n\nBench: 123")
	repo.Write("staged", "2")
	repo.Write("undone", "2")
	repo.Write("forced.o", "2")
	repo.Write("intended", "2")
	repo.Git("add", "--force", "staged", "undone", "forced.o")
	repo.Git("add", "--intent-to-add", "intended")
	repo.Git("update-index", "--assume-unchanged", "assumed")
	repo.Git("update-index", "--skip-worktree", "skipped")
	for _, name := range []string{"deleted", "to-folder", "to-file", "to-link"} {
		must(t, os.RemoveAll(filepath.Join(repo.Dir, name)))
	}
	must(t, os.Symlink(".", filepath.Join(repo.Dir, "to-link")))
	for _, name := range []string{"edited", "new é\n-x", "ignored.o", "to-folder/a", "to-file", "assumed", "skipped"} {
		repo.Write(name, "2")
	}
	repo.Write("undone", "1")
	repo.Write("nested/a", "2")
	repo.Git("init", "--quiet", "nested")

	s := working(t, repo.Dir)
	repo.Write("edited", "later")
	repo.Write("later", "later")
	wantCopy(t, s, tree{
		".gitignore": "*.o\n", "same": "1", "staged": "2", "edited": "2", "undone": "1", "forced.o": "2",
		"intended": "2", "new é\n-x": "2", "to-folder/a": "2", "to-file": "2", "to-link": "-> .",
		"assumed": "2", "skipped": "2",
	})
	wantChanged(t, s, "assumed", "deleted", "edited", "forced.o", "intended", "new é\n-x", "skipped", "staged",
		"to-file", "to-file/a", "to-folder", "to-folder/a", "to-link", "to-link/same")
	if s.Ref != "main" || s.Subject != "Prune" || s.Bench != 0 || s.Hash == commit(t, repo.Dir, "HEAD").Hash {
		t.Errorf("got %+v", s.Revision)
	}
}

func TestACleanWorkingTreeIsItsCommit(t *testing.T) {
	repo := committed(t, tree{"a": "1"})
	repo.Commit("Prune\n\nBench: 123")
	repo.Git("checkout", "--quiet", "--detach")
	got, want := working(t, repo.Dir).Revision, commit(t, repo.Dir, "HEAD").Revision
	if !reflect.DeepEqual(got, want) || got.Bench != 123 {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestOnlyTheFirstChangesAreListed(t *testing.T) {
	repo := committed(t, nil)
	for i := range 25 {
		repo.Write(fmt.Sprintf("%02d", i), "1")
	}
	if s := working(t, repo.Dir); s.Changes != 25 || len(s.Changed) != 20 || s.Changed[19] != "19" {
		t.Errorf("got %+v", s.Revision)
	}
}

func TestIgnoredPathsAreAsHEADHasThemAndAreNotRead(t *testing.T) {
	attributes := "*.db filter=spy\n"
	repo := committed(t, tree{".gitattributes": attributes, "old.db": "1", "gone.db": "1", "logs/old": "1"})
	repo.Write("staged.db", "2")
	repo.Git("add", "staged.db")
	repo.Git("rm", "--quiet", "gone.db")
	for _, name := range []string{"old.db", "new.db", "logs/old", "logs/deep/new.db"} {
		repo.Write(name, "2")
	}
	seen := filepath.Join(t.TempDir(), "seen")
	repo.Git("config", "filter.spy.clean", "tee '"+seen+"'")

	s := working(t, repo.Dir, "old.db", "new.db", "gone.db", "staged.db", "logs")
	wantChanged(t, s)
	wantCopy(t, s, tree{".gitattributes": attributes, "old.db": "1", "gone.db": "1", "logs/old": "1"})
	if _, err := os.Stat(seen); err == nil {
		t.Error("an ignored file was read")
	}
}

func TestASparseCheckoutGivesTheWholeTree(t *testing.T) {
	repo := committed(t, tree{"in/a": "1", "out/b": "1"})
	repo.Git("sparse-checkout", "set", "--cone", "--sparse-index", "in")
	repo.Write("in/a", "2")
	keepsUntouched(t, repo.Dir)
	wantCopy(t, commit(t, repo.Dir, "HEAD"), tree{"in/a": "1", "out/b": "1"})
	s := working(t, repo.Dir)
	wantCopy(t, s, tree{"in/a": "2", "out/b": "1"})
	wantChanged(t, s, "in/a")
}

func TestAPartialCloneIsNotFilledIn(t *testing.T) {
	origin := committed(t, tree{"in/a": "1", "out/b": "2"})
	origin.Git("config", "uploadpack.allowFilter", "true")
	repo := origin.Clone("--no-local", "--filter=blob:none", "--sparse")
	t.Setenv("GIT_NO_LAZY_FETCH", "0")
	keepsUntouched(t, repo.Dir)
	wantCopy(t, working(t, repo.Dir), tree{"in/a": "1", "out/b": "2"})
}

func TestAConflictIsTakenAsItIsOnDisk(t *testing.T) {
	repo := committed(t, tree{"a": "1"})
	repo.Git("branch", "other")
	repo.Write("a", "2")
	repo.Commit("Ours")
	repo.Git("checkout", "--quiet", "other")
	repo.Write("a", "3")
	repo.Commit("Theirs")
	repo.Git("read-tree", "-m", "main~", "other", "main")
	repo.Write("a", "4")
	wantCopy(t, working(t, repo.Dir), tree{"a": "4"})
}

func TestFilesMayVanishMeanwhile(t *testing.T) {
	repo := committed(t, tree{"a": "1"})
	done := make(chan struct{})
	var churn sync.WaitGroup
	churn.Go(func() {
		for i := 0; ; i++ {
			select {
			case <-done:
				return
			default:
			}
			_ = os.WriteFile(filepath.Join(repo.Dir, fmt.Sprint(i)), []byte("1"), 0o644)
			_ = os.Remove(filepath.Join(repo.Dir, fmt.Sprint(i-50)))
		}
	})
	defer churn.Wait()
	defer close(done)
	for range 5 {
		working(t, repo.Dir)
	}
}

func TestTheCheckoutIsUntouchedAndNothingIsLeft(t *testing.T) {
	repo, _ := withSubmodules(t)
	repo.Git("config", "core.splitIndex", "true")
	repo.Git("config", "core.untrackedCache", "true")
	repo.Git("config", "submodule.recurse", "true")
	repo.Write("staged", "1")
	repo.Git("add", "staged")
	repo.Write("main.c", "2")
	repo.Write("untracked", "1")
	repo.Write("lib/lib.c", "2")
	repo.Write("lib/deep/new", "2")
	tell := "#!/bin/sh\ntouch '" + repo.Dir + "/hook-ran'\n"
	for _, hook := range []string{"post-index-change", "post-checkout", "reference-transaction", "monitor"} {
		repo.Write(".git/hooks/"+hook, tell)
	}
	repo.Git("config", "core.fsmonitor", repo.Dir+"/.git/hooks/monitor")
	keepsUntouched(t, repo.Dir)
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)

	fork, err := open(t, repo.Dir).ForkPoint(t.Context(), "HEAD", "")
	must(t, err)
	for _, s := range []*source.Snapshot{fork, commit(t, repo.Dir, "main"), working(t, repo.Dir)} {
		unpacked(t, s)
		s.Close()
	}
	if left := readTree(t, temporary); len(left) > 0 {
		t.Errorf("left behind: %q", slices.Collect(maps.Keys(left)))
	}
}

func TestLargeFilesComeOutOfLFS(t *testing.T) {
	testkit.Program(t, "git-lfs")
	attributes := "*.nnue filter=lfs -text\n"
	repo := committed(t, nil)
	repo.Git("lfs", "install", "--local", "--skip-repo")
	repo.Write(".gitattributes", attributes)
	repo.Write("a.nnue", "old weights")
	repo.Commit("Add a net")
	repo.Write("a.nnue", "newer weights")
	keepsUntouched(t, repo.Dir)
	wantCopy(t, commit(t, repo.Dir, "HEAD"), tree{".gitattributes": attributes, "a.nnue": "old weights"})
	wantCopy(t, working(t, repo.Dir), tree{".gitattributes": attributes, "a.nnue": "newer weights"})
}
