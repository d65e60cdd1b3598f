package dropin

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Change is a value that two sets of settings do not share.
type Change struct {
	Path          string // of JSON keys and places from 1, joined by dots
	Before, After string
}

// Changes compares settings by their JSON, so that no field can be forgotten.
func Changes(before, after any) (changes []Change, err error) {
	was, err := leavesOf(before)
	if err != nil {
		return nil, err
	}
	is, err := leavesOf(after)
	if err != nil {
		return nil, err
	}
	all := maps.Clone(was)
	maps.Copy(all, is)
	for _, path := range slices.Sorted(maps.Keys(all)) {
		if was[path] != is[path] {
			changes = append(changes, Change{path, cmp.Or(was[path], "unset"), cmp.Or(is[path], "unset")})
		}
	}
	return changes, nil
}

// leaves holds the plain values of a JSON text, by path.
type leaves map[string]string

func leavesOf(settings any) (leaves, error) {
	encoded, err := json.Marshal(settings)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(bytes.NewReader(encoded))
	decoder.UseNumber()
	var tree any
	if err := decoder.Decode(&tree); err != nil {
		return nil, err
	}
	found := leaves{}
	found.add("", tree)
	return found, nil
}

func (l leaves) add(path string, tree any) {
	switch tree := tree.(type) {
	case nil:
	case map[string]any:
		for key, value := range tree {
			l.add(path+"."+key, value)
		}
	case []any:
		for i, value := range tree {
			l.add(path+"."+strconv.Itoa(i+1), value)
		}
	case string:
		l[strings.TrimPrefix(path, ".")] = strconv.Quote(tree)
	default:
		l[strings.TrimPrefix(path, ".")] = fmt.Sprint(tree)
	}
}
