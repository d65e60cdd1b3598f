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
	"arbiter/internal/tournament/spec"
)

const largestEngineList = 16 << 20

// configuration is an entry of engines.json. Its switches and numbers may be written as text.
type configuration struct {
	Name               string
	Command            string
	WorkingDirectory   string
	StderrFile         string
	Protocol           string
	Restart            string
	InitStrings        any // a list, or one
	WhitePOV           any
	Ponder             any
	ValidateClaims     any
	Debug              any
	TimeoutScaleFactor any
	Options            []struct {
		Name, Type string
		Value      any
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
	// An entry replaces all that came before it, but for the limits and the book.
	d.Engine = spec.Engine{Limits: d.Limits, Book: d.Book, BookMoves: d.BookMoves}
	p.Keyed(p.engineKeys(d))(dropin.Flag{Name: "-engine", Values: all[at].words()})
}

func isOn(value any) bool {
	return value != nil && !slices.Contains([]string{"", "0", "false"}, strings.ToLower(fmt.Sprint(value)))
}

func (c configuration) words() []string {
	words := []string{
		"name=" + c.Name,
		"cmd=" + c.Command,
		"dir=" + c.WorkingDirectory,
		"stderr=" + c.StderrFile,
		"restart=" + cmp.Or(c.Restart, "auto"),
		fmt.Sprint("whitepov=", isOn(c.WhitePOV)),
		fmt.Sprint("ponder=", isOn(c.Ponder)),
		fmt.Sprint("trust=", c.ValidateClaims != nil && !isOn(c.ValidateClaims)),
		fmt.Sprint("debug=", isOn(c.Debug)),
		"tscale=1",
	}
	if isOn(c.TimeoutScaleFactor) {
		words = append(words, fmt.Sprint("tscale=", c.TimeoutScaleFactor))
	}
	if c.Protocol != "" {
		words = append(words, "proto="+c.Protocol)
	}
	lines, isList := c.InitStrings.([]any)
	if !isList && c.InitStrings != nil {
		lines = []any{c.InitStrings}
	}
	for _, line := range lines {
		words = append(words, fmt.Sprint("initstr=", line))
	}
	for _, option := range c.Options {
		value := option.Value
		if option.Type == "check" {
			value = isOn(value)
		}
		if option.Value != nil && option.Type != "button" {
			words = append(words, fmt.Sprintf("option.%s=%v", option.Name, value))
		}
	}
	return words
}
