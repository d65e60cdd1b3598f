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
	kind   yaml.Kind
	text   string
	null   bool
	blank  bool // null, since nothing was written
	exact  bool // written as bytes, so not to be trimmed
	column int
	// overridden marks the whole value of an override.
	overridden bool
	keys       []*node // of a mapping
	items      []*node // a mapping's values, or a sequence's items

	// Where a mapping's keys are, by their text and by their folded text. Each is nil until it is needed.
	places, foldedPlaces map[string]int
}

func (p place) scalar(text string) *node { return &node{place: p, kind: yaml.ScalarNode, text: text} }

func (p place) mapping() *node { return &node{place: p, kind: yaml.MappingNode} }

func (p place) sequence() *node { return &node{place: p, kind: yaml.SequenceNode} }

func (p place) nothing() *node { return &node{place: p, null: true} }

// get returns nil for a key that is missing or null. The mapping may be nil.
func (n *node) get(key string) *node {
	value := n.lookup(key)
	if value == nil || value.null {
		return nil
	}
	return value
}

// lookup is get that also returns a null.
func (n *node) lookup(key string) *node {
	if n == nil {
		return nil
	}
	if i, found := n.find(key); found {
		return n.items[i]
	}
	return nil
}

func (n *node) find(key string) (index int, found bool) {
	if n.places == nil {
		n.places = n.index(func(text string) string { return text })
	}
	index, found = n.places[key]
	return index, found
}

// findFolded is find that ignores case.
func (n *node) findFolded(key string) (index int, found bool) {
	if n.foldedPlaces == nil {
		n.foldedPlaces = n.index(folded)
	}
	index, found = n.foldedPlaces[folded(key)]
	return index, found
}

// index keeps the first of several keys with one form.
func (n *node) index(form func(string) string) map[string]int {
	places := make(map[string]int, len(n.keys))
	for i := len(n.keys) - 1; i >= 0; i-- {
		places[form(n.keys[i].text)] = i
	}
	return places
}

func (n *node) add(key, value *node) {
	if n.places != nil {
		n.places[key.text] = len(n.keys)
	}
	if n.foldedPlaces != nil {
		n.foldedPlaces[folded(key.text)] = len(n.keys)
	}
	n.keys = append(n.keys, key)
	n.items = append(n.items, value)
}

// remove takes a key out of a mapping, which may be nil.
func (n *node) remove(key string) {
	if n.lookup(key) == nil {
		return
	}
	at, _ := n.find(key)
	n.keys = slices.Delete(n.keys, at, at+1)
	n.items = slices.Delete(n.items, at, at+1)
	n.places = nil
	n.foldedPlaces = nil
}

// clone copies a tree, so that it can be changed. Keys are never changed, and are shared.
func (n *node) clone() *node {
	copied := *n
	copied.places = nil
	copied.foldedPlaces = nil
	copied.keys = slices.Clone(n.keys)
	copied.items = make([]*node, len(n.items))
	for i, item := range n.items {
		copied.items[i] = item.clone()
	}
	return &copied
}

// keyTexts lists the keys of a mapping, which may be nil.
func (n *node) keyTexts() (texts []string) {
	if n != nil {
		for _, key := range n.keys {
			texts = append(texts, key.text)
		}
	}
	return texts
}
