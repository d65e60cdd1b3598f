package configs

import (
	"fmt"
	"maps"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"arbiter/internal/rules/clock"
	"arbiter/internal/tournament/spec"
)

const mostEngines = 1000

// draft is an engine while the layers of the config are applied to it: the top level, defaults, then its own keys.
type draft struct {
	spec.Engine
	marginSet bool
}

// engineMapping lets a bare command stand for an engine.
func engineMapping(n *node) *node {
	if n.kind != yaml.ScalarNode || n.null {
		return n
	}
	return &node{kind: yaml.MappingNode, keys: []*node{{text: "command", origin: n.origin}}, items: []*node{n}, origin: n.origin, base: n.base}
}

// engineNames gives each engine its name, or else the stem of its command, numbered where that is taken.
func engineNames(list *node) []string {
	names := make([]string, len(list.items))
	for i, item := range list.items {
		if name := item.get("name"); name != nil {
			names[i] = strings.TrimSpace(name.text)
		}
	}
	for i, item := range list.items {
		if names[i] != "" {
			continue
		}
		stem := "engine"
		if command := engineMapping(item).get("command"); command != nil {
			stem = strings.TrimSuffix(filepath.Base(command.text), ".exe")
		}
		name := stem
		for n := 2; slices.Contains(names, name); n++ {
			name = fmt.Sprintf("%s-%d", stem, n)
		}
		names[i] = name
	}
	return names
}

func (r *reader) engines(root *node) []spec.Engine {
	list := root.get("engines")
	switch {
	case list == nil:
		r.fail(root, "the config has no engines; list at least two under engines, or start from arbiter init")
		return nil
	case list.kind != yaml.SequenceNode:
		r.want(field{list, "engines"}, `a list, with "- " before each engine`)
		return nil
	case len(list.items) < 2 || len(list.items) > mostEngines:
		r.fail(list, "engines must list from two to %d engines, not %d", mostEngines, len(list.items))
		return nil
	}
	names := engineNames(list)
	engines := make([]spec.Engine, len(names))
	for i, item := range list.items {
		if slices.Index(names, names[i]) < i {
			r.fail(item, "two engines are named %q; give each a name of its own", names[i])
		}
		engines[i] = r.engine(root, engineMapping(item), names[i])
	}
	return engines
}

func (r *reader) engine(root, own *node, name string) spec.Engine {
	d := &draft{Engine: spec.Engine{Name: name, Dir: root.base, Origin: own.origin}}
	shared := r.limitKeys(d)
	r.exclusiveTimes(root)
	r.entries(field{node: root}, func(key *node, value field) {
		if read := shared[key.text]; read != nil && !value.null {
			read(value)
		}
	})
	layers := []field{{own, "engines." + name}}
	if defaults := root.get("defaults"); defaults != nil {
		layers = slices.Insert(layers, 0, field{defaults, "defaults"})
	}
	var command field
	for _, layer := range layers {
		known := r.engineKeys(d)
		known["command"] = func(f field) { command = f }
		r.exclusiveTimes(layer.node)
		r.mapping(layer, known)
	}
	if command.node == nil {
		r.fail(own, `engine %q needs a command: the path of its program, or "builtin"`, name)
	} else {
		d.Command = r.command(command)
	}
	if !d.Limits.Any() {
		r.fail(own, "nothing limits the thinking of engine %q; set time_control, move_time, nodes or depth", name)
	}
	if !d.marginSet {
		d.Limits.Margin = d.Limits.DefaultMargin()
	}
	return d.Engine
}

func (r *reader) exclusiveTimes(layer *node) {
	if moveTime := layer.get("move_time"); moveTime != nil && layer.get("time_control") != nil && !isNone(layer.get("time_control")) {
		r.fail(moveTime, "move_time and time_control exclude each other; remove one, or set it to null")
	}
}

func isNone(n *node) bool {
	return slices.Contains([]string{"none", "inf", "infinite"}, strings.ToLower(n.text))
}

// limitKeys are the engine keys that may also stand at the top level.
func (r *reader) limitKeys(d *draft) keys {
	limits := &d.Limits
	return keys{
		"time_control": func(f field) {
			if limits.Clock = r.timeControl(f); limits.Clock != nil {
				limits.MoveTime = 0
			}
		},
		"move_time":   func(f field) { limits.Clock, limits.MoveTime = nil, r.duration(f, time.Millisecond) },
		"nodes":       func(f field) { limits.Nodes = r.whole(f, 1, 1e15) },
		"depth":       func(f field) { limits.Depth = r.integer(f, 1, 1000) },
		"time_margin": func(f field) { limits.Margin, d.marginSet = r.margin(f), true },
	}
}

// margin refuses a bare number that is probably milliseconds, as other managers take it.
func (r *reader) margin(f field) time.Duration {
	margin := r.duration(f, 0)
	if margin >= 5*time.Second && !strings.ContainsAny(f.text, "hms") {
		r.fail(f.node, "%s: a bare %s could be milliseconds or seconds; write %[2]sms or %[2]ss", f.key, f.text)
	}
	return margin
}

