package project

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// program is one of the executables that a project can build.
type program struct {
	name      string
	build     string
	speaksUCI bool
	namesake  string // of the module, package or project that it belongs to
	doubt     string
}

var (
	toolName   = regexp.MustCompile(`(?i)test|bench|perft|tun(e|ing)|train|fuzz|example|tool|gen$|^gen|arena`)
	engineName = regexp.MustCompile(`(?i)uci|engine|cli$`)
)

// likeness is how much a program looks like the engine.
func (p program) likeness() (points int) {
	const shortestName = 3
	name, namesake := strings.ToLower(p.name), strings.ToLower(p.namesake)
	if p.speaksUCI {
		points += 4
	}
	switch {
	case name == namesake:
		points += 3
	case toolName.MatchString(name):
		points -= 5
	case len(name) >= shortestName && strings.Contains(namesake, name):
		points += 2
	case engineName.MatchString(name):
		points++
	}
	return points
}

// choose takes the program that looks most like the engine, and doubts it unless it stands out.
func choose(tool string, programs []program) (Kind, bool) {
	if len(programs) == 0 {
		return Kind{}, false
	}
	slices.SortStableFunc(programs, func(a, b program) int { return b.likeness() - a.likeness() })
	best := programs[0]
	kind := Kind{Name: tool, Build: best.build, Doubt: best.doubt}
	switch {
	case len(programs) == 1 && best.likeness() < 0:
		kind.addDoubt(fmt.Sprintf("the only program is %s; check that it is the engine", best.name))
	case len(programs) > 1 && best.likeness() <= max(programs[1].likeness(), -1):
		var names []string
		for _, p := range programs {
			names = append(names, p.name)
		}
		kind.addDoubt(fmt.Sprintf("the project builds %s; check that %s is the engine", list(names), best.name))
	}
	return kind, true
}

// list joins two names or more.
func list(names []string) string {
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " and " + names[last]
}
