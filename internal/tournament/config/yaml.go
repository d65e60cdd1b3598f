package config

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"arbiter/internal/base/fail"
)

const (
	deepest    = 32
	mostValues = 500_000 // with aliases expanded
)

var errorLine = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)

// source is a YAML text being turned into nodes.
type source struct {
	place
	path   string // of the file; empty for a flag, whose lines are not counted
	values int
}

func (s *source) at(line int) place {
	at := s.place
	if !at.commandLine {
		at.origin = fmt.Sprintf("%s:%d", s.path, line)
	}
	return at
}

// parse returns a null node for an empty text.
func (s *source) parse(text string) (*node, error) {
	text = strings.ReplaceAll(text, ":\u00a0", ": ") // as pasted from a web page
	decoder := yaml.NewDecoder(strings.NewReader(hideVariables(text)))
	root := s.at(1).nothing()
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return root, nil
		}
		if err != nil {
			return nil, s.syntaxError(text, err)
		}
		next, err := s.convert(document.Content[0], 0)
		switch {
		case err != nil:
			return nil, err
		case root.null:
			root = next
		case !next.null:
			return nil, fail.At(next.origin, "a second YAML document starts here; keep one tournament in a file")
		}
	}
}

func (s *source) syntaxError(text string, err error) error {
	message := err.Error()
	line := 1
	if found := errorLine.FindStringSubmatch(message); found != nil {
		message = message[len(found[0]):]
		if n, err := strconv.Atoi(found[1]); err == nil {
			line = n
		}
	}
	advice := "check the indentation and brackets, and quote any value that holds a colon or #"
	if strings.Contains(message, "escape") || strings.Contains(message, "hexdecimal") { // so the library spells it
		advice = "put a path with backslashes in single quotes"
	}
	for i, content := range strings.Split(text, "\n") {
		if i+1 >= line && isBadlyIndented(content) {
			line = i + 1
			advice = "indent with plain spaces, not tabs"
			break
		}
	}
	return fail.At(s.at(line).origin, "this is not valid YAML (%s); %s", message, advice)
}

func isBadlyIndented(line string) bool {
	rest := strings.TrimLeft(line, " \t\u00a0")
	indent := strings.TrimSuffix(line, rest)
	return rest != "" && strings.ContainsAny(indent, "\t\u00a0")
}

func (s *source) convert(y *yaml.Node, depth int) (*node, error) {
	n := &node{place: s.at(y.Line), kind: y.Kind}
	s.values++
	if s.values > mostValues || depth > deepest {
		return nil, fail.At(n.origin,
			"the config has more than %d values or %d levels; look for an alias that repeats itself", mostValues, deepest)
	}
	switch {
	case y.Kind == yaml.AliasNode:
		return s.convert(y.Alias, depth+1)
	case y.Kind == yaml.ScalarNode && y.Tag == "!!null":
		n.null = true
		return n, nil
	case y.Kind == yaml.ScalarNode:
		text, err := expandVariables(y.Value)
		if err != nil {
			return nil, fail.At(n.origin, "%w", err)
		}
		n.text = text
		return n, nil
	}
	var children []*node
	for _, child := range y.Content {
		item, err := s.convert(child, depth+1)
		if err != nil {
			return nil, err
		}
		children = append(children, item)
	}
	if y.Kind == yaml.MappingNode {
		return n, n.addPairs(children)
	}
	n.items = children
	return n, nil
}

// addPairs fills a mapping from alternating keys and values, and applies YAML's merge key.
func (n *node) addPairs(children []*node) error {
	var merged []*node
	seen := map[string]*node{}
	for i := 0; i < len(children); i += 2 {
		key, value := children[i], children[i+1]
		switch {
		case key.kind != yaml.ScalarNode:
			return fail.At(key.origin, "a key must be a plain word")
		case key.text == "<<" && value.kind == yaml.SequenceNode:
			merged = append(merged, value.items...)
		case key.text == "<<":
			merged = append(merged, value)
		case seen[key.text] != nil:
			first := seen[key.text].origin
			return fail.At(key.origin, "the key %q is already set at %s; remove one of them", key.text, first)
		default:
			n.add(key, value)
			seen[key.text] = key
		}
	}
	for _, other := range merged {
		if other.kind != yaml.MappingNode {
			return fail.At(other.origin, "<< merges only keys with values")
		}
		for i, key := range other.keys {
			if seen[key.text] == nil {
				n.add(key, other.items[i])
				seen[key.text] = key
			}
		}
	}
	return nil
}
