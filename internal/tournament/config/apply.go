package config

import (
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
)

// editor puts changes into a tree.
type editor struct {
	*warnings
	root  *node
	names []string // of the engines; nil after a change that may have altered them
}

// override changes the tree under its root.
func (r *reader) override(root *node, overrides []Override, workingDir string) error {
	if len(overrides) > mostOverrides {
		return fail.Inputf("there are more than %d overrides; put them in a config file", mostOverrides)
	}
	e := editor{warnings: &r.warnings, root: root}
	for _, override := range overrides {
		c, err := override.resolve(workingDir, &r.size)
		if err != nil {
			return err
		}
		if err := e.apply(c); err != nil {
			return err
		}
	}
	return nil
}

func (e *editor) apply(c change) error {
	var parent *node
	var index int
	child := e.root
	for depth := range c.key {
		parent = child
		var err error
		index, err = e.find(c, parent, depth)
		if err != nil {
			return err
		}
		child = parent.items[index]
	}
	// An engine that is named after its command keeps that name when the command is replaced.
	ofEngine := len(c.key) == 3 && c.key[0] == "engines"
	if ofEngine && parent.get("name") == nil {
		nameIndex := parent.ensure(c.scalar("name"), parent.find)
		parent.items[nameIndex] = c.scalar(c.key[1])
	}
	if c.key[0] == "engines" && (len(c.key) < 3 || c.key[2] == "name") {
		e.names = nil
	}
	e.warnOfDropped(child, c)
	c.value.overridden = true
	parent.items[index] = c.value
	return nil
}

// warnOfDropped looks for earlier overrides in what a change replaces.
func (e *editor) warnOfDropped(old *node, c change) {
	if !old.overridden {
		for _, item := range old.items {
			e.warnOfDropped(item, c)
		}
		return
	}
	if old.kind == yaml.SequenceNode && len(old.items) == 0 {
		return // a command with no arguments loses nothing
	}
	e.warn(old, "%s is set again by %s, so %s counts, and %s does not; give it once",
		text.Clip(strings.Join(c.key, "."), quotedKey), text.Clip(c.origin, quotedOrigin),
		c.value.quoted("the later value"), old.quoted("this one"))
}

// quoted is a single value in quotes, or else the other words.
func (n *node) quoted(otherwise string) string {
	if n.kind != yaml.ScalarNode || n.null {
		return otherwise
	}
	return strconv.Quote(text.Clip(n.text, quotedValue))
}

// find returns the index of the item that one part of the key names. It adds what is missing.
func (e *editor) find(c change, parent *node, depth int) (int, error) {
	part := c.key[depth]
	if parent.null {
		*parent = *c.mapping()
	}
	switch {
	case parent.kind == yaml.MappingNode && depth > 0 && c.key[depth-1] == "options":
		return parent.ensure(c.scalar(part), parent.findFolded), nil
	case parent.kind == yaml.MappingNode:
		return parent.ensure(c.scalar(part), parent.find), nil
	case parent.kind == yaml.SequenceNode && depth == 1 && c.key[0] == "engines":
		return e.findEngine(c, parent, part)
	}
	return 0, fail.At(c.origin, "%s has no keys; set it as a whole", strings.Join(c.key[:depth], "."))
}

func (e *editor) findEngine(c change, list *node, name string) (int, error) {
	if len(list.items) > mostEngines {
		return 0, fail.At(list.origin, engineCountAdvice, mostEngines, len(list.items))
	}
	if e.names == nil {
		e.names = engineNames(list)
	}
	index := slices.Index(e.names, name)
	if index < 0 {
		return 0, fail.At(c.origin, "there is no engine %q; %s", name, text.Suggest(name, e.names))
	}
	list.items[index] = engineMapping(list.items[index])
	return index, nil
}

// ensure returns the index of a mapping's key, and adds the key with a null value if it is missing.
func (n *node) ensure(key *node, find func(string) (int, bool)) int {
	index, found := find(key.text)
	if !found {
		n.add(key, key.nothing())
		return len(n.keys) - 1
	}
	if key.text != n.keys[index].text {
		n.places = nil
	}
	n.keys[index] = key
	return index
}
