package configs

import (
	"reflect"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"arbiter/internal/tournament/spec"
)

// document is a YAML mapping that keeps its keys in order.
type document struct{ yaml.Node }

func newDocument() *document { return &document{yaml.Node{Kind: yaml.MappingNode}} }

// set adds a key, whatever its value.
func (d *document) set(key string, value any) *document {
	content := &yaml.Node{}
	if inner, nested := value.(*document); nested {
		content = &inner.Node
	} else if err := content.Encode(value); err != nil {
		panic(err) // only plain values come here
	}
	d.Content = append(d.Content, &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: key}, content)
	return d
}

// add leaves out a value that is zero or empty.
func (d *document) add(key string, value any) *document {
	if inner, nested := value.(*document); nested && len(inner.Content) == 0 || reflect.ValueOf(value).IsZero() {
		return d
	}
	if span, ok := value.(time.Duration); ok {
		value = span.String()
	}
	return d.set(key, value)
}

// Marshal writes the config that gives the tournament.
func Marshal(t *spec.Tournament) (string, error) {
	d := newDocument().add("name", t.Name).add("dialect", t.Dialect).add("format", t.Format).add("variant", t.Variant).
		add("rounds", t.Rounds).add("swiss_rounds", t.SwissRounds)
	if t.Format == spec.Gauntlet || t.Format == spec.Knockout {
		d.set("seeds", t.Seeds)
	}
	if t.Format == spec.Knockout {
		d.set("tie_breaks", t.TieBreaks)
	}
	if e := t.Encounter; e != spec.Pair() {
		d.set("encounter", newDocument().set("games", e.Games).set("repeat", e.Repeat).set("swap", e.Swap).add("reverse", e.Reverse).add("policy", e.Policy))
	}
	engines := &document{yaml.Node{Kind: yaml.SequenceNode}}
	for i := range t.Engines {
		engines.Content = append(engines.Content, &engineDocument(&t.Engines[i]).Node)
	}
	order := map[bool]string{true: "random", false: "sequential"}[t.Openings.Random]
	d.add("concurrency", t.Concurrency).add("seed", t.Seed).add("wait", t.Wait).add("scale_clocks", t.ReferenceSpeed).add("max_games", t.MaxGames).add("max_time", t.MaxTime).
		set("engines", engines).
		set("openings", newDocument().set("book", t.Openings.Book).set("order", order).add("start", t.Openings.Start).
			add("plies", t.Openings.Plies).add("positions", t.Openings.Positions)).
		add("adjudication", adjudicationDocument(t.Adjudication))
	if s := t.SPRT; s != nil {
		d.set("sprt", newDocument().set("elo0", s.Elo0).set("elo1", s.Elo1).set("alpha", s.Alpha).set("beta", s.Beta).set("model", s.Model))
	}
	if t.Affinity.CPUs != nil {
		d.set("affinity", t.Affinity.CPUs)
	} else {
		d.add("affinity", t.Affinity.On)
	}
	waits := t.Deadlines
	d.add("checks", newDocument().add("pv", t.Checks.Variations).add("mate_pv", t.Checks.Mates)).
		add("deadlines", newDocument().add("start", waits.Start).add("ready", waits.Ready).add("move", waits.Move).add("stop", waits.Stop).add("quit", waits.Quit)).
		add("pgn", t.PGN)
	var out strings.Builder
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err := encoder.Encode(&d.Node)
	return variable.ReplaceAllString(out.String(), "$$$${$1}"), err
}

func engineDocument(e *spec.Engine) *document {
	options, env := newDocument(), newDocument()
	for _, option := range e.Options {
		options.set(option.Name, option.Value)
	}
	for _, assignment := range e.Env {
		name, value, _ := strings.Cut(assignment, "=")
		env.set(name, value)
	}
	d := newDocument().set("name", e.Name).set("command", e.Command).add("args", e.Args).add("dir", e.Dir).add("env", env).add("files", e.Files)
	if periods := e.Limits.Clock; len(periods) == 1 {
		d.set("time_control", periods.String())
	} else if len(periods) > 1 {
		d.set("time_control", strings.Split(periods.String(), ":"))
	}
	if d.add("move_time", e.Limits.MoveTime); e.Limits.Timed() {
		d.set("time_margin", e.Limits.Margin.String())
	}
	if e.Shredder {
		d.set("castling", "shredder")
	}
	return d.add("nodes", e.Limits.Nodes).add("depth", e.Limits.Depth).add("elo", e.Elo).add("restart", e.Restart).add("ponder", e.Ponder).
		add("book", e.Book).add("book_moves", e.BookMoves).add("white_scores", e.WhiteScores).add("init", e.Init).add("stderr", e.Stderr).
		add("options", options)
}

func adjudicationDocument(a spec.Adjudication) *document {
	d := newDocument()
	if rule := a.Draw; rule != nil {
		d.set("draw", newDocument().set("after_move", rule.AfterMove).set("moves", rule.Moves).set("score", rule.Score))
	}
	if rule := a.Resign; rule != nil {
		d.set("resign", newDocument().set("moves", rule.Moves).set("score", rule.Score).set("two_sided", rule.TwoSided))
	}
	d.add("max_moves", a.MaxMoves).add("syzygy", a.Syzygy.Folders).add("syzygy_men", a.Syzygy.Men).add("syzygy_ignore_fifty", a.Syzygy.IgnoreFifty)
	if a.Syzygy.NoDraws {
		d.set("syzygy_only", "wins")
	} else if a.Syzygy.NoWins {
		d.set("syzygy_only", "draws")
	}
	return d
}
