//go:build linux

package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"arbiter/internal/engines/proc"
	"arbiter/internal/testkit"
)

// starvedMatch has an engine share one processor, at the lowest priority, with a busy loop. Arbiter itself runs freely.
// The engine runs a shell command before each move of fool's mate, and moves at once when told to stop.
func starvedMatch(t *testing.T, thinking string) *folder {
	if _, err := os.Stat("/proc/self/schedstat"); err != nil {
		t.Skip("this kernel does not say how long a process waits:", err)
	}
	f := newFolder(t)
	taskset, cpu := testkit.Program(t, "taskset"), fmt.Sprint(proc.Pinnable()[0])
	hog := f.startProgram(taskset, "-c", cpu, "sh", "-c", "while :; do :; done")
	t.Cleanup(func() {
		_ = hog.Process.Kill() // the end of the test's context may have done that
		_ = hog.Wait()
	})
	f.write("engine", `#!/bin/sh
count() { i=0; while [ $i -lt $1 ]; do i=$((i + 1)); done; }
while read -r command rest; do case $command in
	uci) echo uciok;; isready) echo readyok;; quit) exit;;
	position) case $rest in *g4) move=d8h4;; *e5) move=g2g4;; *f3) move=e7e5;; *) move=f2f3;; esac;;
	go) `+thinking+`; echo bestmove $move;;
	stop) echo bestmove $move;;
esac; done`)
	f.write("t.yaml", fmt.Sprintf(`
rounds: 1
concurrency: 1
move_time: 0.05
openings: {book: startpos}
deadlines: {start: 60, ready: 60, stop: 10}
defaults: {command: %s, args: [-c, %s, nice, -n, 19, ./engine]}
engines: [{name: a}, {name: b}]`, taskset, cpu))
	return f
}

func TestAnEngineThatTheMachineKeptWaitingDoesNotLoseOnTime(t *testing.T) {
	// The count takes about 20 ms of processor time, and so over a second here.
	f := starvedMatch(t, "count 10000")
	f.run(4, "run", "t.yaml").says("keep being lost", "voided").prints("voided and replayed")
	if scored := f.query(`SELECT count(*) FROM games WHERE termination = 'time-forfeit'`); scored != "0" {
		t.Errorf("%s losses on time were scored", scored)
	}
}

func TestAnEngineThatIgnoresItsClockLosesOnALoadedMachineToo(t *testing.T) {
	f := starvedMatch(t, "continue")
	f.start("run", "t.yaml").wait(0).prints("time-forfeit 2")
}

func TestAnEngineThatStarvesItselfLosesOnTime(t *testing.T) {
	f := newFolder(t)
	taskset, cpu := testkit.Program(t, "taskset"), fmt.Sprint(proc.Pinnable()[0])
	f.write("engine", `#!/bin/sh
spin() { while :; do :; done; }
while read -r command rest; do case $command in
	uci) echo uciok;; isready) echo readyok;; quit) exit;;
	go) for i in $(seq 15); do spin & done; spin;;
esac; done`)
	f.write("t.yaml", fmt.Sprintf(`
rounds: 1
concurrency: 1
move_time: 0.5
deadlines: {ready: 3, stop: 0.2}
engines: [{name: hangs, command: %s, args: [-c, %s, ./engine]}, {name: other, command: builtin}]`, taskset, cpu))
	if said := f.run(0, "run", "t.yaml").prints("time-forfeit 2").stderr.String(); strings.Contains(said, "hangs overran") {
		t.Errorf("the machine was blamed:\n%s", said)
	}
}
