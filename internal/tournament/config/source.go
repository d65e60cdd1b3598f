package config

import (
	"cmp"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"arbiter/internal/tournament/spec"
)

const (
	// leastBenchRounds is what it takes to see a count vary, and to give a margin.
	leastBenchRounds = 2
	mostBenchRounds  = 10_000
)

// recipeKeys stand at the top of arbiter.yaml, or with an engine that has a ref.
func (r *reader) recipeKeys(recipe *spec.Recipe) keys {
	return keys{
		"build":         func(f field) { recipe.Build = r.shellCommand(f) },
		"build_timeout": func(f field) { recipe.BuildTimeout = r.duration(f, time.Millisecond) },
		"bench":         func(f field) { recipe.Bench = r.benchArgs(f) },
		"bench_timeout": func(f field) { recipe.BenchTimeout = r.duration(f, time.Millisecond) },
		"bench_rounds":  func(f field) { recipe.BenchRounds = r.integer(f, leastBenchRounds, mostBenchRounds) },
	}
}

// readNullBench is for the one key whose null does not leave the default.
func readNullBench(mapping *node, recipe *spec.Recipe) {
	if bench := mapping.lookup("bench"); bench != nil && bench.null {
		recipe.Bench = []string{}
	}
}

func (r *reader) shellCommand(f field) string {
	if f.kind != yaml.ScalarNode || strings.TrimSpace(f.text) == "" {
		r.want(f, `one shell command, in quotes if it stands inside braces, as in "make EXE={out}"`)
	}
	return strings.TrimSpace(r.raw(f))
}

func (r *reader) benchArgs(f field) []string {
	if f.kind == yaml.ScalarNode && strings.ContainsAny(strings.TrimSpace(f.text), " \t") {
		r.want(f, "a list of arguments, as in [bench, 12]")
	}
	if f.kind == yaml.ScalarNode && (isNone(f.node) || isBoolean(f)) {
		r.want(f, "a list of arguments, as in [bench], or null for none")
	}
	return r.list(f, r.raw)
}

// sourceKeys are those of an engine that is built from a commit.
func (r *reader) sourceKeys(d *draft) keys {
	known := r.recipeKeys(&d.source.Recipe)
	known["repository"] = func(f field) { d.source.Repository = r.path(f) }
	known["ref"] = func(f field) {
		d.source.Ref = r.ref(f)
		d.command = field{}
		d.replace("command", f)
	}
	known["command"] = func(f field) {
		d.command = f
		d.source.Ref = ""
		d.replace("ref", f)
	}
	return known
}

func (r *reader) ref(f field) string {
	ref := strings.TrimSpace(r.line(f))
	if ref == "" {
		r.want(f, "a branch, a tag or a commit")
	}
	return ref
}

func (r *reader) exclusivePrograms(layer *node) {
	if ref := layer.get("ref"); ref != nil && layer.get("command") != nil {
		r.fail(layer.get("command"), "command and ref exclude each other; remove one, or set it to null")
	}
}

// isBuilt tells whether an engine will have a ref in place of a command. The defaults may be nil.
func isBuilt(own, defaults *node) bool {
	return own.get("ref") != nil || own.get("command") == nil && defaults.get("ref") != nil
}

// settleProgram gives the engine either a command, or a source from which one is to be built.
func (r *reader) settleProgram(d *draft, root, own *node) {
	switch {
	case d.source.Ref != "":
		d.source.Repository = cmp.Or(d.source.Repository, root.base)
		d.Source = &d.source
	case d.command.node != nil:
		d.Command = r.command(d.command)
	default:
		r.fail(own, `engine %q needs a command: the path of its program, or "builtin"; or else a ref to build`, d.Name)
	}
}

func addSource(d *document, source *spec.Source) {
	d.set("ref", source.Ref)
	d.set("repository", source.Repository)
	d.add("build", source.Recipe.Build)
	d.add("build_timeout", source.Recipe.BuildTimeout)
	d.add("bench", source.Recipe.Bench)
	d.add("bench_timeout", source.Recipe.BenchTimeout)
	d.add("bench_rounds", source.Recipe.BenchRounds)
}

func isSourceKey(key string) bool {
	return key == "repository" || new(reader).recipeKeys(nil)[key] != nil
}
