package config

import (
	"cmp"

	"gopkg.in/yaml.v3"

	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/tune"
)

const defaultTuneGames = 20_000

// defaultSPSA is OpenBench's, except that each pair is an iteration: here a pair costs no more to hand out than eight.
func defaultSPSA() spec.SPSASettings {
	return spec.SPSASettings{Alpha: 0.602, Gamma: 0.101, ARatio: 0.1, PairsPer: 1}
}

func (r *reader) tune(f field) *spec.Tune {
	t := &spec.Tune{Games: defaultTuneGames, Method: spec.Adaptive, SPSA: defaultSPSA(), Origin: f.origin}
	r.mapping(f, keys{
		"games":      func(f field) { t.Games = r.integer(f, 2, 2*mostRounds) },
		"method":     func(f field) { t.Method = r.choice(f, spec.Adaptive, spec.SPSA) },
		"spsa":       func(f field) { r.spsa(f, &t.SPSA) },
		"parameters": func(f field) { t.Parameters = append(t.Parameters, r.parameters(f)...) },
		"file":       func(f field) { t.Parameters = append(t.Parameters, r.parameterFile(f)...) },
	})
	if len(t.Parameters) == 0 {
		r.fail(f.node, `tune needs parameters, as in parameters: [LmrBase, "Futility*"], or a file of them`)
	}
	if t.Games%2 == 1 {
		t.Games--
		r.warn(f.get("games"), "tune.games is cut to %d, since games are played in pairs; give an even number", t.Games)
	}
	if t.Method != spec.SPSA {
		t.SPSA = spec.SPSASettings{}
		r.warn(f.get("spsa"), `tune.spsa has no effect without "method: spsa"; add that, or remove it`)
	}
	return t
}

func (r *reader) spsa(f field, s *spec.SPSASettings) {
	share := func(target *float64) func(field) {
		return func(f field) {
			*target = r.number(f)
			if *target < 0 || *target > 1 {
				r.want(f, "from 0 to 1")
			}
		}
	}
	r.mapping(f, keys{
		"alpha":     share(&s.Alpha),
		"gamma":     share(&s.Gamma),
		"a_ratio":   share(&s.ARatio),
		"pairs_per": func(f field) { s.PairsPer = r.integer(f, 1, mostRounds) },
	})
}

// parameters reads a list, or one item in place of it.
func (r *reader) parameters(f field) (parameters []spec.Parameter) {
	items := []*node{f.node}
	if f.kind == yaml.SequenceNode {
		items = f.items
	}
	for _, item := range items {
		if r.err != nil {
			return nil
		}
		if len(parameters) > tune.MostParameters {
			r.fail(item, "a tune takes at most %d parameters; split it", tune.MostParameters)
		}
		parameters = append(parameters, r.parameterItem(field{item, f.key})...)
	}
	return parameters
}

// parameterItem reads a name, a parameter with its settings, or a file.
func (r *reader) parameterItem(f field) (parameters []spec.Parameter) {
	p := spec.Parameter{Origin: f.origin}
	switch {
	case f.kind != yaml.MappingNode:
		p.Name = r.name(f)
	case f.get("file") != nil:
		r.mapping(f, keys{"file": func(f field) { parameters = r.parameterFile(f) }})
		return parameters
	default:
		r.mapping(f, keys{
			"name":  func(f field) { p.Name = r.name(f) },
			"type":  func(f field) { p.Type = r.choice(f, spec.WholeType, spec.FractionalType) },
			"start": func(f field) { p.Start = new(r.number(f)) },
			"min":   func(f field) { p.Min = new(r.number(f)) },
			"max":   func(f field) { p.Max = new(r.number(f)) },
			"c_end": func(f field) { p.CEnd = r.positive(f) },
			"r_end": func(f field) { p.REnd = r.positive(f) },
		})
		r.require(f, "{name: Margin, min: 50, max: 300}", "name")
	}
	return []spec.Parameter{p}
}

func (r *reader) positive(f field) float64 {
	n := r.number(f)
	if n <= 0 {
		r.want(f, "above 0")
	}
	return n
}

func (r *reader) parameterFile(f field) []spec.Parameter {
	path := r.inputFile(f)
	if r.err != nil {
		return nil
	}
	parameters, err := tune.ReadFile(path)
	r.err = cmp.Or(r.err, err)
	return parameters
}

// settleTune is settleFormat for a tune, whose schedule is its own.
func (r *reader) settleTune(root *node, t *spec.Tournament) {
	for _, key := range []string{"format", "rounds", "encounter", "seeds", "swiss_rounds", "tie_breaks", "dialect"} {
		if given := root.get(key); given != nil {
			r.fail(given, "%s does not go with tune, which plays tune.games games in pairs; remove it", key)
		}
	}
	if t.SPRT != nil {
		r.fail(root.get("sprt"), "sprt does not go with tune; remove it, and later use arbiter sprt --tuned RUN")
	}
	if t.MaxGames > t.Tune.Games {
		r.warn(root.get("max_games"), "max_games has no effect, since tune.games is %d; raise that", t.Tune.Games)
	}
	t.Format = spec.Tuning
	t.Rounds = t.Tune.Games / 2
}

func tuneDocument(t *spec.Tune) *document {
	d := newDocument()
	d.set("games", t.Games)
	d.set("method", t.Method)
	if t.Method == spec.SPSA {
		settings := newDocument()
		settings.set("alpha", t.SPSA.Alpha)
		settings.set("gamma", t.SPSA.Gamma)
		settings.set("a_ratio", t.SPSA.ARatio)
		settings.set("pairs_per", t.SPSA.PairsPer)
		d.set("spsa", settings)
	}
	list := &document{yaml.Node{Kind: yaml.SequenceNode}}
	for _, p := range t.Parameters {
		item := newDocument()
		item.set("name", nameScalar(p.Name))
		item.add("type", p.Type)
		item.add("start", p.Start)
		item.add("min", p.Min)
		item.add("max", p.Max)
		item.add("c_end", p.CEnd)
		item.add("r_end", p.REnd)
		list.Content = append(list.Content, &item.Node)
	}
	d.set("parameters", list)
	return d
}
