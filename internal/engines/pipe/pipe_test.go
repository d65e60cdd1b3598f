package pipe_test

import (
	"bytes"
	"context"
	"errors"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"arbiter/internal/engines/pipe"
	"arbiter/internal/engines/player"
	"arbiter/internal/engines/proc"
	"arbiter/internal/testkit/scripted"
)

func TestMain(m *testing.M) { scripted.Main(m) }

// short is for a deadline that is meant to pass.
const short = 40 * time.Millisecond

func farOff() time.Time { return time.Now().Add(scripted.Patience) }

// start returns an engine that has begun to take the steps.
func start(ctx context.Context, t *testing.T, steps ...scripted.Step) *pipe.Pipe {
	t.Helper()
	steps = append([]scripted.Step{scripted.Say("begun")}, steps...)
	engine := scripted.New(t, scripted.Script{Rules: []scripted.Rule{scripted.On("begin", steps...)}})
	p, err := pipe.Start(ctx, player.Launch{Command: proc.Command{Path: engine.Path, Args: engine.Args}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Kill)
	send(t, p, "begin")
	wantLine(t, p, "begun")
	return p
}

func send(t *testing.T, p *pipe.Pipe, line string) {
	t.Helper()
	if err := p.Write([]byte(line+"\n"), farOff()); err != nil {
		t.Errorf("sending %q: %v", line, err)
	}
}

func wantLine(t *testing.T, p *pipe.Pipe, want string) {
	t.Helper()
	got, err := p.Next(farOff())
	if err != nil || string(got) != want {
		t.Errorf("got %.80q and %v, want %.80q", got, err, want)
	}
}

// readToError gives up, with no error, on a flood that outlasts its deadline by far.
func readToError(p *pipe.Pipe, deadline time.Time) error {
	giveUp := deadline.Add(scripted.Patience)
	for time.Now().Before(giveUp) {
		if _, err := p.Next(deadline); err != nil {
			return err
		}
	}
	return nil
}

func wantLate(t *testing.T, wait func(deadline time.Time) error) {
	t.Helper()
	deadline := time.Now().Add(short)
	err := wait(deadline)
	late := time.Since(deadline)
	if !errors.Is(err, player.ErrLate) || late < 0 || late > scripted.Patience/3 {
		t.Errorf("got %v at %v after the deadline, want %v soon after it", err, late, player.ErrLate)
	}
}

func wantLateRead(t *testing.T, p *pipe.Pipe) {
	t.Helper()
	wantLate(t, func(deadline time.Time) error { return readToError(p, deadline) })
}

// awaitReads returns once so many goroutines wait for output.
func awaitReads(count int) {
	stacks := make([]byte, 1<<20)
	for strings.Count(string(stacks[:runtime.Stack(stacks, true)]), "pipe.(*Pipe).read(") < count {
		time.Sleep(time.Millisecond)
	}
}

// onBothPaths runs a test where a read may block in the system call, and where other reads have taken every
// processor, so that it must go through the poller.
func onBothPaths(t *testing.T, test func(t *testing.T)) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	t.Run("alone", test)
	t.Run("in a crowd", func(t *testing.T) {
		var crowd sync.WaitGroup
		defer crowd.Wait()
		ctx, disperse := context.WithCancel(t.Context())
		defer disperse()
		for range 3 {
			p := start(ctx, t)
			crowd.Go(func() {
				if err := readToError(p, farOff()); !errors.Is(err, player.ErrGone) {
					t.Errorf("a cancelled read got %v, want %v", err, player.ErrGone)
				}
			})
		}
		awaitReads(3)
		test(t)
	})
}

func TestAReadKeepsItsDeadline(t *testing.T) {
	for name, step := range map[string]scripted.Step{
		"silence":           scripted.Hang(),
		"a flood of lines":  scripted.Flood("info depth 1\n"),
		"a line for ever":   scripted.Flood("x"),
		"a steady dribble":  scripted.Trickle(strings.Repeat("x", 1<<18)),
		"only error output": scripted.TrickleStderr(strings.Repeat("x", 1<<18)),
	} {
		t.Run(name, func(t *testing.T) {
			onBothPaths(t, func(t *testing.T) { wantLateRead(t, start(t.Context(), t, step)) })
		})
	}
}

func TestEachReadHasItsOwnDeadline(t *testing.T) {
	onBothPaths(t, func(t *testing.T) {
		p := start(t.Context(), t)
		for range 2 {
			wantLateRead(t, p)
			send(t, p, "isready")
			wantLine(t, p, "readyok")
		}
	})
}

func TestADescendantCannotHoldAReadOpen(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs Linux to leave a descendant")
	}
	onBothPaths(t, func(t *testing.T) {
		p := start(t.Context(), t, scripted.LeaveDescendant(), scripted.Say("left"))
		wantLine(t, p, "left")
		wantLateRead(t, p)
		send(t, p, "quit")
		if err := readToError(p, farOff()); !errors.Is(err, player.ErrGone) {
			t.Errorf("got %v, want %v", err, player.ErrGone)
		}
		if got, want := p.Departure(), "ended with exit status 0"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestCancellingEndsARead(t *testing.T) {
	onBothPaths(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		p := start(ctx, t, scripted.Hang())
		cancel()
		if err := readToError(p, farOff()); !errors.Is(err, player.ErrGone) {
			t.Errorf("got %v, want %v", err, player.ErrGone)
		}
	})
}

func TestAWriteToAnEngineThatDoesNotReadIsBounded(t *testing.T) {
	p := start(t.Context(), t, scripted.Hang())
	moreThanAPipeHolds := bytes.Repeat([]byte("isready\n"), 1<<18)
	wantLate(t, func(deadline time.Time) error { return p.Write(moreThanAPipeHolds, deadline) })
}

func TestAWriteToAnEngineThatHasEndedFails(t *testing.T) {
	p := start(t.Context(), t, scripted.Exit(3))
	if !p.Wait(scripted.Patience) {
		t.Fatal("the engine did not end")
	}
	if err := p.Write([]byte("isready\n"), farOff()); !errors.Is(err, player.ErrGone) {
		t.Errorf("got %v, want %v", err, player.ErrGone)
	}
}

func TestLinesAreJoinedAndLongOnesCut(t *testing.T) {
	long := strings.Repeat("x", pipe.MaxLine)
	p := start(t.Context(), t, scripted.Trickle("one\n\n"), scripted.Say(long+"dropped"), scripted.Say("two"))
	for _, want := range []string{"one", "", long, "two"} {
		wantLine(t, p, want)
	}
}

func TestListeningKeepsAnEngineFromBlocking(t *testing.T) {
	p := start(t.Context(), t, scripted.Flood("info depth 1\n"))
	const moreThanAPipeHolds = 50_000
	lines := 0
	heard := make(chan struct{})
	stop := p.Listen(func() bool {
		for _, ok := p.Line(); ok; _, ok = p.Line() {
			lines++
		}
		if lines >= moreThanAPipeHolds {
			close(heard)
		}
		return lines >= moreThanAPipeHolds
	})
	select {
	case <-heard:
	case <-time.After(scripted.Patience):
		t.Error("the flood was not read")
	}
	stop()
	wantLine(t, p, "info depth 1")
}

func TestReadsGoOnAfterListeningToSilence(t *testing.T) {
	p := start(t.Context(), t)
	stop := p.Listen(func() bool { return false })
	stop()
	wantLateRead(t, p)
	send(t, p, "isready")
	wantLine(t, p, "readyok")
}