func (r *reader) timeControl(f field) clock.Control {
	if isNone(f.node) {
		return nil
	}
	control, err := clock.Parse(r.list(f, r.raw)...)
	if err != nil {
		r.fail(f.node, "%s: %w", f.key, err)
	}
	return control
}

func (r *reader) engineKeys(d *draft) keys {
	known := keys{
		"name":     func(f field) { r.name(f) },
		"args":     func(f field) { d.Args = r.args(f, d) },
		"dir":      func(f field) { d.Dir = r.folder(f) },
		"files":    func(f field) { d.Files = r.list(f, r.inputFile) },
		"castling": func(f field) { d.Shredder = r.choice(f, "xfen", "x-fen", "shredder") == "shredder" },
		"restart":  func(f field) { d.Restart = r.boolean(f) },
		"elo": func(f field) {
			if d.Elo = new(r.number(f)); math.Abs(*d.Elo) > 10_000 {
				r.want(f, "from -10000 to 10000")
			}
		},
		"ponder":       func(f field) { d.Ponder = r.boolean(f) },
		"book":         func(f field) { d.Book = r.inputFile(f) },
		"book_moves":   func(f field) { d.BookMoves = r.integer(f, 1, mostMoves) },
		"white_scores": func(f field) { d.WhiteScores = r.boolean(f) },
		"init":         func(f field) { d.Init = r.list(f, r.line) },
		"stderr":       func(f field) { d.Stderr = r.outputFile(f) },
		"env":          func(f field) { r.entries(f, func(key *node, value field) { r.setVariable(d, key, value) }) },
		"options":      func(f field) { r.entries(f, func(key *node, value field) { r.setOption(d, key, value) }) },
	}
	maps.Copy(known, r.limitKeys(d))
	return known
}

func (r *reader) args(f field, d *draft) []string {
	if f.kind == yaml.ScalarNode && strings.ContainsAny(strings.TrimSpace(f.text), " \t") {
		r.want(f, "a list, as in [--threads, 2]")
	}
	return r.list(f, func(item field) string { return anchored(item.node, r.raw(item), d.Dir) })
}

// anchored keeps a value that names a file relative to the working directory, as flags do, valid in the engine's folder.
func anchored(n *node, value, engineDir string) string {
	path := filepath.Join(n.base, value)
	if info, err := os.Stat(path); strings.HasPrefix(n.origin, "--") && n.base != engineDir && !filepath.IsAbs(value) &&
		err == nil && (!info.IsDir() || strings.ContainsRune(value, '/')) {
		return path
	}
	return value
}

func (r *reader) setVariable(d *draft, key *node, value field) {
	if key.text == "" || strings.ContainsAny(key.text, "=\x00") {
		r.fail(key, "%q cannot be the name of an environment variable", key.text)
	}
	d.Env = slices.DeleteFunc(d.Env, func(v string) bool { return strings.HasPrefix(v, key.text+"=") })
	d.Env = append(d.Env, key.text+"="+r.raw(value))
}

// setOption merges key by key. A null takes back an option that the defaults set.
func (r *reader) setOption(d *draft, key *node, value field) {
	name := r.name(field{key, "an option's name"})
	before := len(d.Options)
	d.Options = slices.DeleteFunc(d.Options, func(o spec.Option) bool { return strings.EqualFold(o.Name, name) })
	if !value.null || len(d.Options) == before && !strings.HasPrefix(value.origin, "--") {
		d.Options = append(d.Options, spec.Option{Name: name, Value: anchored(value.node, r.line(value), d.Dir), Origin: key.origin})
	}
}

// command finds a program beside the config, or else on PATH.
func (r *reader) command(f field) string {
	name := r.line(f)
	if name == spec.Builtin {
		return name
	}
	beside := r.path(f)
	if path, err := exec.LookPath(beside); err == nil {
		return path
	}
	bare := !strings.ContainsAny(name, `/\`)
	if path, err := exec.LookPath(name); bare && err == nil {
		return path
	}
	_, missing := os.Stat(beside)
	first, _, hasArgs := strings.Cut(name, " ")
	_, notInGames := exec.LookPath(filepath.Join("/usr/games", name))
	switch {
	case missing == nil:
		r.existing(f, beside, false)
		r.fail(f.node, "%s: %s is not executable; try chmod +x", f.key, beside)
	case hasArgs && (&reader{}).finds(f, first):
		r.fail(f.node, "%s: there is no program %q; keep %s as the command and put the rest in args", f.key, name, first)
	case bare && notInGames == nil:
		r.fail(f.node, "%s: %q is not on PATH; did you mean /usr/games/%s?", f.key, name, name)
	case bare:
		r.fail(f.node, `%s: there is no program %q in %s or on PATH; give its path, or "builtin"`, f.key, name, f.base)
	default:
		r.existing(f, beside, false)
	}
	return beside
}

func (r *reader) finds(f field, command string) bool {
	other := *f.node
	other.text = command
	r.command(field{&other, f.key})
	return r.err == nil
}
