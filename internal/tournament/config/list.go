package config

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/base/textfile"
	"arbiter/internal/tournament/spec"
)

const listAdvice = "arbiter init list writes one to start from"

// LoadList reads the file of a rating list.
func LoadList(path string) (*spec.List, error) {
	content, err := textfile.ReadAll(path, largestFile)
	if err != nil {
		return nil, fmt.Errorf("%w; name a YAML list file, or write one with arbiter init list", err)
	}
	return ParseList(path, content)
}

// ParseList reads the text of a list as if it stood in a file at path.
func ParseList(path, content string) (*spec.List, error) {
	r := newReader()
	file := source{place: place{base: filepath.Dir(path)}, path: path, size: &r.size}
	root, err := file.parse(content)
	switch {
	case err != nil:
		return nil, err
	case root.null:
		return nil, fail.At(root.origin, "the list file is empty; %s", listAdvice)
	case root.kind != yaml.MappingNode:
		return nil, fail.At(root.origin, `a list file is made of "key: value" lines; %s`, listAdvice)
	case root.get("engines") != nil:
		return nil, fail.At(root.get("engines").origin, "this is a tournament's config, not a list; %s", listAdvice)
	}
	list := &spec.List{
		Path:    path,
		Name:    text.Clean(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))),
		AllRuns: root.get("runs") == nil && root.get("pgn") == nil,
	}
	r.mapping(field{node: root}, keys{
		"name":            func(f field) { list.Name = r.name(f) },
		"runs":            func(f field) { list.Runs = r.mentions(f) },
		"pgn":             func(f field) { list.PGN = r.pgnFiles(f) },
		"anchors":         func(f field) { list.Anchors = r.anchors(f) },
		"aliases":         func(f field) { list.Aliases = r.aliases(f) },
		"exclude":         func(f field) { list.Exclude = r.mentions(f) },
		"min_games":       func(f field) { list.MinGames = r.integer(f, 0, math.MaxInt32) },
		"white_advantage": func(f field) { list.WhiteAdvantage = r.boolean(f) },
		"merge_builds": func(f field) {
			if isBoolean(f) {
				list.MergeAllBuilds = r.boolean(f)
			} else {
				list.MergeBuilds = r.mentions(f)
			}
		},
	})
	if r.err != nil {
		return nil, r.err
	}
	return list, nil
}

func (r *reader) mention(f field) spec.Mention {
	return spec.Mention{Name: r.name(f), Origin: f.origin}
}

func (r *reader) mentions(f field) (mentions []spec.Mention) {
	r.list(f, func(item field) string {
		mentions = append(mentions, r.mention(item))
		return ""
	})
	return mentions
}

func (r *reader) pgnFiles(f field) (paths []string) {
	r.checkShort(f, 0)
	r.list(f, func(item field) string {
		paths = append(paths, r.matchingFiles(item)...)
		return ""
	})
	return paths
}

// matchingFiles takes a path for a pattern only if no file has that very name.
func (r *reader) matchingFiles(f field) []string {
	written := r.writtenPath(f)
	path := r.path(f)
	if _, err := os.Stat(path); err == nil || !strings.ContainsAny(written, "*?[") {
		r.checkFile(f, path)
		return []string{path}
	}
	if strings.Contains(written, "**") {
		r.fail(f.node, "%s: ** does not search folders; write a pattern for each depth, as in */*.pgn", f.key)
		return nil
	}
	pattern := written
	if !filepath.IsAbs(written) {
		literal := strings.NewReplacer("*", "[*]", "?", "[?]", "[", "[[]")
		pattern = filepath.Join(literal.Replace(f.base), written)
	}
	matches, err := filepath.Glob(pattern)
	matches = slices.DeleteFunc(matches, func(match string) bool {
		info, err := os.Stat(match)
		return err == nil && info.IsDir()
	})
	if err != nil {
		r.want(f, `a path, or a pattern such as "games/*.pgn"`)
	} else if len(matches) == 0 {
		r.fail(f.node, "%s: no file matches %s; paths are relative to the list file", f.key, path)
	}
	return matches
}

// pairs visits the entries of a mapping, or of each mapping in a list.
func (r *reader) pairs(f field, example string, visit func(key, value field)) {
	r.list(f, func(item field) string {
		if item.kind != yaml.MappingNode {
			r.want(item, "names with values, as in "+example)
		}
		r.entries(item, func(key *node, value field) { visit(field{key, "a key of " + f.key}, value) })
		return ""
	})
}

func (r *reader) anchors(f field) (anchors []spec.Anchor) {
	r.pairs(f, "{Stockfish 17: 3600}", func(key, value field) {
		anchor := spec.Anchor{Mention: r.mention(key), Elo: r.number(value)}
		if math.Abs(anchor.Elo) > spec.MostAnchorElo {
			r.want(value, fmt.Sprintf("a rating between %d and %d", -spec.MostAnchorElo, spec.MostAnchorElo))
		}
		anchors = append(anchors, anchor)
	})
	return anchors
}

// aliases reads both OLD: NEW and NEW: [OLD, ...].
func (r *reader) aliases(f field) (aliases []spec.Alias) {
	byOld := map[string]spec.Alias{}
	add := func(oldName, newName field) {
		alias := spec.Alias{Mention: r.mention(oldName), New: r.name(newName)}
		earlier, given := byOld[alias.Name]
		switch {
		case alias.Name == alias.New: // as where a name stands among its own spellings
		case !given:
			byOld[alias.Name] = alias
			aliases = append(aliases, alias)
		case earlier.New != alias.New:
			r.fail(oldName.node, "aliases: %q is already rated as %q, at %s; keep one of the two",
				alias.Name, earlier.New, earlier.Origin)
		}
	}
	r.pairs(f, "{OLD: NEW} or {NEW: [OLD, OLDER]}", func(key, value field) {
		if value.kind != yaml.SequenceNode {
			add(key, value)
			return
		}
		for _, item := range value.items {
			add(field{item, value.key}, key)
		}
	})
	if r.err == nil {
		r.err = checkNoCycle(aliases, byOld)
	}
	return aliases
}

func checkNoCycle(aliases []spec.Alias, byOld map[string]spec.Alias) error {
	reachedFrom := map[string]string{}
	for _, start := range aliases {
		var chain []string
		name := start.Name
		for byOld[name].New != "" && reachedFrom[name] == "" {
			reachedFrom[name] = start.Name
			chain = append(chain, name)
			name = byOld[name].New
		}
		if at := slices.Index(chain, name); at >= 0 {
			circle := text.Clip(strings.Join(append(chain[at:], name), " -> "), quotedOrigin)
			return fail.At(byOld[chain[len(chain)-1]].Origin,
				"the aliases form a cycle (%s); remove the one that renames the name to keep", circle)
		}
	}
	return nil
}
