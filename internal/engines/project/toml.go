package project

import (
	"regexp"
	"strings"
)

// table holds the strings of each key in a TOML table. Other values are of no use here.
type table map[string][]string

// toml is a file's tables by name. Only [[name]] gives several.
type toml map[string][]table

const tomlString = `"""(?s:.*?)"""|'''(?s:.*?)'''|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'`

// tomlToken matches a comment, a string, a table's header, or a key.
var tomlToken = regexp.MustCompile(
	`(?m)#.*|(` + tomlString + `)|^[ \t]*\[+[ \t]*([\w-].*?)[ \t]*\]+[ \t]*(?:#.*)?$|^[ \t]*([\w.-]+)[ \t]*=`)

// parseTOML reads as much as Cargo's files need, and passes over the rest.
func parseTOML(text string) toml {
	file := toml{}
	current, key := table{}, ""
	for _, match := range tomlToken.FindAllStringSubmatch(text, -1) {
		value, header, newKey := match[1], match[2], match[3]
		switch {
		case value != "":
			current[key] = append(current[key], strings.Trim(value, `"'`))
		case header != "":
			current = table{}
			file[header] = append(file[header], current)
		case newKey != "":
			key = newKey
		}
	}
	return file
}

func (f toml) table(name string) table {
	if len(f[name]) == 0 {
		return nil
	}
	return f[name][0]
}

func (t table) text(key string) string {
	if len(t[key]) == 0 {
		return ""
	}
	return t[key][0]
}
