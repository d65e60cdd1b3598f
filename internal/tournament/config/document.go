package config

import (
	"encoding/base64"
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// document is a YAML mapping that keeps its keys in order.
type document struct{ yaml.Node }

func newDocument() *document { return &document{yaml.Node{Kind: yaml.MappingNode}} }

// set adds a key, whatever its value.
func (d *document) set(key string, value any) {
	d.Content = append(d.Content, textScalar(key), nodeOf(value))
}

// add leaves out a value that is zero, and an empty mapping.
func (d *document) add(key string, value any) {
	inner, nested := value.(*document)
	if reflect.ValueOf(value).IsZero() || nested && len(inner.Content) == 0 {
		return
	}
	d.set(key, value)
}

// nodeOf takes a document, a node, a plain value, a pointer to one or a list of them.
func nodeOf(value any) *yaml.Node {
	switch value := value.(type) {
	case *document:
		return &value.Node
	case *yaml.Node:
		return value
	case time.Duration:
		return textScalar(value.String())
	}
	switch v := reflect.ValueOf(value); v.Kind() {
	case reflect.Pointer:
		return nodeOf(v.Elem().Interface())
	case reflect.String:
		return textScalar(v.String())
	case reflect.Slice:
		list := &yaml.Node{Kind: yaml.SequenceNode}
		for i := range v.Len() {
			list.Content = append(list.Content, nodeOf(v.Index(i).Interface()))
		}
		return list
	default:
		return spelled(fmt.Sprint(value))
	}
}

var (
	plainText = regexp.MustCompile(`^[\w/][\w/.+-]*$`)
	// otherType matches what YAML would not take for a text.
	otherType = regexp.MustCompile(`^(?i:null|true|false|yes|no|on|off|[\d._]+)$`)
)

// textScalar is read back as the very same bytes.
func textScalar(text string) *yaml.Node {
	isMergeKey := text == "<<"
	if isMergeKey || !utf8.ValidString(text) || strings.Contains(text, "$\ue000") {
		return exactScalar(text)
	}
	if plainText.MatchString(text) && !otherType.MatchString(text) {
		return spelled(text)
	}
	// YAML has all of Go's escapes. One more keeps ${NAME} from being taken for a variable.
	return spelled(strings.ReplaceAll(strconv.Quote(text), "${", `$\x7B`))
}

// spelled is a scalar whose value is its text in YAML, with any quotes.
func spelled(text string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: text} }

// nameScalar also keeps a name that could not be typed, but came from a file's.
func nameScalar(name string) *yaml.Node {
	if name == "" || name != strings.TrimSpace(name) || len(name) > longestName {
		return exactScalar(name)
	}
	return textScalar(name)
}

func exactScalar(text string) *yaml.Node {
	encoded := base64.StdEncoding.EncodeToString([]byte(text))
	return spelled(binaryTag + ` "` + encoded + `"`)
}

// writeBlock writes a mapping or a list, whose first line starts in a way of its own.
// The library's encoder would do, but it takes over a kilobyte of memory for each value.
func writeBlock(out *strings.Builder, n *yaml.Node, start, indent string) {
	const longestPlainKey = 1000 // YAML wants a longer one marked
	for i := 0; i < len(n.Content); i++ {
		if n.Kind == yaml.SequenceNode {
			writeItem(out, n.Content[i], start+"- ", indent+"  ")
		} else {
			key := n.Content[i].Value
			if len(key) > longestPlainKey {
				key = "? " + key + "\n" + indent
			}
			i++
			writeValue(out, n.Content[i], start+key+":", indent+"  ")
		}
		start = indent
	}
}

func writeItem(out *strings.Builder, n *yaml.Node, start, indent string) {
	if n.Kind == yaml.MappingNode {
		writeBlock(out, n, start, indent)
		return
	}
	out.WriteString(start + n.Value + "\n")
}

func writeValue(out *strings.Builder, n *yaml.Node, start, indent string) {
	switch {
	case n.Kind == yaml.ScalarNode:
		out.WriteString(start + " " + n.Value + "\n")
	case len(n.Content) == 0:
		out.WriteString(start + " []\n") // add leaves an empty mapping out
	default:
		out.WriteString(start + "\n")
		writeBlock(out, n, indent, indent)
	}
}
