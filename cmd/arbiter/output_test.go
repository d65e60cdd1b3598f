package main

import (
	"os"
	"strings"
	"testing"
)

func TestAFailedOutputLeavesTheOldFile(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("book.epd", "old\n")
	f.run(4, words("book generate --plies 0 --count 2 --depth 1 -o book.epd")...)
	if got := f.read("book.epd"); got != "old\n" {
		t.Errorf("got %q, want the old content", got)
	}
	f.run(2, words("init -o absent/match.yaml")...).says("cannot write absent/match.yaml")
}

func TestOutputToARedirectedStdoutKeepsItsPlace(t *testing.T) {
	t.Parallel()
	if _, err := os.Stat("/dev/stdout"); err != nil {
		t.Skip(err)
	}
	f := newFolder(t)
	const script = `{ echo before; "$0" book generate --count 1 --depth 1 -o /dev/stdout; echo after; } > out`
	f.startProgram("/bin/sh", "-c", script, self(t)).wait(0)
	lines := strings.Split(strings.TrimSpace(f.read("out")), "\n")
	if len(lines) != 3 || lines[0] != "before" || lines[2] != "after" {
		t.Errorf("got %q, want an opening between before and after", lines)
	}
}
