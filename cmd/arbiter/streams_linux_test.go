package main

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

func (f *folder) fifo(name string) {
	f.Helper()
	if err := syscall.Mkfifo(f.path(name), 0o600); err != nil {
		f.Fatal(err)
	}
}

// openFIFO returns when arbiter has opened its end.
func (f *folder) openFIFO(name string) *os.File {
	f.Helper()
	file, err := os.Open(f.path(name))
	if err != nil {
		f.Fatal(err)
	}
	f.Cleanup(func() { _ = file.Close() })
	return file
}

// shell runs a line in which arbiter stands for the program.
func (f *folder) shell(line string) *process {
	return f.startProgram("/bin/sh", "-c", strings.ReplaceAll(line, "arbiter", `"$0"`), self(f.T))
}

const dropInMatch = " -engine cmd=builtin name=a -engine cmd=builtin name=b -each depth=1 -maxmoves 5 -rounds 2 -games 2 "

func TestAPipeGetsEverything(t *testing.T) {
	t.Parallel()
	cutechess := "cutechess-cli" + strings.Replace(dropInMatch, "-each", "-each proto=uci tc=inf", 1)
	for _, c := range []struct {
		line, mark string
		want       int
	}{
		{"run t.yaml --set pgn=pipe", "[Event ", 4},
		{"run t.yaml --log pipe", "> ucinewgame", 8},
		{"run t.yaml --junit pipe", "</testsuites>", 1},
		{"run t.yaml --set engines=[./loud,./loud] --set defaults.stderr=pipe", "hi", 2},
		{"fastchess" + dropInMatch + "-pgnout file=pipe", "[Event ", 4},
		{"fastchess" + dropInMatch + "-epdout file=pipe", "hmvc", 4},
		{cutechess + "-pgnout pipe", "[Event ", 4},
		{cutechess + "-epdout pipe", "\n", 4},
	} {
		f := newFolder(t)
		f.write("t.yaml", quickMatch)
		f.write("loud", "#!/bin/sh\necho hi >&2\nexec "+self(t)+" engine\n")
		f.fifo("pipe")
		p := f.start(strings.Fields(c.line)...)
		p.untilSaid("Waiting for a reader to open ")
		got, err := io.ReadAll(f.openFIFO("pipe"))
		p.wait(0)
		if count := strings.Count(string(got), c.mark); err != nil || count != c.want {
			t.Errorf("%s: got %d of %q (%v), want %d", c.line, count, c.mark, err, c.want)
		}
	}
}

func TestWaitingForAReaderCanBeInterrupted(t *testing.T) {
	t.Parallel()
	for _, flag := range []string{"--set=pgn=pipe", "--log=pipe", "--junit=pipe", "--set=defaults.stderr=pipe"} {
		f := newFolder(t)
		f.write("t.yaml", quickMatch)
		f.fifo("pipe")
		p := f.start("run", "t.yaml", flag)
		p.untilSaid("Waiting for a reader")
		p.signal(syscall.SIGINT)
		p.wait(130)
	}
}

func TestAReaderThatStallsOrLeaves(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("t.yaml", quickMatch+"pgn: pipe")
	f.fifo("pipe")
	p := f.start("run", "t.yaml", "--quiet", "--set", "rounds=100000")
	reader := f.openFIFO("pipe")
	p.untilSaid("has fallen behind")
	p.signal(syscall.SIGTERM)
	p.wait(143).says("does not get the rest")

	p = f.start("run", "t.yaml", "--quiet", "--set", "rounds=100000")
	p.untilSaid("only new games")
	_ = reader.Close()
	p.wait(4).says("its reader has left")

	f.shell(`{ arbiter run t.yaml --set rounds=100000 --set pgn=/dev/stdout; echo "exit $?" >&2; } | head -1`).
		wait(0).says("its reader has left", "exit 4")
}

func TestAtTheTimeCapAStalledReaderIsAwaitedAloud(t *testing.T) {
	f := newFolder(t)
	f.write("t.yaml", quickMatch+"pgn: pipe")
	f.fifo("pipe")
	reader, err := os.OpenFile(f.path("pipe"), os.O_RDONLY|syscall.O_NONBLOCK, 0)
	f.must(err)
	defer reader.Close()
	_, err = unix.FcntlInt(reader.Fd(), unix.F_SETPIPE_SZ, 4096) // so that a few games fill it
	f.must(err)
	p := f.start(words("run t.yaml --quiet --set rounds=100000 --max-time 3s --log log")...)
	p.untilSaid("The time cap is reached")
	begun := strings.Count(f.read("log"), "> ucinewgame")
	got, err := io.ReadAll(reader)
	p.wait(0).says("SIGTERM, gives up").prints("its time cap")
	if sent, stored := strings.Count(string(got), "[Event "), len(f.games()); err != nil || sent != stored {
		t.Errorf("the reader got %d games (%v), want all %d", sent, err, stored)
	}
	if now := strings.Count(f.read("log"), "> ucinewgame"); now != begun {
		t.Errorf("engines began %d games after the cap", now-begun)
	}
}

