// Package configs turns YAML into a validated tournament, and holds the example configs.
// An error names the file and line, or the override, that caused it.
package configs

import (
	"embed"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/tournament/config"
)

//go:embed *.yaml
var examples embed.FS

// Example returns the text of an example config, such as "match". Each runs as it is.
func Example(name string) (string, error) {
	if data, err := examples.ReadFile(name + ".yaml"); err == nil {
		return string(data), nil
	}
	files, _ := examples.ReadDir(".") // it is embedded
	var names []string
	for _, file := range files {
		names = append(names, strings.TrimSuffix(file.Name(), ".yaml"))
	}
	return "", fail.Inputf("there is no example %q; %s", name, text.Suggest(name, names))
}

// Load reads a config file. Each override is a dotted KEY=VALUE, with the value in YAML.
func Load(path string, overrides ...string) (*Tournament, error) {
	return config.Load(path, config.Assignments(overrides)...)
}

// Parse reads the text of a config as if it stood in a file at path.
func Parse(path, content string, overrides ...string) (*Tournament, error) {
	return config.Parse(path, content, config.Assignments(overrides)...)
}

// Marshal writes the config that gives the tournament.
func Marshal(t *Tournament) (string, error) { return config.Marshal(t) }
