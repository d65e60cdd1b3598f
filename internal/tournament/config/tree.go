package config

import (
	"slices"

	"gopkg.in/yaml.v3"
)

// place is where a value was written.
type place struct {
	origin      string // "match.yaml:7", or the flag that set it; empty for a command's own default
	base        string // the folder that its paths are relative to
	commandLine bool
}

// node is a value of a config. YAML's aliases and merges, and our variables, are already expanded.
type node struct {
	place
	kind  yaml.Kind
	text  string
	null  bool
	keys  []*node // of a mapping
	items []*node // a mapping's values, or a sequence's items
}

func (p place) scalar(text string) *node { return &node{place: p, kind: yaml.ScalarNode, text: text} }

func (p place) mapping() *node { return &node{place: p, kind: yaml.MappingNode} }

func (p place) sequence() *node { return &node{place: p, kind: yaml.SequenceNode} }

func (p place) nothing() *node { return &node{place: p, null: true} }

// get returns nil for a key that is missing or null.
func (n *node) get(key string) *node {
	i := slices.IndexFunc(n.keys, func(k *node) bool { return k.text == key })
	if i < 0 || n.items[i].null {
		return nil
	}
	return n.items[i]
}

func (n *node) add(key, value *node) {
	n.keys = append(n.keys, key)
	n.items = append(n.items, value)
}