func TestGamesOnStdoutAreWhole(t *testing.T) {
	t.Parallel()
	for _, redirect := range []string{">out", ">>out", "| cat >out"} {
		f := newFolder(t)
		f.write("t.yaml", quickMatch+"pgn: /dev/stdout")
		f.shell("arbiter run t.yaml " + redirect).wait(0)
		games := f.run(0, "export").stdout.String()
		if got := f.read("out"); !strings.HasPrefix(got, games) || len(got) == len(games) {
			t.Errorf("%s: got\n%s\nwant these games and a summary:\n%s", redirect, got, games)
		}
		f.run(0, "run", "t.yaml", "--json").says("will not be valid JSON", "not the 4 games stored")
	}
}

func TestAFailedOutputLeavesTheOldFileAndNoDraft(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("t.yaml", quickMatch)
	f.run(0, "run", "t.yaml")
	f.write("dies", "#!/bin/sh\nwhile read w _; do case $w in uci) echo uciok;; isready) echo readyok;; go) exit;; esac; done")
	f.write("out", "old")
	drafts := func() []string {
		names, _ := filepath.Glob(f.path(".arbiter-*.tmp"))
		return names
	}
	check := func(what string) {
		if got := f.read("out"); got != "old" || drafts() != nil {
			t.Errorf("%s: got %q and the drafts %v", what, got, drafts())
		}
	}
	for _, line := range []string{
		"arbiter export -o out 99", "arbiter export -o out --format nonsense", "arbiter export -o out --db t.yaml",
		"ulimit -f 1; arbiter book generate -o out", "arbiter book generate -o out --engine ./dies",
	} {
		f.shell(line).wait(2, 4)
		check(line)
	}
	for signal, code := range map[syscall.Signal]int{syscall.SIGINT: 130, syscall.SIGTERM: 143} {
		p := f.start("book", "generate", "-o", "out", "--count", "1000000")
		f.until("a draft", func() bool { return drafts() != nil })
		p.signal(signal)
		p.wait(code)
		check(signal.String())
	}
}

func TestTooFewDescriptorsAreForeseen(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("t.yaml", strings.Replace(quickMatch, "builtin]", "builtin, builtin]", 1))
	const run = "arbiter run t.yaml --fresh --set rounds=20 --concurrency "
	f.shell("ulimit -n 90; arbiter fastchess" + dropInMatch + "-rounds 50 -concurrency 10 -force-concurrency").
		wait(1).prints("ulimit -n")
	f.shell("ulimit -n 90; " + run + "6 --dry-run").wait(2).says("ulimit -n")
	said := f.shell("ulimit -n 90; " + run + "6").wait(2).stderr.String()
	remedy := regexp.MustCompile(`ulimit -n (\d+)(?:, or lower concurrency to (\d+))?`).FindStringSubmatch(
		strings.Join(strings.Fields(said), " "))
	if remedy == nil || f.exists("arbiter.db") {
		t.Fatalf("got %s", said)
	}
	lines := []string{"ulimit -n " + remedy[1] + "; " + run + "6", "ulimit -n 90; " + run + "100 --max-games 2"}
	if remedy[2] != "" { // a machine with many processors starts too many engines at once for any
		lines = slices.Insert(lines, 0, "ulimit -n 90; "+run+remedy[2])
	}
	for _, line := range lines {
		f.shell(line).wait(0)
	}
}

func TestRunningOutOfDescriptorsLaterBlamesNoEngine(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("t.yaml", quickMatch+"defaults: {restart: true}")
	p := f.start("run", "t.yaml", "--set", "rounds=100000")
	p.untilSaid("Game 1:")
	if err := unix.Prlimit(p.Process.Pid, unix.RLIMIT_NOFILE, &unix.Rlimit{Cur: 16, Max: 16}, nil); err != nil {
		t.Fatal(err)
	}
	said := p.wait(4).says("too many open files", "ulimit").stderr.String()
	if strings.Contains(said, `engine "`) || strings.Contains(f.run(0, "export").stdout.String(), "crash") {
		t.Errorf("an engine was blamed:\n%s", said)
	}
}
