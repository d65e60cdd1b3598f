package configs

import (
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/rules/clock"
)

// reader turns nodes into typed values. It keeps the first error, so that its callers read as plain lists of keys.
type reader struct{ err error }

// field is a value with the dotted key that leads to it.
type field struct {
	*node
	key string
}

// keys maps each key of a mapping to what reads its value.
type keys map[string]func(field)

func (r *reader) fail(at *node, format string, args ...any) {
	if r.err == nil {
		r.err = fail.At(at.origin, format, args...)
	}
}

func (r *reader) want(f field, what string) {
	got := map[yaml.Kind]string{yaml.MappingNode: "keys with values", yaml.SequenceNode: "a list"}[f.kind]
	if got == "" {
		got = strconv.Quote(text.Clip(f.text, 60))
	}
	r.fail(f.node, "%s must be %s, not %s", f.key, what, got)
}

// entries visits a mapping's keys and values in order.
func (r *reader) entries(f field, visit func(key *node, value field)) {
	if f.kind != yaml.MappingNode && !f.null {
		r.want(f, "keys with values, as in {key: value}")
		return
	}
	for i, key := range f.keys {
		visit(key, field{f.items[i], strings.TrimPrefix(f.key+"."+key.text, ".")})
	}
}

// mapping reads a mapping whose keys must all be known. A null value leaves the default.
func (r *reader) mapping(f field, known keys) {
	r.checkKeys(f, known)
	r.entries(f, func(key *node, value field) {
		if read := known[key.text]; read != nil && !value.null {
			read(value)
		}
	})
}

func (r *reader) checkKeys(f field, known keys) {
	r.entries(f, func(key *node, value field) {
		if _, ok := known[key.text]; !ok {
			r.fail(key, "unknown key %q; %s", text.Clip(value.key, 80), text.Suggest(key.text, slices.Sorted(maps.Keys(known))))
		}
	})
}

// require complains of the first of the keys that the mapping lacks.
func (r *reader) require(f field, example string, names ...string) {
	for _, name := range names {
		if f.get(name) == nil {
			r.fail(f.node, "%s needs %s, as in %s", f.key, name, example)
		}
	}
}

// list reads a sequence, or a single value as a sequence of one.
func (r *reader) list(f field, read func(field) string) []string {
	items := []*node{f.node}
	if f.kind == yaml.SequenceNode {
		items = f.items
	}
	values := make([]string, len(items))
	for i, item := range items {
		values[i] = read(field{item, f.key})
	}
	return values
}

// raw is any single value.
func (r *reader) raw(f field) string {
	if f.kind != yaml.ScalarNode && !f.null || strings.ContainsRune(f.text, 0) {
		r.want(f, "a single value")
	}
	return f.text
}

// line is a value that is safe to send in a UCI command.
func (r *reader) line(f field) string {
	if text.HasControl(r.raw(f)) {
		r.want(f, "one line of text with no control characters")
	}
	return f.text
}

func (r *reader) name(f field) string {
	const longest = 200
	name := strings.TrimSpace(r.line(f))
	if name == "" || len(name) > longest {
		r.want(f, "a name of 1 to 200 characters")
	}
	return name
}

func (r *reader) choice(f field, choices ...string) string {
	value := strings.ToLower(strings.TrimSpace(r.raw(f)))
	if !slices.Contains(choices, value) {
		r.fail(f.node, "unknown %s %q; %s", f.key, text.Clip(f.text, 60), text.Suggest(value, choices))
	}
	return value
}

func (r *reader) boolean(f field) bool {
	switch strings.ToLower(r.raw(f)) {
	case "true", "yes", "on":
		return true
	case "false", "no", "off":
	default:
		r.want(f, "true or false")
	}
	return false
}

// number reads any finite number, also as 1_000 or 1e6.
func (r *reader) number(f field) float64 {
	n, err := strconv.ParseFloat(strings.ReplaceAll(strings.TrimSpace(r.raw(f)), "_", ""), 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		r.want(f, "a number, with a point for decimals")
		return 0
	}
	return n
}

func (r *reader) whole(f field, least, most int64) int64 {
	probe := reader{}
	n := probe.number(f)
	if probe.err != nil || n != math.Trunc(n) || n < float64(least) || n > float64(most) {
		r.want(f, "a whole number from "+strconv.FormatInt(least, 10)+" to "+strconv.FormatInt(most, 10))
		return least
	}
	return int64(n)
}

func (r *reader) integer(f field, least, most int) int {
	return int(r.whole(f, int64(least), int64(most)))
}

func (r *reader) duration(f field, least time.Duration) time.Duration {
	d, err := clock.ParseDuration(r.raw(f))
	if err != nil {
		r.fail(f.node, "%s: %w", f.key, err)
	} else if d < least {
		r.want(f, "at least "+least.String())
	}
	return d
}

// path makes a path absolute. It expands a leading ~.
func (r *reader) path(f field) string {
	path := r.line(f)
	if path == "" {
		r.want(f, "a path")
	}
	if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(path, "~/")) {
		path = home + path[1:]
	}
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(f.base, path)
}

func (r *reader) existing(f field, path string, wantFolder bool) string {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		r.fail(f.node, "%s: cannot find %s: %w; %s", f.key, path, fail.Cause(err), nearbyFile(path))
	case wantFolder && !info.IsDir():
		r.fail(f.node, "%s: %s is not a folder", f.key, path)
	case !wantFolder && info.IsDir():
		r.fail(f.node, "%s: %s is a folder; name a file", f.key, path)
	}
	return path
}

func (r *reader) inputFile(f field) string { return r.existing(f, r.path(f), false) }

func (r *reader) folder(f field) string { return r.existing(f, r.path(f), true) }

func (r *reader) outputFile(f field) string {
	path := r.path(f)
	r.existing(f, filepath.Dir(path), true)
	if _, err := os.Stat(path); err == nil {
		r.existing(f, path, false)
	}
	return path
}

// nearbyFile suggests a file beside one that is missing.
func nearbyFile(path string) string {
	entries, _ := os.ReadDir(filepath.Dir(path)) // no folder, no suggestion
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if near := text.Nearest(filepath.Base(path), names); near != "" && near != filepath.Base(path) {
		return "did you mean " + strconv.Quote(near) + "?"
	}
	return "paths in a config are relative to that file, and those on the command line to the working directory"
}
