package config

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"arbiter/internal/base/text"
	"arbiter/internal/rules/clock"
	"arbiter/internal/tournament/spec"
)

const (
	mostEngines = 1000
	mostNodes   = 1e15
	mostDepth   = 1000
	mostElo     = 10_000
	// doubtfulMargin is the least margin that needs a unit, since other managers take a bare number as milliseconds.
	doubtfulMargin = 5 * time.Second
)

const engineCountAdvice = "engines must list from two to %d engines, not %d"

// engineMapping lets a bare command stand for an engine.
func engineMapping(n *node) *node {
	if n.kind != yaml.ScalarNode || n.null {
		return n
	}
	engine := n.mapping()
	engine.add(n.scalar("command"), n)
	return engine
}

// engineNames gives each engine its name, or else the stem of its command or its ref, numbered where that is taken.
func engineNames(list *node) []string {
	names := make([]string, len(list.items))
	taken := map[string]bool{}
	for i, item := range list.items {
		if name := item.get("name"); name != nil {
			names[i] = text.Clip(name.asName(), longestExactName) // a longer one is refused when it is read
			taken[names[i]] = true
		}
	}
	lastNumber := map[string]int{} // by stem
	for i, item := range list.items {
		if names[i] != "" {
			continue
		}
		stem := "engine"
		if command := engineMapping(item).get("command"); command != nil {
			stem = text.Clip(strings.TrimSuffix(filepath.Base(command.text), ".exe"), longestExactName)
		} else if ref := item.get("ref"); ref != nil {
			stem = text.Clip(strings.TrimSpace(ref.text), longestName)
		}
		name := stem
		for taken[name] {
			lastNumber[stem] = max(2, lastNumber[stem]+1)
			name = fmt.Sprintf("%s-%d", stem, lastNumber[stem])
		}
		names[i] = name
		taken[name] = true
	}
	return names
}

func (r *reader) engines(root *node) []spec.Engine {
	list := root.get("engines")
	fewest := 2
	isTune := root.get("tune") != nil
	if r.solo || isTune {
		fewest = 1
	}
	switch {
	case isTune && (list == nil || list.kind == yaml.SequenceNode && len(list.items) != 1):
		r.fail(cmp.Or(list, root), "a tune needs exactly one engine, which plays itself; list one under engines")
		return nil
	case list == nil:
		r.fail(root, "the config has no engines; list at least two under engines, or start from arbiter init")
		return nil
	case list.kind != yaml.SequenceNode:
		r.want(field{list, "engines"}, `a list, with "- " before each engine`)
		return nil
	case len(list.items) < fewest || len(list.items) > mostEngines:
		r.fail(list, engineCountAdvice, mostEngines, len(list.items))
		return nil
	}
	names := engineNames(list)
	engines := make([]spec.Engine, len(names))
	for i, item := range list.items {
		if slices.Index(names, names[i]) < i {
			r.fail(item, "two engines are named %q; give each a name of its own", names[i])
		}
		r.countEngine(root, item)
		if r.err != nil {
			return nil
		}
		engines[i] = r.engine(root, engineMapping(item), names[i])
	}
	return engines
}

// countEngine counts all that an engine is made from, before the work of reading it.
func (r *reader) countEngine(root, own *node) {
	r.engineSize.add(own)
	r.engineSize.add(root.get("defaults"))
	for key := range r.limitKeys(&draft{}) {
		r.engineSize.add(root.get(key))
	}
	if excess := r.engineSize.excess(mostEngineValues, mostEngineText); excess != "" {
		r.fail(own, "the engines have %s together, with the defaults counted for each; "+
			"shorten their env, options, init or args", excess)
	}
}

// tracked has each key put in force as it is read. Those that merge key by key see to that themselves.
func (r *reader) tracked(d *draft, known keys) keys {
	for name, read := range known {
		if name == "env" || name == "options" || name == "name" {
			continue
		}
		known[name] = func(f field) {
			r.put(d, name, f)
			read(f)
		}
	}
	return known
}

func (r *reader) engine(root, own *node, name string) spec.Engine {
	d := &draft{Engine: spec.Engine{Name: name, Dir: root.base, Origin: own.origin}, inForce: map[string]*written{}}
	if isBuilt(own, root.get("defaults")) {
		d.Dir = "" // it will work where it was built
	}
	r.exclusiveTimes(root)
	r.readKeys(field{node: root}, r.tracked(d, r.limitKeys(d)))
	var layers []field
	if defaults := root.get("defaults"); defaults != nil {
		layers = append(layers, field{defaults, "defaults"})
	}
	layers = append(layers, field{own, "engines." + name})
	for _, layer := range layers {
		r.exclusiveTimes(layer.node)
		r.exclusivePrograms(layer.node)
		r.mapping(layer, r.tracked(d, r.engineKeys(d)))
		readNullBench(layer.node, &d.source.Recipe)
	}
	r.settleProgram(d, root, own)
	if d.Command == spec.Builtin && d.Protocol != "" {
		r.fail(own, "engine %q is the bundled one, which speaks only UCI; give it protocol: uci", name)
	}
	if !d.Limits.Any() {
		r.fail(own, "nothing limits the thinking of engine %q; set time_control, move_time, nodes or depth", name)
	}
	if d.inForce["time_margin"] == nil {
		d.Limits.Margin = d.Limits.DefaultMargin()
	}
	d.Env = d.env.values()
	d.Options = d.options.values()
	d.settle()
	return d.Engine
}

