package scripted_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"arbiter/internal/testkit/scripted"
)

func TestMain(m *testing.M) { scripted.Main(m) }

func TestAnEngineFollowsItsScript(t *testing.T) {
	engine := scripted.New(t, scripted.Script{
		Moves: []string{"e2e4", "e7e5"},
		Rules: []scripted.Rule{scripted.OnNth(2, "go", scripted.Say("bye"), scripted.Exit(3))},
	})
	commands := []string{"uci", "ucinewgame", "position startpos", "go depth 1", "go depth 2"}
	command := exec.Command(engine.Path, engine.Args...)
	command.Stdin = strings.NewReader(strings.Join(commands, "\n"))
	output, err := command.Output()
	if got := command.ProcessState.ExitCode(); got != 3 {
		t.Errorf("got exit code %d (%v), want 3", got, err)
	}
	if want := "id name Scripted\nuciok\nbestmove e2e4 ponder e7e5\nbye\n"; string(output) != want {
		t.Errorf("got output %q, want %q", output, want)
	}
	if got := engine.Received(); !slices.Equal(got, commands) {
		t.Errorf("got journal %q, want %q", got, commands)
	}
}
