package cutechess

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"arbiter/internal/base/textfile"
	"arbiter/internal/compat/dropin"
)

const largestEngineList = 16 << 20

// configuration is an entry of engines.json.
type configuration struct {
	Name               string
	Command            string
	WorkingDirectory   string
	StderrFile         string
	Protocol           string
	Restart            string
	InitStrings        []string
	WhitePOV           bool
	Ponder             bool
	TimeoutScaleFactor float64
	Options            []struct {
		Name  string
		Value any
	}
}

// engineListPath is engines.json in the working directory, or else where Cute Chess keeps it.
func engineListPath() string {
	const name = "engines.json"
	folder, err := os.UserConfigDir()
	if err != nil || exists(name) {
		return name
	}
	if kept := filepath.Join(folder, "cutechess", name); exists(kept) {
		return kept
	}
	return name
}

func configurations() (all []configuration, err error) {
	path := engineListPath()
	content, err := textfile.ReadAll(path, largestEngineList)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(strings.NewReader(content))
	decoder.UseNumber()
	if err := decoder.Decode(&all); err != nil {
		return nil, fmt.Errorf("%s must be a JSON list of engines: %w", path, err)
	}
	return all, nil
}

// configured applies an entry of engines.json as the keys that it stands for.
func (p *parser) configured(d *draft, key, name string) {
	all, err := configurations()
	if err != nil {
		p.Fail("%s=%s: %w", key, name, err)
		return
	}
	at := slices.IndexFunc(all, func(c configuration) bool { return c.Name == name })
	if at < 0 {
		p.Fail("%s=%s: engines.json has no such engine; -engines lists them", key, name)
		return
	}
	p.Keyed(p.engineKeys(d))(dropin.Flag{Name: "engines.json:", Values: all[at].words()})
}

func (c configuration) words() []string {
	words := []string{
		"name=" + c.Name,
		"cmd=" + c.Command,
		"dir=" + c.WorkingDirectory,
		"stderr=" + c.StderrFile,
		"proto=" + c.Protocol,
		"restart=" + cmp.Or(c.Restart, "auto"),
		fmt.Sprint("whitepov=", c.WhitePOV),
		fmt.Sprint("ponder=", c.Ponder),
		fmt.Sprint("tscale=", cmp.Or(c.TimeoutScaleFactor, 1)),
	}
	for _, line := range c.InitStrings {
		words = append(words, "initstr="+line)
	}
	for _, option := range c.Options {
		if option.Value != nil {
			words = append(words, fmt.Sprintf("option.%s=%v", option.Name, option.Value))
		}
	}
	return words
}
