package config

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
)

// binaryTag marks a value that is given as its bytes, in base64.
const binaryTag = "!!binary"

var errorLine = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)

// source is a YAML text being turned into nodes.
type source struct {
	place
	path string // of the file; empty for a flag, whose lines are not counted
	size *size  // shared with the config's other sources
}

func (s *source) at(line int) place {
	at := s.place
	if !at.commandLine {
		at.origin = fmt.Sprintf("%s:%d", s.path, line)
	}
	return at
}

// parse returns a null node for an empty text.
func (s *source) parse(content string) (*node, error) {
	content = strings.ReplaceAll(content, ":\u00a0", ": ") // as pasted from a web page
	decoder := yaml.NewDecoder(strings.NewReader(hideVariables(content)))
	root := s.at(1).nothing()
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return root, nil
		}
		if err != nil {
			return nil, s.syntaxError(content, err)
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

func (s *source) syntaxError(document string, err error) error {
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
	for i, content := range strings.Split(document, "\n") {
		if i+1 >= line && isBadlyIndented(content) {
			line = i + 1
			advice = "indent with plain spaces, not tabs"
			break
		}
	}
	return fail.At(s.at(line).origin, "this is not valid YAML (%s); %s", text.Clip(message, quotedOrigin), advice)
}

func isBadlyIndented(line string) bool {
	rest := strings.TrimLeft(line, " \t\u00a0")
	indent := strings.TrimSuffix(line, rest)
	return rest != "" && strings.ContainsAny(indent, "\t\u00a0")
}

func (s *source) convert(y *yaml.Node, depth int) (*node, error) {
	n := &node{place: s.at(y.Line), kind: y.Kind, column: y.Column}
	if y.Kind == yaml.ScalarNode {
		if err := s.fillScalar(n, y); err != nil {
			return nil, fail.At(n.origin, "%w", err)
		}
	}
	s.size.add(n)
	excess := s.size.excess(mostValues, mostText)
	if depth > deepest {
		excess = fmt.Sprintf("more than %d levels", deepest)
	}
	switch {
	case excess != "":
		return nil, fail.At(n.origin, "the config has %s; look for an alias or a variable that repeats itself", excess)
	case y.Kind == yaml.AliasNode:
		return s.convert(y.Alias, depth+1)
	case y.Kind == yaml.ScalarNode:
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

func (s *source) fillScalar(n *node, y *yaml.Node) (err error) {
	switch y.Tag {
	case "!!null":
		n.null = true
		n.blank = y.Value == ""
	case binaryTag:
		data, err := base64.StdEncoding.DecodeString(y.Value)
		if err != nil {
			return errors.New("a !!binary value must be in base64; remove the tag")
		}
		n.text = string(data)
		n.exact = true
	default:
		n.text, err = expandVariables(y.Value, mostText)
		s.size.text += max(0, len(y.Value)-len(n.text)) // what expands to nothing was work too
	}
	return err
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
		case key.text == "<<" && !key.exact:
			merged = append(merged, value)
		case seen[key.text] != nil:
			first := seen[key.text].origin
			return fail.At(key.origin, "the key %q is already set at %s; remove one of them",
				text.Clip(key.text, quotedKey), first)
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
