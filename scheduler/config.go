package scheduler

import (
	"slices"
	"strings"

	"arbiter/internal/tournament/config"
	"arbiter/internal/tournament/identity"
	"arbiter/internal/tournament/spec"
)

// storedConfig is the text from which a run can be resumed. Engines' variables may be secrets, and databases get
// passed around, so it holds only the hashes of their values.
func storedConfig(t spec.Tournament) (string, error) {
	t.Engines = slices.Clone(t.Engines)
	for i := range t.Engines {
		e := &t.Engines[i]
		e.Env = slices.Clone(e.Env)
		for j, variable := range e.Env {
			name, value, _ := strings.Cut(variable, "=")
			e.Env[j] = name + "=" + identity.HashOf(value)
		}
	}
	return config.Marshal(&t)
}
