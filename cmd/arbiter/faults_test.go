//go:build linux

package main

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"arbiter/internal/testkit"
)

// faultyMatch writes a two-game match in which the engine "bad" gets the arguments.
func (f *folder) faultyMatch(args string) {
	f.write("m.yaml", fmt.Sprintf(`
time_control: 1+0.01
rounds: 1
concurrency: 1
openings: {book: startpos}
pgn: games.pgn
defaults: {command: %q, files: []}
engines:
  - {name: bad, args: [--pidfile, pids, %s]}
  - {name: good, args: [--pidfile, pids]}
`, faultyEngine(f.T), args))
}

func (f *folder) enginesAreGone() {
	f.Helper()
	for _, pid := range strings.Fields(f.read("pids")) {
		for deadline := time.Now().Add(15 * time.Second); ; time.Sleep(5 * time.Millisecond) {
			if stat, err := os.ReadFile("/proc/" + pid + "/stat"); err != nil || strings.Contains(string(stat), ") Z ") {
				break
			} else if time.Now().After(deadline) {
				f.Fatalf("a process is left: %s", stat)
			}
		}
	}
}

// peakMemory follows a process until it ends. Its rusage would not do: that starts from the size of its parent.
func (p *process) peakMemory() (megabytes func() int) {
	peak := make(chan int)
	go func() {
		for kilobytes := 0; ; time.Sleep(10 * time.Millisecond) {
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Process.Pid))
			_, rest, _ := strings.Cut(string(status), "VmHWM:")
			if _, err := fmt.Sscan(rest, &kilobytes); err != nil {
				peak <- kilobytes >> 10
				return
			}
		}
	}()
	return func() int { return <-peak }
}

func TestHarmlessFaultsLeaveTheGamesAlone(t *testing.T) {
	t.Parallel()
	for _, fault := range strings.Fields(`none double-bestmove stderr-flood info-flood huge-line binary-junk crlf tabs
		split-writes no-score odd-scores ignore-quit odd-name`) {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			f := newFolder(t)
			f.faultyMatch("--fault, " + fault)
			p := f.start("run", "m.yaml", "--set", "time_control=300")
			peak := p.peakMemory()
			p.wait(0).prints("checkmate 2").says("Game 2: good vs bad 1-0")
			if got := peak(); got == 0 || got > 64 && !testkit.Race {
				t.Errorf("the manager took %d MB", got)
			}
			text, scored := f.read("games.pgn"), map[bool]int{false: 42, true: 21}[fault == "no-score"]
			if strings.Count(text, `[PlyCount "21"]`) != 2 || strings.Count(text, "{+0.25/5 ") != scored ||
				regexp.MustCompile(`[^\n -~]`).MatchString(text+p.stderr.String()) {
				t.Errorf("got\n%q\n%q", text, &p.stderr)
			}
			if warned := strings.Contains(p.stderr.String(), "stale"); warned != (fault == "double-bestmove") {
				t.Errorf("warning of stale lines: got %v", warned)
			}
			if started := len(strings.Fields(f.read("pids"))); started != 2 {
				t.Errorf("got %d processes, want 2 that stay alive", started)
			}
			f.enginesAreGone()
		})
	}
}

func TestAFaultCostsTheEngineItsGame(t *testing.T) {
	for fault, want := range map[string]struct {
		reason, evidence string
		ply              int
	}{
		"crash-mid-game":     {"crash", "SIGSEGV", 8},
		"grandchild":         {"crash", "SIGSEGV", 8},
		"close-stdout":       {"crash", "closed its", 8},
		"hang-mid-game":      {"time-forfeit", "did not answer stop", 8},
		"stop-reading-stdin": {"time-forfeit", "did not answer stop", 10},
		"late-move":          {"time-forfeit", "overran", 8},
		"illegal-move":       {"illegal-move", `"a1b8"`, 8},
		"malformed-move":     {"illegal-move", `"e9z!"`, 8},
		"null-move":          {"illegal-move", `"(none)"`, 8},
	} {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			f := newFolder(t)
			f.faultyMatch("--fault, " + fault)
			stop := "deadlines.stop=0.6"
			if fault == "late-move" { // it must be seen to answer
				stop = "deadlines.stop=30"
			}
			f.run(0, "run", "m.yaml", "--set", "engines.good.time_control=60", "--set", stop).
				prints("WARNING: 2 forfeits")
			for i, g := range f.games() {
				if g.Termination != want.reason || g.Result != []string{"0-1", "1-0"}[i] || g.Plies != want.ply+i {
					t.Errorf("got %+v", g)
				}
			}
			f.run(0, "forfeits").prints(want.evidence, "\n    position startpos moves e2e4 c7c6", "\n    go wtime", "< readyok")
			f.enginesAreGone()
		})
	}
}

func TestEnginesThatCannotPlayAreRefused(t *testing.T) {
	for _, c := range []struct {
		fault, override, want string
		code                  int
	}{
		{"exit-at-start", "rounds=1", `"bad" failed its handshake: the engine is gone: it ended with exit status 1`, 4},
		{"no-uciok", "deadlines.start=3", "uciok never came", 4},
		{"no-readyok", "deadlines.ready=2", "readyok never came", 4},
		{"none", "engines.bad.command=./missing", "missing", 2},
		{"none", "engines.bad.options.Nonsense=1", `no option "Nonsense"`, 2},
		{"none", "engines.bad.options.Hash=65", "from 1 to 64", 2},
	} {
		t.Run(c.override, func(t *testing.T) {
			t.Parallel()
			f := newFolder(t)
			f.faultyMatch("--fault, " + c.fault)
			f.write("pids", "")
			if f.run(c.code, "run", "m.yaml", "--set", c.override).says(c.want); f.exists("arbiter.db") {
				t.Error("a run was stored")
			}
			f.enginesAreGone()
		})
	}
}

