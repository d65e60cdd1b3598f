package source_test

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"arbiter/internal/testkit/scratch"
)

// withSubmodules makes an engine that has a library at lib, which has another at deep. Both URLs are relative.
func withSubmodules(t *testing.T) (engine, lib *scratch.Repo) {
	t.Helper()
	deep := committed(t, tree{"deep.c": "1"})
	lib = committed(t, tree{"lib.c": "1"})
	lib.Git("submodule", "add", "../"+filepath.Base(deep.Dir), "deep")
	lib.Commit("Add deep")
	engine = committed(t, tree{"main.c": "1"})
	engine.Git("submodule", "add", "--name", "the.library", "../"+filepath.Base(lib.Dir), "lib")
	engine.Git("submodule", "update", "--init", "--recursive")
	engine.Commit("Add lib")
	return engine, lib
}

func wholeEngine() tree { return tree{"main.c": "1", "lib/lib.c": "1", "lib/deep/deep.c": "1"} }

func TestSubmodulesAreAsRecordedOrAsCheckedOut(t *testing.T) {
	engine, lib := withSubmodules(t)
	must(t, os.RemoveAll(lib.Dir))
	recorded := commit(t, engine.Dir, "HEAD")
	if clean := working(t, engine.Dir); clean.Hash != recorded.Hash || clean.Changes != 0 {
		t.Errorf("got %+v, want %+v", clean.Revision, recorded.Revision)
	}

	engine.Write("lib/deep/deep.c", "2")
	edited := working(t, engine.Dir)
	engine.Write("lib/lib.c", "3")
	engine.Git("-C", "lib", "commit", "--message", "Move on", "lib.c")
	moved := working(t, engine.Dir)

	wantCopy(t, recorded, wholeEngine())
	wantCopy(t, edited, tree{"main.c": "1", "lib/lib.c": "1", "lib/deep/deep.c": "2"})
	wantChanged(t, edited, "lib/deep/deep.c")
	wantCopy(t, moved, tree{"main.c": "1", "lib/lib.c": "3", "lib/deep/deep.c": "2"})
	wantChanged(t, moved, "lib", "lib/deep/deep.c")
	if edited.Hash == recorded.Hash || edited.Hash == moved.Hash {
		t.Errorf("the hashes do not differ: %s, %s, %s", recorded.Hash, edited.Hash, moved.Hash)
	}
	wantCopy(t, working(t, engine.Dir, "lib"), wholeEngine())
}

func TestASubmoduleThatIsPutAwayIsFound(t *testing.T) {
	engine, lib := withSubmodules(t)
	must(t, os.RemoveAll(lib.Dir))
	linked := filepath.Join(t.TempDir(), "linked")
	engine.Git("worktree", "add", "--detach", linked)
	engine.Git("rm", "--quiet", "lib")
	engine.Commit("Drop lib")
	wantCopy(t, commit(t, engine.Dir, "HEAD~"), wholeEngine())
	wantCopy(t, working(t, linked), wholeEngine())
}

func TestAMissingSubmoduleIsFetched(t *testing.T) {
	engine, lib := withSubmodules(t)
	lib.Write("lib.c", "later")
	lib.Commit("Move on")
	for name, origin := range map[string]string{"path": engine.Dir, "URL": "file://" + engine.Dir + "/"} {
		t.Run(name, func(t *testing.T) {
			clone := engine.Clone()
			clone.Git("remote", "set-url", "origin", origin)
			keepsUntouched(t, clone.Dir)
			wantCopy(t, commit(t, clone.Dir, "HEAD"), wholeEngine())
			wantChanged(t, working(t, clone.Dir))
		})
	}
	t.Run("from a server that gives only whole branches", func(t *testing.T) {
		t.Setenv("GIT_CONFIG_COUNT", "1")
		t.Setenv("GIT_CONFIG_KEY_0", "protocol.version")
		t.Setenv("GIT_CONFIG_VALUE_0", "0")
		wantCopy(t, commit(t, engine.Clone("--bare").Dir, "HEAD"), wholeEngine())
	})
	t.Run("from host:path", func(t *testing.T) {
		t.Setenv("GIT_ALLOW_PROTOCOL", "file")
		t.Setenv("GIT_CONFIG_COUNT", "1")
		t.Setenv("GIT_CONFIG_KEY_0", "url."+filepath.Dir(lib.Dir)+"/.insteadOf")
		t.Setenv("GIT_CONFIG_VALUE_0", "git@example.invalid:")
		clone := engine.Clone()
		clone.Git("remote", "set-url", "origin", "git@example.invalid:engine.git")
		wantCopy(t, working(t, clone.Dir), wholeEngine())
	})
}

func TestASubmoduleThatCannotBeFetchedIsNamed(t *testing.T) {
	engine, lib := withSubmodules(t)
	engine.Git("-C", "lib", "commit", "--allow-empty", "--message", "Never pushed")
	engine.Commit("Use it")
	s := commit(t, engine.Clone().Dir, "HEAD")
	wantInputError(t, s.WriteArchive(t.Context(), io.Discard), `submodule "lib"`, "does not have it", "push")
	must(t, os.RemoveAll(lib.Dir))
	wantInputError(t, s.WriteArchive(t.Context(), io.Discard), `submodule "lib"`, "git submodule update")
}

func TestSubmodulesThatACloneLeavesEmpty(t *testing.T) {
	engine, _ := withSubmodules(t)
	engine.Git("config", "--file", ".gitmodules", "submodule.the.library.update", "none")
	engine.Git("clone", "--quiet", engine.Dir, "added-by-mistake")
	engine.Commit("Add more")
	wantCopy(t, commit(t, engine.Clone().Dir, "HEAD"), tree{"main.c": "1", "lib": "/", "added-by-mistake": "/"})
}
