//go:build linux

package main

import (
	"os"
	"strings"
	"testing"

	"arbiter/internal/testkit"
)

// finds wants a fault in the named check, described with the given words.
func (p *process) finds(check, words string) {
	p.Helper()
	var report struct {
		Checks []struct{ Check, Status, Detail string }
	}
	p.decode(&report)
	for _, c := range report.Checks {
		if c.Check == check && c.Status == "fault" && strings.Contains(c.Detail, words) {
			return
		}
	}
	p.Errorf("want a fault %q in the check %s:\n%s", words, check, &p.stdout)
}

func TestCheckPassesTheBundledEngine(t *testing.T) {
	f := newFolder(t)
	f.run(0, "check", "builtin", "--option", "hash=1").prints("pass     chess960", "pass     quit", "0 faults")
	f.run(0, "check", "--json", self(t), "engine").prints(`"faults": 0`)
}

func TestCheckRealEngines(t *testing.T) {
	for name, fault := range map[string]string{"stockfish": "", "toga2": "kept searching", "ethereal-chess": "answered at depth 1"} {
		t.Run(name, func(t *testing.T) {
			f, path := newFolder(t), testkit.Program(t, name)
			if fault == "" {
				f.run(0, "check", path).prints("0 faults")
			} else {
				f.run(1, "check", "--json", path).finds("nodes", fault)
			}
		})
	}
}

func TestCheckFindsFaults(t *testing.T) {
	for _, c := range []struct{ fault, deadline, check, words string }{
		{"exit-at-start", "10", "handshake", "exit status 1"},
		{"no-uciok", "1", "handshake", "uciok never came"},
		{"no-readyok", "3", "handshake", "readyok never came"},
		{"illegal-move", "10", "game", `"a1b8" is not a legal move`},
		{"malformed-move", "10", "game", `"e9z!" is not a legal move`},
		{"null-move", "10", "game", `"0000" is not a legal move`},
		{"grandchild", "10", "game", "segmentation fault"},
		{"hang-mid-game", "10", "game", "no bestmove"},
		{"double-bestmove", "10", "game", "more than one bestmove"},
		{"ignore-quit", "10", "quit", "still running"},
		// Far over, since the time for which a loaded machine holds the check up is taken off.
		{"late-move --at-ply 14 --overrun 900", "10", "movetime", "overruns movetime"},
		{"late-move --at-ply 14 --overrun 900", "10", "clock", "loses on time"},
	} {
		t.Run(c.fault, func(t *testing.T) {
			t.Parallel()
			f := newFolder(t)
			f.write("pids", "")
			command := "'" + faultyEngine(t) + "' --pidfile pids --fault " + c.fault
			f.run(1, "check", "--json", "--deadline", c.deadline, command).finds(c.check, c.words)
			f.enginesAreGone()
		})
	}
}

func TestCheckInterrupted(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	p := f.start("check", "--deadline", "50", "--", faultyEngine(t), "--fault", "no-uciok", "--pidfile", "pids")
	f.until("the engine", func() bool { return f.exists("pids") && f.read("pids") != "" })
	if err := p.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	p.wait(130)
	f.enginesAreGone()
}

func TestCheckRefusesBadInput(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(2, "check").says("an argument is missing")
	f.run(2, "check", "./absent").says(`no executable program "./absent"`)
	f.run(2, "check", "builtin", "--deadline", "soon").says("--deadline must be a time")
	f.run(2, "check", "builtin", "--option", "Hash").says("NAME=VALUE")
	f.run(2, "check", "builtin", "--option", "Hsah=1").says(`no option "Hsah"`, "Hash")
	f.run(2, "check", "builtin", "--option", "Hash=0").says("from 1 to")
}
