package config

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"arbiter/internal/base/fail"
)

// An Override sets one key, over the file and over earlier overrides. Its paths are relative to the working directory.
// It is a Setting or an Assignment.
type Override interface {
	resolve(workingDir string, read *size) (change, error)
	// keyParts has at least one, which is empty if the key cannot be read.
	keyParts() []string
}

// change is an override that is ready to go into the tree.
type change struct {
	place
	key   []string
	value *node
}

// Setting is the value of a flag. It is taken as it is: no YAML is read, and no variable is expanded.
type Setting struct {
	Flag  string   // what an error cites, such as "--tc"; empty for a command's own default
	Key   []string // from the top, with an engine by its name
	Value any      // a string, bool, int, float64 or []string
}

func (s Setting) resolve(workingDir string, _ *size) (change, error) {
	at := place{origin: s.Flag, base: workingDir, commandLine: true}
	c := change{place: at, key: s.Key}
	switch value := s.Value.(type) {
	case string:
		c.value = at.scalar(asUTF8(value))
	case bool, int, float64:
		c.value = at.scalar(fmt.Sprint(value))
	case []string:
		c.value = at.sequence()
		for _, item := range value {
			c.value.items = append(c.value.items, at.scalar(asUTF8(item)))
		}
	default:
		return change{}, fmt.Errorf("%s cannot be set to a %T", strings.Join(s.Key, "."), value)
	}
	return c, nil
}

func (s Setting) keyParts() []string { return s.Key }

// asUTF8 takes each stray byte for Latin-1. Settings are stored as JSON, which could not hold it.
func asUTF8(s string) string {
	var valid strings.Builder
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		if size == 1 {
			r = rune(s[0])
		}
		valid.WriteRune(r)
		s = s[size:]
	}
	return valid.String()
}

// Assignment is what --set takes: a dotted KEY=VALUE, with the value in YAML.
type Assignment string

// Assignments makes an Assignment of each text.
func Assignments(texts []string) []Override {
	var overrides []Override
	for _, assignment := range texts {
		overrides = append(overrides, Assignment(assignment))
	}
	return overrides
}

func (a Assignment) resolve(workingDir string, read *size) (change, error) {
	at := place{origin: "--set " + string(a), base: workingDir, commandLine: true}
	key, valueText, ok := a.split()
	if !ok || slices.Contains(key, "") || len(key) > deepest {
		return change{}, fail.At(at.origin,
			`write KEY=VALUE with a dotted key, as in engines.dev.options.Hash=64 or engines."v1.2".depth=8`)
	}
	flag := source{place: at, size: read}
	value, err := flag.parse(valueText)
	return change{place: at, key: key, value: value}, err
}

func (a Assignment) keyParts() []string {
	if key, _, ok := a.split(); ok {
		return key
	}
	return []string{""}
}

// split cuts at dots and at the first equals sign, except inside quotes.
func (a Assignment) split() (key []string, value string, ok bool) {
	var part strings.Builder
	var quote rune
	for i, r := range a {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote != 0:
			part.WriteRune(r)
		case (r == '"' || r == '\'') && part.Len() == 0:
			quote = r
		case r == '.':
			key = append(key, strings.TrimSpace(part.String()))
			part.Reset()
		case r == '=':
			key = append(key, strings.TrimSpace(part.String()))
			return key, string(a[i+1:]), true
		default:
			part.WriteRune(r)
		}
	}
	return nil, "", false
}
