// Package scripted is a UCI or xboard engine for tests. It is the test binary itself, run as a real process. It
// behaves well except where its script says otherwise, and keeps a journal of what it hears and says.
//
//	func TestMain(m *testing.M) { scripted.Main(m) }
//
//	engine := scripted.New(t, scripted.Script{
//		Rules: []scripted.Rule{scripted.OnNth(2, "go", scripted.Exit(3))},
//	})
//	tournament.Engines[0] = engine.Spec("crasher")
package scripted

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"arbiter/internal/tournament/spec"
)

// The first arguments that make the test binary something else.
const (
	asEngine     = "scripted-engine"
	asDescendant = "scripted-descendant"
)

// Patience bounds a wait for something that must happen. It is long, since only a failing test waits it out.
const Patience = 30 * time.Second

// Main is the whole of a TestMain. It runs the tests, unless this process was started as an engine.
func Main(m *testing.M) {
	Serve()
	os.Exit(m.Run())
}

// Serve is for a TestMain that does more. It returns only if this process was not started as an engine.
func Serve() {
	switch {
	case len(os.Args) == 3 && os.Args[1] == asEngine:
		serve(os.Args[2])
	case len(os.Args) == 2 && os.Args[1] == asDescendant:
		holdOutput()
	default:
		return
	}
	syscall.Exit(0) // under the race detector, os.Exit(0) sleeps for a second
}

// Engine is a command that follows a script. All of its processes share one journal.
type Engine struct {
	Path string
	Args []string

	t        testing.TB
	journal  string
	protocol string
}

// orders are what a process is started with.
type orders struct {
	Script
	Journal string
}

// New makes an engine. It starts no process.
func New(t testing.TB, script Script) *Engine {
	t.Helper()
	path, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	journal := filepath.Join(dir, "journal")
	encoded, err := json.Marshal(orders{script, journal})
	if err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(dir, "script.json") // a script can be longer than a command line may be
	if err := os.WriteFile(file, encoded, 0o644); err != nil {
		t.Fatal(err)
	}
	engine := &Engine{Path: path, Args: []string{asEngine, file}, t: t, journal: journal}
	if script.Xboard {
		engine.protocol = spec.Xboard
	}
	return engine
}

// Spec enters the engine in a tournament, at depth 1.
func (e *Engine) Spec(name string) spec.Engine {
	return spec.Engine{Name: name, Command: e.Path, Protocol: e.protocol, Args: e.Args, Limits: spec.Limits{Depth: 1}}
}

// Dialogue is the journal so far: "> " and a command as it arrived, or "< " and a line before it was said.
func (e *Engine) Dialogue() []string {
	e.t.Helper()
	data, err := os.ReadFile(e.journal)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		e.t.Fatal(err)
	}
	lines := strings.Split(string(data), "\n")
	return lines[:len(lines)-1]
}

// Received lists the commands so far that start with one of the prefixes, or all of them if none is given.
func (e *Engine) Received(prefixes ...string) []string {
	e.t.Helper()
	var commands []string
	for _, line := range e.Dialogue() {
		command, received := strings.CutPrefix(line, "> ")
		matches := func(prefix string) bool { return startsWith(command, prefix) }
		if received && (len(prefixes) == 0 || slices.ContainsFunc(prefixes, matches)) {
			commands = append(commands, command)
		}
	}
	return commands
}

// Await waits until so many commands with the prefix have arrived. Only the test's own goroutine may call it.
func (e *Engine) Await(count int, prefix string) {
	e.t.Helper()
	deadline := time.Now().Add(Patience)
	for len(e.Received(prefix)) < count {
		if time.Now().After(deadline) {
			e.t.Fatalf("the engine did not get %q %d times, but only %q", prefix, count, e.Received())
		}
		time.Sleep(2 * time.Millisecond)
	}
}

// startsWith compares whole words, so that "uci" is no prefix of "ucinewgame".
func startsWith(command, prefix string) bool { return strings.HasPrefix(command+" ", prefix+" ") }
