// Package configs turns YAML into a validated tournament, and holds the example configs.
// An error names the file and line, or the override, that caused it.
package configs

import (
	"embed"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"gopkg.in/yaml.v3"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/base/textfile"
	"arbiter/internal/tournament/spec"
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
func Load(path string, overrides ...string) (*spec.Tournament, error) {
	content, err := textfile.ReadAll(path, largestFile)
	if err != nil {
		return nil, fmt.Errorf("%w; name a YAML config, or write one with arbiter init", err)
	}
	return Parse(path, content, overrides...)
}

// Parse reads the text of a config as if it stood in a file at path.
func Parse(path, content string, overrides ...string) (*spec.Tournament, error) {
	workingDir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	base := filepath.Dir(path)
	if !filepath.IsAbs(base) {
		base = filepath.Join(workingDir, base)
	}
	file := &source{base: base, locate: func(line int) string { return fmt.Sprintf("%s:%d", path, line) }}
	root, err := file.parse(content)
	switch {
	case err != nil:
		return nil, err
	case root.null:
		return nil, fail.At(root.origin, "the config is empty; arbiter init writes one to start from")
	case root.kind != yaml.MappingNode:
		return nil, fail.At(root.origin, `a config is made of "key: value" lines; arbiter init writes one to start from`)
	}
	for _, assignment := range overrides {
		if err := override(root, assignment, workingDir); err != nil {
			return nil, err
		}
	}
	var r reader
	tournament := r.tournament(root, text.Clean(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))))
	if r.err != nil {
		return nil, r.err
	}
	return tournament, nil
}
