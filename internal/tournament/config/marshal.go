package config

import (
	"fmt"
	"strings"

	"gopkg.in/yaml.v3"

	"arbiter/internal/tournament/spec"
	"arbiter/rating"
)

// Marshal writes the config that gives the tournament, wherever it is read and whatever variables are set there.
func Marshal(t *spec.Tournament) (string, error) {
	var out strings.Builder
	writeBlock(&out, &tournamentDocument(t).Node, "", "")
	return out.String(), nil
}

func tournamentDocument(t *spec.Tournament) *document {
	d := newDocument()
	d.set("name", nameScalar(t.Name))
	d.add("dialect", t.Dialect)
	if t.Tune == nil {
		d.add("format", t.Format)
	}
	d.add("variant", t.Variant)
	if t.Tune == nil {
		d.add("rounds", t.Rounds)
	} else {
		d.set("tune", tuneDocument(t.Tune))
	}
	d.add("swiss_rounds", t.SwissRounds)
	if t.Format == spec.Gauntlet || t.Format == spec.Knockout {
		d.set("seeds", t.Seeds)
	}
	if t.Format == spec.Knockout {
		d.set("tie_breaks", t.TieBreaks)
	}
	if t.Encounter != spec.Pair() {
		d.set("encounter", encounterDocument(t.Encounter))
	}
	d.add("incremental", t.Incremental)
	d.add("concurrency", t.Concurrency)
	d.add("seed", t.Seed)
	d.add("wait", t.Wait)
	if t.SpeedOf.Engine == "" {
		d.add("scale_clocks", t.ReferenceSpeed)
	} else {
		d.set("scale_clocks", scaleDocument(t))
	}
	d.add("max_games", t.MaxGames)
	d.add("max_time", t.MaxTime)
	d.set("engines", enginesDocument(t.Engines))
	d.set("openings", openingsDocument(t.Openings))
	d.add("adjudication", adjudicationDocument(t.Adjudication))
	if t.SPRT != nil {
		d.set("sprt", sprtDocument(t.SPRT))
	}
	if t.Affinity.CPUs != nil {
		d.set("affinity", t.Affinity.CPUs)
	} else {
		d.add("affinity", t.Affinity.On)
	}
	d.add("checks", checksDocument(t.Checks))
	d.add("deadlines", deadlinesDocument(t))
	d.add("pgn", t.PGN)
	return d
}

func scaleDocument(t *spec.Tournament) *document {
	d := newDocument()
	d.set("engine", nameScalar(t.SpeedOf.Engine))
	d.set("nps", t.ReferenceSpeed)
	d.add("bench", t.SpeedOf.Bench)
	return d
}

func encounterDocument(e spec.Encounter) *document {
	d := newDocument()
	d.set("games", e.Games)
	if e.Repeat != spec.Pair().Repeat { // the default is never warned of
		d.set("repeat", e.Repeat)
	}
	d.set("swap", e.Swap)
	d.add("reverse", e.Reverse)
	d.add("policy", e.Policy)
	return d
}

func enginesDocument(engines []spec.Engine) *document {
	list := &document{yaml.Node{Kind: yaml.SequenceNode}}
	bookMoves := sharedNumbers{}
	for i := range engines {
		list.Content = append(list.Content, &engineDocument(&engines[i], bookMoves).Node)
	}
	return list
}

// sharedNumbers writes each number once, and then refers to it. A book_moves that was a default thus stays one key,
// which is not warned of as long as some engine has a book.
type sharedNumbers map[int]*yaml.Node

func (s sharedNumbers) node(n int) *yaml.Node {
	first := s[n]
	if first == nil {
		s[n] = nodeOf(n)
		return s[n]
	}
	first.Value = fmt.Sprintf("&moves%d %[1]d", n)
	return spelled(fmt.Sprintf("*moves%d", n))
}