func TestAHangWithoutAClockIsAStall(t *testing.T) {
	f := newFolder(t)
	f.faultyMatch("--fault, hang-mid-game")
	f.run(4, "run", "m.yaml", "--strict", "--set", "time_control=none", "--set", "nodes=1", "--set", "deadlines={move: 1, stop: 0.1}", "--log", "log").
		says("--strict", "raise deadlines.move").prints("stall 1", "failed")
	contains(t, f.read("log"), " > go nodes 1\n", " < bestmove e2e4\n")
	f.run(4, "run", "m.yaml", "--strict", "--set", "time_control=none", "--set", "nodes=1").says("already has a forfeit")
}

func TestAnEngineThatNeverPlaysStopsTheRun(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.faultyMatch("--fault, illegal-move, --at-ply, 0")
	f.run(4, words("run m.yaml --set rounds=100 --set time_control=60")...).
		says(`"bad" forfeited 5 games in a row`).prints("5 of 200 games")
}

func (p *process) signal(s syscall.Signal) {
	p.Helper()
	if err := p.Process.Signal(s); err != nil {
		p.Fatal(err)
	}
}

func (f *folder) untilLogged(text string, times int) {
	f.until(text, func() bool { return f.exists("log") && strings.Count(f.read("log"), text) >= times })
}

func TestEnginesAndTheirChildrenDieWithTheManager(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.faultyMatch("--fault, hang-mid-game, --at-ply, 0")
	f.write("parent", "#!/bin/sh\nsleep 50 &\necho $! >>pids\n"+faultyEngine(t)+" \"$@\"\n")
	p := f.start("run", "m.yaml", "--set", "time_control=60", "--set", "defaults.command=./parent", "--log", "log")
	f.untilLogged("> go", 1)
	f.run(0, "list").prints("running")
	p.signal(syscall.SIGKILL)
	p.wait(-1)
	f.enginesAreGone()
	f.run(0, "list").prints("interrupted")
}

func TestTimeLostWhileTheManagerWasSuspendedIsReplayed(t *testing.T) {
	firstGo := regexp.MustCompile(`(?s)> position startpos\n.*?> go `)
	for suspensions, code := range map[int]int{1: 0, 4: 4} {
		t.Run(fmt.Sprint(suspensions), func(t *testing.T) {
			t.Parallel()
			f := newFolder(t)
			f.faultyMatch("--delay, 300")
			p := f.start("run", "m.yaml", "--set", "time_control=none", "--set", "move_time=0.7", "--log", "log")
			for attempt := range suspensions {
				// The clock runs only from the go that follows the position.
				f.until("a game's first go", func() bool {
					return f.exists("log") && len(firstGo.FindAllString(f.read("log"), -1)) > attempt
				})
				p.signal(syscall.SIGSTOP)
				time.Sleep(time.Second)
				p.signal(syscall.SIGCONT)
			}
			if p.wait(code).prints("voided and replayed"); code == 0 {
				p.prints("checkmate 2")
				f.run(0, "forfeits").prints("Game 1, voided")
			} else if p.says("keep being lost"); len(f.games()) > 0 {
				t.Error("a voided game was exported")
			}
		})
	}
}

func TestInterrupts(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		signals     []syscall.Signal
		code, games int
	}{
		"one Ctrl-C": {[]syscall.Signal{syscall.SIGINT}, 130, 1},
		"two":        {[]syscall.Signal{syscall.SIGINT, syscall.SIGINT}, 130, 0},
		"SIGTERM":    {[]syscall.Signal{syscall.SIGTERM}, 143, 0},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFolder(t)
			f.faultyMatch("--delay, 100")
			args := []string{"run", "m.yaml", "--json", "--set", "time_control=60", "--log", "log"}
			p := f.start(args...)
			f.untilLogged("> go", 1)
			for _, s := range c.signals {
				if p.signal(s); s == syscall.SIGINT {
					p.untilSaid("letting the running games finish")
				}
			}
			if s := p.wait(c.code).summary(); s.Games != c.games || s.Status != "interrupted" {
				t.Errorf("got %+v", s)
			}
			f.enginesAreGone()
			if s := f.run(0, args...).summary(); s.Run != 1 || s.Terminations["checkmate"] != 2 {
				t.Errorf("resumed: got %+v", s)
			}
		})
	}
}

func TestAFailedWriteStopsTheRunAndItResumes(t *testing.T) {
	t.Parallel()
	for want, script := range map[string]string{
		"games.pgn: no space left": `ln -s /dev/full games.pgn; "$@"; code=$?; rm games.pgn; exit $code`,
		"the database arbiter.db":  `ulimit -f 220; exec "$@"`,
	} {
		f := newFolder(t)
		f.write("trio.yaml", trio)
		f.startProgram("sh", "-c", script, "sh", self(t), "run", "trio.yaml").wait(4).says(want)
		f.run(0, "run", "trio.yaml").prints("Run 1, trio: 18 games, finished")
		f.fileAgreesWithDatabase()
	}
}

func TestEnginesArePinned(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.faultyMatch("")
	f.write("pinned", "#!/bin/sh\ngrep Cpus_allowed_list /proc/self/status >cpus\nexec "+faultyEngine(t)+"\n")
	if f.run(0, "run", "m.yaml", "--affinity", "--set", "time_control=60", "--set", "engines.bad.command=./pinned"); strings.ContainsAny(f.read("cpus"), "-,") {
		t.Errorf("got %s", f.read("cpus"))
	}
	contains(t, f.read("cpus"), "Cpus_allowed_list")
	f.run(2, "run", "m.yaml", "--affinity", "--concurrency", "4000").says("exceeds the", "lower concurrency")
}
