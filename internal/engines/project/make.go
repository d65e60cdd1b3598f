package project

import (
	"cmp"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	makeComment = regexp.MustCompile(`#.*`)
	makeInclude = regexp.MustCompile(`(?m)^-?include\s+(\S+)`)
	// In "engine$(EXE)" it is only the file's extension.
	makeUsesEXE   = regexp.MustCompile(`(?m)(^|[^\w)}])\$[({]EXE[)}]`)
	makeFixesEXE  = regexp.MustCompile(`(?m)^\s*override\s+EXE\s*:*=[^$\n]*$`)
	makeVariable  = regexp.MustCompile(`(?m)^[ \t]*(?:override |export )?(\w+)[ \t]*[:?]*=[ \t]*(.*)`)
	makeReference = regexp.MustCompile(`\$[({](\w+)[)}]`)
	makeRule      = regexp.MustCompile(`^([^\s:=][^:=]*):($|[^=:][^=]*$)`)
	makeOutput    = regexp.MustCompile(`\s-o\s*"?([^\s"]+)`)
)

// makefile is the text of a Makefile and of what it includes, without comments and continued lines.
type makefile string

func readMakefile(dir string) makefile {
	text := cmp.Or(read(dir, "GNUmakefile"), read(dir, "makefile"), read(dir, "Makefile"))
	if strings.HasPrefix(text, "# CMAKE generated file") {
		return ""
	}
	text = makeInclude.ReplaceAllStringFunc(text, func(line string) string {
		return read(dir, makeInclude.FindStringSubmatch(line)[1]) + "\n"
	})
	return makefile(makeComment.ReplaceAllString(strings.ReplaceAll(text, "\\\n", " "), ""))
}

func makeWithEXE(root, folder string) (Kind, bool) {
	m := readMakefile(filepath.Join(root, folder))
	if !makeUsesEXE.MatchString(string(m)) || makeFixesEXE.MatchString(string(m)) {
		return Kind{}, false
	}
	return Kind{Name: "Make", Build: m.command(folder) + " EXE={out}"}, true
}

func plainMake(root, folder string) (Kind, bool) {
	m := readMakefile(filepath.Join(root, folder))
	if m == "" {
		return Kind{}, false
	}
	guess := func(product, doubt string) program {
		product = path.Join(folder, product)
		return program{
			name:     path.Base(product),
			build:    m.command(folder) + " && " + copyOut(product),
			namesake: filepath.Base(root),
			doubt:    "the Makefile does not use EXE; " + doubt + " " + product,
		}
	}
	var programs []program
	for _, product := range m.products() {
		programs = append(programs, guess(product, "check that it leaves the engine at"))
	}
	if len(programs) == 0 {
		programs = append(programs, guess(filepath.Base(root), "put the path of the engine that it builds in place of"))
	}
	return choose("Make", programs)
}

// command names a goal only where the default one merely prints help, as Stockfish's does.
func (m makefile) command(folder string) string {
	command := "make -j"
	if folder != "." {
		command += " -C " + quotePath(folder)
	}
	rules := m.rules()
	if len(rules) == 0 || (rules[0].target != "help" && rules[0].needs != "help") {
		return command
	}
	for _, goal := range []string{"build", "all"} {
		if slices.ContainsFunc(rules, func(r rule) bool { return r.target == goal }) {
			return command + " " + goal
		}
	}
	return command
}

type rule struct {
	target, needs string
	recipe        []string
}

// rules leaves out pattern rules and special targets, which are never the default goal.
func (m makefile) rules() (rules []rule) {
	for line := range strings.SplitSeq(string(m), "\n") {
		if strings.HasPrefix(line, "\t") && len(rules) > 0 {
			last := &rules[len(rules)-1]
			last.recipe = append(last.recipe, line)
		} else if match := makeRule.FindStringSubmatch(line); match != nil {
			rules = append(rules, rule{target: strings.TrimSpace(match[1]), needs: strings.TrimSpace(match[2])})
		}
	}
	return slices.DeleteFunc(rules, func(r rule) bool {
		special := strings.HasPrefix(r.target, ".") && !strings.Contains(r.target, "/")
		return special || strings.Contains(r.target, "%")
	})
}

// products lists what the recipes link, and what make's own rule would link.
func (m makefile) products() (products []string) {
	variables := m.variables()
	add := func(product string) {
		product = expand(product, makeReference, variables)
		isProgram := !slices.Contains([]string{".o", ".obj", ".a", ".so", ".d", ".h"}, path.Ext(product))
		if product != "" && isProgram && !strings.Contains(product, "$") && !slices.Contains(products, product) {
			products = append(products, product)
		}
	}
	for _, r := range m.rules() {
		if len(r.recipe) == 0 && strings.HasSuffix(expand(r.needs, makeReference, variables), ".o") {
			add(r.target)
		}
		for _, line := range r.recipe {
			if match := makeOutput.FindStringSubmatch(line); match != nil {
				add(strings.ReplaceAll(match[1], "$@", r.target))
			}
		}
	}
	return products
}

// variables takes the first value of each, but nothing that is meant for Windows.
func (m makefile) variables() map[string]string {
	variables := map[string]string{}
	for _, match := range slices.Backward(makeVariable.FindAllStringSubmatch(string(m), -1)) {
		variables[match[1]] = strings.TrimSuffix(strings.TrimSpace(match[2]), ".exe")
	}
	return variables
}
