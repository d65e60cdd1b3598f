package arena_test

import (
	"context"
	"errors"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"arbiter/arena"
	"arbiter/internal/rules/game"
	"arbiter/internal/testkit/scripted"
	"arbiter/internal/tournament/spec"
)

// wantCancelled plays a game whose search never ends. Its deadline is far off, so only a cancellation returns in time.
func wantCancelled(ctx context.Context, m *match) {
	m.t.Helper()
	began := time.Now()
	record, err := m.slot.Play(ctx, firstGame())
	if record != nil || !errors.Is(err, context.Canceled) {
		m.t.Errorf("got %+v and %v, want no record and a cancellation", record, err)
	}
	if took := time.Since(began); took > long/2 {
		m.t.Errorf("the game took %v to end", took)
	}
}

func cancelOn(m *match, trigger string) context.Context {
	ctx, cancel := context.WithCancel(m.t.Context())
	m.t.Cleanup(cancel)
	m.onLine(func(line string) {
		if strings.HasPrefix(line, trigger) {
			cancel()
		}
	})
	return ctx
}

func TestCancellingEndsASearch(t *testing.T) {
	// A later game has engines that another context started.
	for _, earlierGames := range []int{0, 1} {
		stuck := scripted.OnNth(2*earlierGames+1, "go", scripted.Say("info string stuck"), scripted.Hang())
		m := newMatch(t, ponderer(), fool(stuck))
		m.settings(game.White).Ponder = true
		ctx := cancelOn(m, "black < info string stuck")
		m.open()
		for range earlierGames {
			m.playToMate()
		}
		wantCancelled(ctx, m)
		if earlierGames > 0 {
			m.playToMate()
		}
		wantLines(t, m.warnings)
	}
}

func TestTheEndOfTheArenasContextIsNoCrash(t *testing.T) {
	m := newMatch(t, fool(scripted.On("go", scripted.Say("info string stuck"), scripted.Hang())), fool())
	m.openWith(cancelOn(m, "white < info string stuck"))
	wantCancelled(t.Context(), m)
}

func TestEnginesOutliveTheContextOfAnEarlierGame(t *testing.T) {
	m := newMatch(t, fool(), fool())
	m.open()
	ctx, cancel := context.WithCancel(t.Context())
	_, err := m.slot.Play(ctx, firstGame())
	cancel()
	if err != nil {
		t.Fatal(err)
	}
	m.playToMate()
	wantLines(t, m.white.Received("uci"), "uci")
}

func TestAGameNeedsEnginesOfTheTournament(t *testing.T) {
	m := newMatch(t, fool(), fool())
	m.open()
	_, err := m.slot.Play(t.Context(), arena.Fixture{Seat: arena.Seat{Players: [2]int{0, 2}}})
	wantError(t, err, "there is no engine 2")
	_, err = m.slot.Evaluate(t.Context(), -1, arena.Opening{})
	wantError(t, err, "there is no engine -1")
}

// ourGoroutines are the stacks of those that this module's code runs or started, apart from tests.
func ourGoroutines() (stacks []string) {
	dump := make([]byte, 1<<20)
	dump = dump[:runtime.Stack(dump, true)]
	for stack := range strings.SplitSeq(string(dump), "\n\n") {
		ours := strings.Contains(stack, "\narbiter/") || strings.Contains(stack, "created by arbiter/")
		if ours && !strings.Contains(stack, "\ntesting.") {
			stacks = append(stacks, stack)
		}
	}
	return stacks
}

// wantNoGoroutines gives those that have been waited for the moment that they need to return.
func wantNoGoroutines(t *testing.T) {
	t.Helper()
	deadline := time.Now().Add(long)
	for len(ourGoroutines()) > 0 {
		if time.Now().After(deadline) {
			t.Fatalf("goroutines are left:\n%s", strings.Join(ourGoroutines(), "\n\n"))
		}
		time.Sleep(time.Millisecond)
	}
}

func TestCloseLeavesNoGoroutine(t *testing.T) {
	for games := range 2 {
		m := ponderMatch(t, ponderer(), fool())
		m.open()
		for range games {
			m.playToMate()
		}
		if len(ourGoroutines()) == 0 {
			t.Fatal("the goroutines of an open arena were not found")
		}
		m.close()
		wantNoGoroutines(t)
		wantLines(t, m.white.Received("quit"), "quit")
	}
}

func TestAFailedOpenLeavesNoGoroutine(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing")
	for want, spoil := range map[string]func(*spec.Engine){
		"cannot start":  func(e *spec.Engine) { e.Command = missing },
		"has no option": func(e *spec.Engine) { e.Options = []spec.Option{{Name: "Hush", Value: "1"}} },
		"cannot ponder": func(e *spec.Engine) { e.Ponder = true },
		"the book of":   func(e *spec.Engine) { e.Book = missing },
		"before uciok":  func(e *spec.Engine) { e.Init = []string{"quit"} },
	} {
		m := newMatch(t, fool(), fool())
		spoil(m.settings(game.Black))
		wantError(t, m.refusal(), want)
		wantNoGoroutines(t)
	}
}

// useBuiltin would run these tests again, and get no uciok, if it started the host program.
func useBuiltin(m *match, limits spec.Limits) {
	m.tournament.Engines = []spec.Engine{
		{Name: "white", Command: spec.Builtin, Limits: limits},
		{Name: "black", Command: spec.Builtin, Limits: limits},
	}
}

func TestTheBundledEnginePlaysInsideAnotherProgram(t *testing.T) {
	m := newMatch(t, fool(), fool())
	useBuiltin(m, spec.Limits{Depth: 2})
	m.tournament.Adjudication.MaxMoves = 4
	record := m.play()
	wantEnd(t, record, game.Draw, game.MaxMoves)
	if move := record.Moves[0]; move.Depth != 2 || move.Nodes == 0 {
		t.Errorf("got %+v, want depth 2 and some nodes", move)
	}
	wantText(t, strings.Join(ourGoroutines(), "\n"), "arbiter/builtin-engine.Run")
	m.close()
	wantNoGoroutines(t)
}

func TestCancellingEndsTheBundledEnginesSearch(t *testing.T) {
	m := newMatch(t, fool(), fool())
	useBuiltin(m, spec.Limits{MoveTime: time.Hour})
	ctx := cancelOn(m, "white < info depth")
	m.open()
	wantCancelled(ctx, m)
	m.close()
	wantNoGoroutines(t)
}
