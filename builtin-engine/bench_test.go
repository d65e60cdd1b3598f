package engine_test

import (
	"strings"
	"testing"

	engine "arbiter/builtin-engine"
	"arbiter/internal/testkit"
)

// benchNodes holds the bench's node count for each version. Add a line for a new version, and never change one.
var benchNodes = map[string]string{
	"2": "891611",
}

// A run knows the bundled engine by its version, so a change of play under one version would mix two engines' games.
func TestTheVersionChangesWithTheBench(t *testing.T) {
	if testkit.Race {
		t.Skip("the bench has one thread, so the race detector would only slow it")
	}
	got := strings.Fields(talk(t, "bench")[0])[0]
	if want := benchNodes[engine.Version]; got != want {
		t.Errorf("got %s nodes, want %q for version %s; a change of play needs a new Version", got, want, engine.Version)
	}
}
