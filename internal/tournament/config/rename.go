package config

import (
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
)

// CheckName refuses a name for a run or an engine that a config could not give.
func CheckName(name string) error {
	if name == "" || len(name) > longestName || name != strings.TrimSpace(text.Clean(name)) {
		return fail.Inputf("%q cannot be a name; give one of 1 to %d characters, "+
			"with no control characters, and no space at either end", text.Clip(name, longestName), longestName)
	}
	return nil
}

// Renamed gives other names to the run and the engines of a config that Marshal wrote; engines has the new by the old.
// It edits the text, since a config can be read only while its files are there.
func Renamed(config, name string, engines map[string]string) string {
	spellings := map[string]string{}
	for old, now := range engines {
		spellings[nameScalar(old).Value] = nameScalar(now).Value
	}
	var out strings.Builder
	var section string
	for line := range strings.Lines(config) {
		key, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), ": ")
		if !strings.HasPrefix(line, " ") {
			section = key
		}
		namesEngine := section == "engines:" && key == "  - name" || section == "scale_clocks:" && key == "  engine"
		if key == "name" {
			line = key + ": " + nameScalar(name).Value + "\n"
		} else if namesEngine && spellings[value] != "" {
			line = key + ": " + spellings[value] + "\n"
		}
		out.WriteString(line)
	}
	return out.String()
}
