package arena_test

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"arbiter/arena"
	"arbiter/internal/rules/clock"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
	"arbiter/internal/testkit/scripted"
	"arbiter/internal/tournament/spec"
)

func TestMain(m *testing.M) { scripted.Main(m) }

const (
	// short is for a deadline that is meant to pass, and for a delay that is meant to show.
	short = 40 * time.Millisecond
	long  = scripted.Patience

	ponderOption = "Ponder type check default true"
)

func foolsMate() []string { return []string{"f2f3", "e7e5", "g2g4", "d8h4"} }

// fool plays its part in the shortest game, apart from the rules.
func fool(rules ...scripted.Rule) scripted.Script {
	return scripted.Script{Moves: foolsMate(), Rules: rules}
}

// match is two scripted engines, named "white" and "black". Change its tournament before the first game.
type match struct {
	t            *testing.T
	white, black *scripted.Engine
	tournament   *spec.Tournament
	options      arena.Options

	arena *arena.Arena
	slot  *arena.Slot

	mutex    sync.Mutex
	warnings []string
}

func newMatch(t *testing.T, white, black scripted.Script) *match {
	m := &match{t: t, white: scripted.New(t, white), black: scripted.New(t, black)}
	m.tournament = &spec.Tournament{
		Variant:   variant.Standard,
		Engines:   []spec.Engine{m.white.Spec("white"), m.black.Spec("black")},
		Deadlines: spec.Deadlines{Start: long, Ready: long, Move: long, Stop: long, Quit: long},
	}
	m.options.Warn = func(message string) {
		m.mutex.Lock()
		defer m.mutex.Unlock()
		m.warnings = append(m.warnings, message)
	}
	return m
}

func (m *match) settings(color game.Color) *spec.Engine { return &m.tournament.Engines[color] }

// setClock gives a side a time control, and a margin so wide that it never loses on time.
func (m *match) setClock(color game.Color, periods ...clock.Period) {
	m.settings(color).Limits = spec.Limits{Clock: periods, Margin: long}
}

// onLine calls back with each line of traffic, as in "white < readyok".
func (m *match) onLine(see func(line string)) {
	m.options.Log = func([]byte) {}
	m.options.LogLine = func(engine string, _ int64, mark, line string) string {
		m.mutex.Lock()
		defer m.mutex.Unlock()
		see(engine + " " + mark + " " + line)
		return ""
	}
}

// hurryAfter shortens the deadline for readyok from a line on, so that no earlier answer has to be quick.
func (m *match) hurryAfter(prefix string) {
	m.onLine(func(line string) {
		if strings.HasPrefix(line, prefix) {
			m.tournament.Deadlines.Ready = short
		}
	})
}

func (m *match) open() { m.openWith(context.Background()) }

func (m *match) openWith(ctx context.Context) {
	m.t.Helper()
	if m.arena != nil {
		return
	}
	var err error
	m.arena, err = arena.Open(ctx, m.tournament, m.options)
	if err != nil {
		m.t.Fatal(err)
	}
	m.slot = m.arena.NewSlot(nil)
	m.t.Cleanup(m.close)
}

// refusal is the error of an Open that must fail.
func (m *match) refusal() error {
	m.t.Helper()
	opened, err := arena.Open(m.t.Context(), m.tournament, m.options)
	if err == nil {
		opened.Close()
		m.t.Fatal("the arena opened, want an error")
	}
	return err
}

func (m *match) close() {
	if m.arena != nil {
		m.slot.Close()
		m.arena.Close()
		m.arena = nil
	}
}

func firstGame() arena.Fixture {
	return arena.Fixture{Seat: arena.Seat{Number: 1, Players: [2]int{0, 1}}}
}

func (m *match) play() *arena.Record {
	m.t.Helper()
	return m.playFixture(firstGame())
}

func (m *match) playFixture(fixture arena.Fixture) *arena.Record {
	m.t.Helper()
	m.open()
	record, err := m.slot.Play(m.t.Context(), fixture)
	if err != nil {
		m.t.Fatal(err)
	}
	return record
}

// playToMate wants a game without a fault.
func (m *match) playToMate() *arena.Record {
	m.t.Helper()
	record := m.play()
	wantEnd(m.t, record, game.BlackWins, game.Checkmate)
	return record
}

func wantEnd(t *testing.T, record *arena.Record, result game.Result, reason game.Reason) {
	t.Helper()
	if record.Result != result || record.Reason != reason {
		t.Fatalf("got %s by %s, want %s by %s; fault: %+v", record.Result, record.Reason, result, reason, record.Fault)
	}
}

func wantLines(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got:\n  %s\nwant:\n  %s", strings.Join(got, "\n  "), strings.Join(want, "\n  "))
	}
}

func wantText(t *testing.T, got, part string) {
	t.Helper()
	if !strings.Contains(got, part) {
		t.Errorf("got %q, want it to hold %q", got, part)
	}
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got the error %v, want one with %q", err, part)
	}
}

// onMove is a spectator.
type onMove func(record *arena.Record)

func (see onMove) Moved(record *arena.Record, _ [2]time.Duration) { see(record) }

func (onMove) Ended(*arena.Record) {}