func engineDocument(e *spec.Engine, bookMoves sharedNumbers) *document {
	options := newDocument()
	for _, option := range e.Options {
		options.set(option.Name, option.Value)
	}
	env := newDocument()
	for _, assignment := range e.Env {
		name, value, _ := strings.Cut(assignment, "=")
		env.set(name, value)
	}
	d := newDocument()
	d.set("name", nameScalar(e.Name))
	if e.Source != nil {
		addSource(d, e.Source)
	} else {
		d.set("command", e.Command)
	}
	d.add("version", e.Version)
	d.add("protocol", e.Protocol)
	d.add("args", e.Args)
	d.add("dir", e.Dir)
	d.add("env", env)
	d.add("files", e.Files)
	addTimes(d, e.Limits)
	if e.Shredder {
		d.set("castling", "shredder")
	}
	d.add("nodes", e.Limits.Nodes)
	d.add("depth", e.Limits.Depth)
	d.add("elo", e.Elo)
	d.add("restart", e.Restart)
	d.add("ponder", e.Ponder)
	d.add("book", e.Book)
	if e.BookMoves > 0 {
		d.set("book_moves", bookMoves.node(e.BookMoves))
	}
	d.add("white_scores", e.WhiteScores)
	d.add("trust", e.Trusted)
	d.add("init", e.Init)
	d.add("stderr", e.Stderr)
	d.add("options", options)
	return d
}

func addTimes(d *document, limits spec.Limits) {
	if periods := limits.Clock; len(periods) == 1 {
		d.set("time_control", periods.String())
	} else if len(periods) > 1 {
		d.set("time_control", strings.Split(periods.String(), ":"))
	}
	d.add("move_time", limits.MoveTime)
	if limits.Timed() {
		d.set("time_margin", limits.Margin.String())
	}
}

func openingsDocument(o spec.Openings) *document {
	d := newDocument()
	d.set("book", o.Book)
	if o.Random {
		d.set("order", "random")
	} else {
		d.set("order", "sequential")
	}
	d.add("start", o.Start)
	if o.Plies == spec.NoPlies {
		d.set("plies", noPlies)
	} else {
		d.add("plies", o.Plies)
	}
	d.add("positions", o.Positions)
	return d
}

func adjudicationDocument(a spec.Adjudication) *document {
	d := newDocument()
	if a.Draw != nil {
		draw := newDocument()
		draw.set("after_move", a.Draw.AfterMove)
		draw.set("moves", a.Draw.Moves)
		draw.set("score", a.Draw.Score)
		d.set("draw", draw)
	}
	if a.Resign != nil {
		resign := newDocument()
		resign.set("moves", a.Resign.Moves)
		resign.set("score", a.Resign.Score)
		resign.set("two_sided", a.Resign.TwoSided)
		d.set("resign", resign)
	}
	d.add("max_moves", a.MaxMoves)
	d.add("syzygy", a.Syzygy.Folders)
	d.add("syzygy_men", a.Syzygy.Men)
	d.add("syzygy_ignore_fifty", a.Syzygy.IgnoreFifty)
	if a.Syzygy.NoDraws {
		d.set("syzygy_only", "wins")
	} else if a.Syzygy.NoWins {
		d.set("syzygy_only", "draws")
	}
	return d
}

func sprtDocument(test *rating.SPRT) *document {
	d := newDocument()
	d.set("elo0", test.Elo0)
	d.set("elo1", test.Elo1)
	d.set("alpha", test.Alpha)
	d.set("beta", test.Beta)
	d.set("model", test.Model)
	return d
}

func checksDocument(c spec.Checks) *document {
	d := newDocument()
	d.add("pv", c.Variations)
	d.add("mate_pv", c.Mates)
	return d
}

func deadlinesDocument(t *spec.Tournament) *document {
	waits := t.Deadlines
	d := newDocument()
	d.add("start", waits.Start)
	d.add("ready", waits.Ready)
	if waits.Ping > 0 {
		d.add("ping", waits.Ping)
	}
	if !allTimed(t) {
		d.add("move", waits.Move)
	}
	d.add("stop", waits.Stop)
	d.add("quit", waits.Quit)
	return d
}
