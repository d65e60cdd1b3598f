package configs

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
)

// override applies one KEY=VALUE to the tree. Paths in the value are relative to base.
func override(root *node, assignment, base string) error {
	origin := "--set " + assignment
	path, valueText, ok := splitAssignment(assignment)
	if !ok {
		return fail.At(origin, `write KEY=VALUE with a dotted key, as in engines.dev.options.Hash=64 or engines."v1.2".depth=8`)
	}
	value, err := (&source{locate: func(int) string { return origin }, base: base}).parse(valueText)
	if err != nil {
		return err
	}
	parent := root
	for depth, key := range path {
		if parent.null {
			*parent = node{kind: yaml.MappingNode, origin: origin, base: base}
		}
		var at int
		switch {
		case parent.kind == yaml.MappingNode:
			at = parent.ensure(&node{kind: yaml.ScalarNode, text: key, origin: origin}, depth > 0 && path[depth-1] == "options")
		case parent.kind == yaml.SequenceNode && depth == 1 && path[0] == "engines":
			names := engineNames(parent)
			if at = slices.Index(names, key); at < 0 {
				return fail.At(origin, "there is no engine %q; %s", key, text.Suggest(key, names))
			}
			parent.items[at] = engineMapping(parent.items[at])
		default:
			return fail.At(origin, "%s has no keys; set it as a whole", strings.Join(path[:depth], "."))
		}
		if depth == len(path)-1 {
			if len(path) == 3 && path[0] == "engines" && parent.get("name") == nil {
				// An engine that is named after its command keeps that name when the command is replaced.
				name := &node{kind: yaml.ScalarNode, text: "name", origin: origin}
				parent.items[parent.ensure(name, false)] = &node{kind: yaml.ScalarNode, text: path[1], origin: origin}
			}
			parent.items[at] = value
		}
		parent = parent.items[at]
	}
	return nil
}

// ensure returns the index of a mapping's key, and adds the key with a null value if it is missing.
func (n *node) ensure(key *node, anyCase bool) int {
	at := slices.IndexFunc(n.keys, func(k *node) bool { return k.text == key.text || anyCase && strings.EqualFold(k.text, key.text) })
	if at < 0 {
		n.keys, n.items = append(n.keys, key), append(n.items, &node{null: true, origin: key.origin})
		return len(n.keys) - 1
	}
	n.keys[at] = key
	return at
}

// splitAssignment splits at dots and at the first equals sign, except inside quotes.
func splitAssignment(assignment string) (path []string, value string, ok bool) {
	var key strings.Builder
	var quote rune
	for i, r := range assignment {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote != 0:
			key.WriteRune(r)
		case (r == '"' || r == '\'') && key.Len() == 0:
			quote = r
		case r == '.' || r == '=':
			path = append(path, strings.TrimSpace(key.String()))
			if key.Reset(); r == '=' {
				return path, assignment[i+1:], !slices.Contains(path, "") && len(path) <= deepest
			}
		default:
			key.WriteRune(r)
		}
	}
	return nil, "", false
}
