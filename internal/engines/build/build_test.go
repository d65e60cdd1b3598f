package build_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"arbiter/internal/base/cachedir"
	"arbiter/internal/engines/build"
	"arbiter/internal/testkit"
)

// makefile needs a bare name in EXE, as many do.
const makefile = "all:\n\tcp engine.sh ./$(EXE)\n"

func useCache(t *testing.T) string {
	// The path is text, whatever is in it.
	cache := filepath.Join(t.TempDir(), `a b'$(touch hacked);é`)
	t.Setenv(cachedir.Variable, cache)
	return cache
}

func open(t *testing.T, hash, command string) *build.Entry {
	t.Helper()
	entry, err := build.Open("", hash, command)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(entry.Close)
	return entry
}

// order has a source with an engine in a folder, and perhaps a Makefile beside it.
func order(t *testing.T, folder, makefile string) build.Order {
	return build.Order{Name: "dev", Timeout: time.Minute, Unpack: func(root string) error {
		dir := filepath.Join(root, folder)
		if err := os.MkdirAll(dir, 0o777); err != nil {
			return err
		}
		testkit.Write(t, dir, "engine.sh", "#!/bin/sh\n")
		if makefile != "" {
			testkit.Write(t, dir, "Makefile", makefile)
		}
		return nil
	}}
}

func mustBuild(t *testing.T, entry *build.Entry, o build.Order) string {
	t.Helper()
	path, err := entry.Build(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAMakefileNeedsNoCommand(t *testing.T) {
	testkit.Program(t, "make")
	useCache(t)
	for _, folder := range []string{".", "src"} {
		path := mustBuild(t, open(t, folder, ""), order(t, folder, makefile))
		if _, err := os.Stat(filepath.Join(filepath.Dir(path), "Makefile")); err != nil {
			t.Errorf("the program must stay where it was built: %v", err)
		}
	}
}

func TestAnEntryIsFoundBySourceAndCommandWhileItIsWhole(t *testing.T) {
	useCache(t)
	const command = "cp engine.sh {out}"
	built := mustBuild(t, open(t, "one", command), order(t, ".", ""))
	if path, found := open(t, "one", command).Program(); !found || path != built {
		t.Errorf("got %q, want %q", path, built)
	}
	for _, other := range []*build.Entry{open(t, "two", command), open(t, "one", command+" ")} {
		if path, found := other.Program(); found {
			t.Errorf("got %q for another build", path)
		}
	}
	testkit.Write(t, filepath.Dir(built), filepath.Base(built), "damaged")
	entry := open(t, "one", command)
	if _, found := entry.Program(); found {
		t.Error("a damaged program was taken")
	}
	if again := mustBuild(t, entry, order(t, ".", "")); again != built {
		t.Errorf("the path moved from %q to %q", built, again)
	}
}

func TestAFailedBuildNamesItsCauseAndIsNotKept(t *testing.T) {
	useCache(t)
	for command, wants := range map[string][]string{
		"":                                       {"no Makefile", "init project"},
		"cp engine.sh {out}; seq 99; exit 2":     {"exit status 2", "\n    99\n", "build.log"},
		"echo all is well":                       {"left no program", "all is well"},
		"echo text > {out}":                      {"not executable"},
		"mkdir {out}":                            {"left no program"},
		"read answer":                            {"exit status 1", "printed nothing"},
		`printf 'a\033[2Jb'; false`:              {"a?[2Jb"},
		"yes | head -c 9000000; echo end; false": {"\n    end\n"},
	} {
		entry := open(t, "source", command)
		_, err := entry.Build(t.Context(), order(t, ".", ""))
		for _, want := range wants {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", command, err, want)
			}
		}
		if _, found := entry.Program(); found || len(entry.Log()) > 1<<20 {
			t.Errorf("%s: found %v, with a log of %d bytes", command, found, len(entry.Log()))
		}
	}
}

func TestAHangingBuildIsStopped(t *testing.T) {
	useCache(t)
	o := order(t, ".", "")
	o.Timeout = 50 * time.Millisecond
	_, err := open(t, "source", "cp engine.sh {out}; sleep 600 & sleep 600").Build(t.Context(), o)
	if err == nil || !strings.Contains(err.Error(), "build_timeout") {
		t.Errorf("got %v", err)
	}
}

func TestTheCacheEvictsWhatWasUsedLongestAgoAndIsNotOpen(t *testing.T) {
	useCache(t)
	t.Setenv(build.LimitVariable, "3")
	const command = "cp engine.sh {out}; head -c 900000 /dev/zero > net"
	paths := map[string]string{}
	for i, name := range []string{"open", "used", "stale", "last"} {
		entry := open(t, name, command)
		if name == "last" {
			used := open(t, "used", command)
			used.Program()
			used.Close()
		}
		paths[name] = mustBuild(t, entry, order(t, ".", ""))
		long := time.Now().Add(time.Duration(i-10) * time.Hour)
		if err := os.Chtimes(filepath.Dir(filepath.Dir(paths[name])), long, long); err != nil {
			t.Fatal(err)
		}
		if name != "open" {
			entry.Close()
		}
	}
	for name, path := range paths {
		if _, err := os.Stat(path); (err == nil) != (name != "stale") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestABadLimitIsRefused(t *testing.T) {
	useCache(t)
	t.Setenv(build.LimitVariable, "5G")
	_, err := open(t, "source", "true").Build(t.Context(), order(t, ".", ""))
	if err == nil || !strings.Contains(err.Error(), "megabytes") {
		t.Errorf("got %v", err)
	}
}
