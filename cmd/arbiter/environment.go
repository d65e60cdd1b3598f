package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/tournament/identity"
	"arbiter/internal/tournament/spec"
)

// environmentPath names a private file beside the database. It has the values of engines' variables, one JSON string
// to a line, since the database holds only their hashes.
func environmentPath(database string) string { return database + "-env" }

// keptValues are by hash. Whatever cannot be read is missed where it is needed.
func keptValues(database string) map[string]string {
	values := map[string]string{}
	content, _ := os.ReadFile(environmentPath(database))
	for line := range strings.Lines(string(content)) {
		var value string
		if json.Unmarshal([]byte(line), &value) == nil {
			values[identity.HashOf(value)] = value
		}
	}
	return values
}

// keepEnvironment adds the values that the file lacks.
func keepEnvironment(database string, t *spec.Tournament) error {
	kept := keptValues(database)
	var lines []byte
	for _, e := range t.Engines {
		for _, variable := range e.Env {
			_, value, _ := strings.Cut(variable, "=")
			hash := identity.HashOf(value)
			if _, known := kept[hash]; !known {
				kept[hash] = value
				quoted, _ := json.Marshal(value) // any string can be written
				lines = fmt.Appendf(lines, "\n%s\n", quoted)
			}
		}
	}
	if len(lines) == 0 {
		return nil
	}
	file, err := os.OpenFile(environmentPath(database), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = file.Write(lines)
	return err
}

// restoreEnvironment replaces the hashes in a stored config by the values: from the file, or else from our own variables.
func restoreEnvironment(database string, t *spec.Tournament) error {
	kept := keptValues(database)
	for _, e := range t.Engines {
		for i, variable := range e.Env {
			name, hash, _ := strings.Cut(variable, "=")
			value, known := kept[hash]
			if ours := os.Getenv(name); identity.HashOf(ours) == hash {
				value, known = ours, true
			}
			if known {
				e.Env[i] = name + "=" + value
			} else if identity.IsHash(hash) {
				return fail.Inputf("engine %q needs the value that its variable %s had, and %s does not hold it; "+
					"export %[2]s with that value, or run the original command", e.Name, name, environmentPath(database))
			}
		}
	}
	return nil
}