func (r *reader) exclusiveTimes(layer *node) {
	moveTime := layer.get("move_time")
	control := layer.get("time_control")
	if moveTime != nil && control != nil && !isNone(control) {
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
			limits.Clock = r.timeControl(f)
			if limits.Clock != nil {
				limits.MoveTime = 0
				d.replace("move_time", f)
			}
		},
		"move_time": func(f field) {
			limits.MoveTime = r.duration(f, time.Millisecond)
			limits.Clock = nil
			d.replace("time_control", f)
		},
		"nodes":       func(f field) { limits.Nodes = r.whole(f, 1, mostNodes) },
		"depth":       func(f field) { limits.Depth = r.integer(f, 1, mostDepth) },
		"time_margin": func(f field) { limits.Margin = r.margin(f) },
	}
}

func (r *reader) margin(f field) time.Duration {
	margin := r.duration(f, 0)
	if margin >= doubtfulMargin && !strings.ContainsAny(f.text, "hms") {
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
		"name":         func(f field) { r.name(f) },
		"version":      func(f field) { d.Version = r.line(f) },
		"protocol":     func(f field) { d.Protocol = r.protocol(f) },
		"args":         func(f field) { d.Args = r.args(f, d) },
		"dir":          func(f field) { d.Dir = r.folder(f) },
		"files":        func(f field) { d.Files = r.list(f, r.inputFile) },
		"castling":     func(f field) { d.Shredder = r.choice(f, "xfen", "x-fen", "shredder") == "shredder" },
		"restart":      func(f field) { d.Restart = r.boolean(f) },
		"elo":          func(f field) { d.Elo = new(r.elo(f)) },
		"ponder":       func(f field) { d.Ponder = r.boolean(f) },
		"book":         func(f field) { d.Book = r.inputFile(f) },
		"book_moves":   func(f field) { d.BookMoves = r.integer(f, 1, mostMoves) },
		"white_scores": func(f field) { d.WhiteScores = r.boolean(f) },
		"trust":        func(f field) { d.Trusted = r.boolean(f) },
		"init":         func(f field) { d.Init = r.list(f, r.line) },
		"stderr":       func(f field) { d.Stderr = r.outputFile(f) },
		"env":          func(f field) { r.entries(f, func(key *node, value field) { r.setVariable(d, key, value) }) },
		"options":      func(f field) { r.entries(f, func(key *node, value field) { r.setOption(d, key, value) }) },
	}
	maps.Copy(known, r.limitKeys(d))
	maps.Copy(known, r.sourceKeys(d))
	return known
}

// protocol is empty for UCI.
func (r *reader) protocol(f field) string {
	if r.choice(f, "uci", spec.Xboard, "winboard", "cecp") == "uci" {
		return ""
	}
	return spec.Xboard
}

func (r *reader) elo(f field) float64 {
	elo := r.number(f)
	if math.Abs(elo) > mostElo {
		r.want(f, fmt.Sprintf("from %d to %d", -mostElo, mostElo))
	}
	return elo
}

func (r *reader) args(f field, d *draft) []string {
	if f.kind == yaml.ScalarNode && strings.ContainsAny(strings.TrimSpace(f.text), " \t") {
		r.want(f, "a list, as in [--threads, 2]")
	}
	return r.list(f, func(item field) string {
		r.raw(item)
		return item.forEngine(d.Dir)
	})
}

func (r *reader) setVariable(d *draft, key *node, value field) {
	if key.text == "" || strings.ContainsAny(key.text, "=\x00") {
		r.fail(key, "%q cannot be the name of an environment variable", text.Clip(key.text, quotedKey))
	}
	r.put(d, "env."+key.text, value)
	d.env.set(key.text, key.text+"="+r.raw(value))
}

// setOption merges key by key. A null takes back an option that the defaults set, or on the command line any
// option. Elsewhere it is an option with no value, such as a button.
func (r *reader) setOption(d *draft, key *node, value field) {
	name := r.name(field{key, "an option's name"})
	anyCase := folded(name)
	r.put(d, "options."+anyCase, value)
	inherited := d.options.remove(anyCase)
	if value.null && (inherited || value.commandLine) {
		return
	}
	r.line(value)
	d.options.set(anyCase, spec.Option{Name: name, Value: value.forEngine(d.Dir), Origin: key.origin})
}
