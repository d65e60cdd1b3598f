package configs

import (
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"arbiter/internal/base/fail"
)

const (
	largestFile = 4 << 20
	deepest     = 32
	mostValues  = 500_000 // with aliases expanded
)

// node is a YAML value that knows where it was written. Aliases, merges and variables are already expanded.
type node struct {
	kind   yaml.Kind
	text   string
	null   bool
	keys   []*node // of a mapping
	items  []*node // a mapping's values, or a sequence's items
	origin string  // "match.yaml:7", or the flag that set it
	base   string  // the folder that its paths are relative to
}

func (n *node) find(key string) int {
	return slices.IndexFunc(n.keys, func(k *node) bool { return k.text == key })
}

// get returns nil for a key that is missing or null.
func (n *node) get(key string) *node {
	if i := n.find(key); i >= 0 && !n.items[i].null {
		return n.items[i]
	}
	return nil
}

// source is a text being turned into nodes.
type source struct {
	locate func(line int) string
	base   string
	values int
}

// YAML gives braces a meaning inside {...} and [...], so ${NAME} travels through its parser in private-use brackets.
var (
	variable       = regexp.MustCompile(`\$?\$\{([A-Za-z_]\w*(?::-[^{}\n]*)?)\}`)
	hiddenVariable = regexp.MustCompile(`\$?\$\x{E000}[^\x{E001}]*\x{E001}`)
	errorLine      = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)
)

// parse returns a null node for an empty text.
func (s *source) parse(text string) (*node, error) {
	text = strings.ReplaceAll(text, ":\u00a0", ": ") // as pasted from a web page
	hidden := variable.ReplaceAllStringFunc(text, strings.NewReplacer("{", "\ue000", "}", "\ue001").Replace)
	decoder := yaml.NewDecoder(strings.NewReader(hidden))
	root := &node{null: true, origin: s.locate(1), base: s.base}
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return root, nil
		} else if err != nil {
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
	message, line := err.Error(), 1
	if found := errorLine.FindStringSubmatch(message); found != nil {
		message = message[len(found[0]):]
		if n, err := strconv.Atoi(found[1]); err == nil {
			line = n
		}
	}
	advice := "check the indentation and brackets, and quote any value that holds a colon or #"
	if strings.Contains(message, "escape") || strings.Contains(message, "hexdecimal") {
		advice = "put a path with backslashes in single quotes"
	}
	for i, content := range strings.Split(text, "\n") {
		indent := content[:len(content)-len(strings.TrimLeft(content, " \t\u00a0"))]
		if i+1 >= line && strings.ContainsAny(indent, "\t\u00a0") && indent != content {
			line, advice = i+1, "indent with plain spaces, not tabs"
			break
		}
	}
	return fail.At(s.locate(line), "this is not valid YAML (%s); %s", message, advice)
}

func (s *source) convert(y *yaml.Node, depth int) (n *node, err error) {
	n = &node{kind: y.Kind, origin: s.locate(y.Line), base: s.base}
	if s.values++; s.values > mostValues || depth > deepest {
		return nil, fail.At(n.origin, "the config has more than %d values or %d levels; look for an alias that repeats itself", mostValues, deepest)
	}
	switch y.Kind {
	case yaml.AliasNode:
		return s.convert(y.Alias, depth+1)
	case yaml.ScalarNode:
		n.null = y.Tag == "!!null"
		if !n.null {
			n.text, err = expand(y.Value)
		}
		if err != nil {
			return nil, fail.At(n.origin, "%w", err)
		}
		return n, nil
	}
	for _, child := range y.Content {
		item, err := s.convert(child, depth+1)
		if err != nil {
			return nil, err
		}
		n.items = append(n.items, item)
	}
	if y.Kind == yaml.MappingNode {
		err = n.pairUp()
	}
	return n, err
}

// pairUp splits a mapping's alternating keys and values, and applies YAML's merge key.
func (n *node) pairUp() error {
	var merged []*node
	flat, seen := n.items, map[string]*node{}
	n.items = nil
	add := func(key, value *node) {
		n.keys, n.items, seen[key.text] = append(n.keys, key), append(n.items, value), key
	}
	for i := 0; i < len(flat); i += 2 {
		switch key, value := flat[i], flat[i+1]; {
		case key.kind != yaml.ScalarNode:
			return fail.At(key.origin, "a key must be a plain word")
		case key.text == "<<" && value.kind == yaml.SequenceNode:
			merged = append(merged, value.items...)
		case key.text == "<<":
			merged = append(merged, value)
		case seen[key.text] != nil:
			return fail.At(key.origin, "the key %q is already set at %s; remove one of them", key.text, seen[key.text].origin)
		default:
			add(key, value)
		}
	}
	for _, other := range merged {
		if other.kind != yaml.MappingNode {
			return fail.At(other.origin, "<< merges only keys with values")
		}
		for i, key := range other.keys {
			if seen[key.text] == nil {
				add(key, other.items[i])
			}
		}
	}
	return nil
}

// expand replaces ${NAME} and ${NAME:-default}. $${NAME} stays as ${NAME}.
func expand(text string) (expanded string, err error) {
	expanded = hiddenVariable.ReplaceAllStringFunc(text, func(match string) string {
		inner := strings.Trim(match, "$\ue000\ue001")
		if strings.HasPrefix(match, "$$") {
			return "${" + inner + "}"
		}
		name, fallback, hasFallback := strings.Cut(inner, ":-")
		value, set := os.LookupEnv(name)
		if value == "" && hasFallback {
			return fallback
		}
		if !set {
			err = fmt.Errorf("the environment variable %s is not set; set it, or write ${%s:-default}", name, name)
		}
		return value
	})
	return expanded, err
}
