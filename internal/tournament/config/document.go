package config

import (
	"encoding/base64"
	"fmt"
	"reflect"
	"regexp"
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
		return &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(value)}
	}
}

var plainText = regexp.MustCompile(`^[\w/.+-]+$`)

// textScalar is read back as the very same bytes.
func textScalar(text string) *yaml.Node {
	isMergeKey := text == "<<"
	if isMergeKey || !utf8.ValidString(text) || strings.Contains(text, "$\ue000") {
		return exactScalar(text)
	}
	scalar := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
	if !plainText.MatchString(text) {
		scalar.Style = yaml.DoubleQuotedStyle
	}
	return scalar
}

// nameScalar also keeps a name that could not be typed, but came from a file's.
func nameScalar(name string) *yaml.Node {
	if name == "" || name != strings.TrimSpace(name) || len(name) > longestName {
		return exactScalar(name)
	}
	return textScalar(name)
}

func exactScalar(text string) *yaml.Node {
	encoded := base64.StdEncoding.EncodeToString([]byte(text))
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: binaryTag, Style: yaml.DoubleQuotedStyle, Value: encoded}
}

// escapeForReader spells with YAML's escapes what our reader would change before YAML sees it: a variable,
// and a no-break space. Both stand only within double quotes.
func escapeForReader(encoded string) string {
	return strings.NewReplacer("${", `$\x7B`, "\u00a0", `\_`).Replace(encoded)
}
