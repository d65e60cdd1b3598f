// Package environment keeps the values of engines' variables out of the database. They may be secrets, and databases
// get passed around, so a stored config has only their hashes.
package environment

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/tournament/config"
	"arbiter/internal/tournament/identity"
	"arbiter/internal/tournament/spec"
)

// pathOf names a private file beside the database. It has the values of engines' variables, one JSON string
// to a line.
func pathOf(database string) string { return database + "-env" }

// keptValues are by hash. Whatever cannot be read is missed where it is needed.
func keptValues(database string) map[string]string {
	values := map[string]string{}
	content, _ := os.ReadFile(pathOf(database))
	for line := range strings.Lines(string(content)) {
		var value string
		if json.Unmarshal([]byte(line), &value) == nil {
			values[identity.HashOf(value)] = value
		}
	}
	return values
}

// Keep adds the values that the file lacks.
func Keep(database string, t *spec.Tournament) error {
	var values []string
	for _, e := range t.Engines {
		for _, variable := range e.Env {
			_, value, _ := strings.Cut(variable, "=")
			values = append(values, value)
		}
	}
	return keepValues(database, values)
}

// Carry brings the values that a stored config needs from beside one database to another, as far as they can be read.
func Carry(from, to, storedConfig string) error {
	var values []string
	for hash, value := range keptValues(from) {
		if strings.Contains(storedConfig, hash) {
			values = append(values, value)
		}
	}
	return keepValues(to, values)
}

func keepValues(database string, values []string) error {
	kept := keptValues(database)
	var lines []byte
	for _, value := range values {
		hash := identity.HashOf(value)
		if _, known := kept[hash]; !known {
			kept[hash] = value
			quoted, _ := json.Marshal(value) // any string can be written
			lines = fmt.Appendf(lines, "\n%s\n", quoted)
		}
	}
	if len(lines) == 0 {
		return nil
	}
	file, err := os.OpenFile(pathOf(database), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = file.Write(lines)
	return err
}

// Restore replaces the hashes in a stored config by the values: from the file, or else from our own variables.
func Restore(database string, t *spec.Tournament) error {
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
					"export %[2]s with that value, or run the original command", e.Name, name, pathOf(database))
			}
		}
	}
	return nil
}

// Marshal writes the config from which a tournament can be played again, with hashes for its variables' values.
func Marshal(t spec.Tournament) (string, error) {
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
