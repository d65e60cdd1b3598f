// Package cutechess takes the command line of cutechess-cli, and answers with its output and PGN.
package cutechess

import (
	"fmt"
	"maps"
	"path/filepath"
	"time"

	"arbiter/internal/compat/dropin"
	"arbiter/internal/rules/variant"
	"arbiter/internal/tournament/config"
	"arbiter/internal/tournament/spec"
	"arbiter/rating"
)

// Version is the release whose command line this is.
const Version = "1.5.1"

const (
	mostRepeats = 100_000
	seedBits    = 32
	fewestMen   = 3
)

// outputs are the settings that shape what is printed and written, but not play.
type outputs struct {
	event, site                     string
	pgn, epd                        string
	minimal, finishedOnly           bool
	ratingInterval, outcomeInterval int
	columns                         []column
	controls                        []string // by engine
	epdBook                         bool     // its openings have a FEN tag, even the usual start
	recover, debug                  bool
}

// parser reads a command line.
type parser struct {
	dropin.Reader
	dropin.Extras
	outputs
	t           *spec.Tournament
	engines     []dropin.Flag
	each        *dropin.Flag
	roundsGiven bool
	listEngines bool
	listFormats bool
	debugAll    bool     // the engines are told to explain themselves too
	names       []string // of the engines, where two may be the same
	givenNames  []string // empty for an engine that names itself
	warnings    []string
}

func parse(args []string) *parser {
	p := &parser{
		t: &spec.Tournament{
			Format:      spec.RoundRobin,
			Variant:     variant.Standard,
			Rounds:      1,
			Concurrency: 1,
			Encounter:   spec.Encounter{Games: 1, Repeat: 1, Swap: true},
			Openings:    spec.Openings{Book: spec.StartposBook},
		},
	}
	p.columns, _ = columnsOf(defaultColumns)
	handlers := p.scheduleFlags()
	maps.Copy(handlers, p.adjudicationFlags())
	maps.Copy(handlers, p.outputFlags())
	p.AddFlags(&p.Reader, handlers)
	p.Read(args, handlers)
	return p
}

func (p *parser) warn(format string, args ...any) {
	p.warnings = append(p.warnings, fmt.Sprintf(format, args...))
}

// word stores one of the words allowed.
func word[T ~string](p *parser, target *T, words ...string) dropin.Setter {
	return func(name, value string) {
		p.Allow(words...)(name, value)
		*target = T(value)
	}
}

func (p *parser) scheduleFlags() map[string]func(dropin.Flag) {
	t := p.t
	return map[string]func(dropin.Flag){
		"-engine": func(f dropin.Flag) { p.engines = append(p.engines, f) },
		"-each": func(f dropin.Flag) {
			if p.each != nil {
				p.Fail("-each may be given only once; join the two")
			}
			p.each = &f
		},
		"--engines": p.Switch(&p.listEngines),
		"-engines":  p.Switch(&p.listEngines),
		"-rounds": func(f dropin.Flag) {
			p.roundsGiven = true
			p.One(p.Count(&t.Rounds, 1))(f)
		},
		"-games": p.One(p.Count(&t.Encounter.Games, 1)),
		"-repeat": func(f dropin.Flag) {
			t.Encounter.Repeat = 2
			if len(f.Values) > 0 {
				p.One(dropin.Number(&p.Reader, &t.Encounter.Repeat, 1, mostRepeats))(f)
			}
		},
		"-noswap": func(f dropin.Flag) {
			p.Switch(new(bool))(f)
			t.Encounter.Swap = false
		},
		"-reverse":     p.Switch(&t.Encounter.Reverse),
		"-tournament":  p.One(word(p, &t.Format, "round-robin", "gauntlet", "knockout", "pyramid")),
		"-seeds":       p.One(p.Count(&t.Seeds, 0)),
		"-concurrency": p.One(dropin.Number(&p.Reader, &t.Concurrency, 1, config.MostConcurrency)),
		"-variant":     p.One(word(p, &t.Variant, "standard", "fischerandom")),
		"-wait":        p.One(p.milliseconds(&t.Wait)),
		"-recover":     p.Switch(&p.recover),
		"-srand":       p.One(p.Seed(&t.Seed, seedBits)),
		"-bookmode":    p.One(p.Allow("ram", "disk")),
		"-openings": p.Keyed(dropin.Keys{
			"file":   func(_, path string) { t.Openings.Book = dropin.Absolute(path) },
			"format": p.Either(&p.epdBook, "pgn", "epd"),
			"order":  p.Either(&t.Openings.Random, "sequential", "random"),
			"plies":  p.Count(&t.Openings.Plies, 1),
			"start":  p.Count(&t.Openings.Start, 1),
			"policy": word(p, &t.Encounter.Policy, "default", "encounter", "round"),
		}, "file"),
	}
}

func (p *parser) milliseconds(target *time.Duration) dropin.Setter {
	return func(name, value string) {
		var n int
		p.Count(&n, 0)(name, value)
		*target = time.Duration(n) * time.Millisecond
	}
}

func (p *parser) adjudicationFlags() map[string]func(dropin.Flag) {
	a := &p.t.Adjudication
	return map[string]func(dropin.Flag){
		"-draw": func(f dropin.Flag) {
			rule := &spec.DrawRule{}
			p.Keyed(dropin.Keys{
				"movenumber": p.Count(&rule.AfterMove, 0),
				"movecount":  p.Count(&rule.Moves, 0),
				"score":      p.Count(&rule.Score, 0),
			}, "movenumber", "movecount", "score")(f)
			if rule.AfterMove > 0 {
				a.Draw = rule
			}
		},
		"-resign": func(f dropin.Flag) {
			rule := &spec.ResignRule{}
			p.Keyed(dropin.Keys{
				"movecount": p.Count(&rule.Moves, 0),
				"score":     p.Count(&rule.Score, 0),
				"twosided":  p.Bool(&rule.TwoSided),
			}, "movecount", "score")(f)
			if rule.Moves > 0 {
				a.Resign = rule
			}
		},
		"-maxmoves": p.One(p.Count(&a.MaxMoves, 0)),
		"-tb": p.One(func(name, folders string) {
			for _, folder := range filepath.SplitList(folders) {
				a.Syzygy.Folders = append(a.Syzygy.Folders, dropin.Absolute(folder))
				a.Syzygy.Origin = name
			}
		}),
		"-tbpieces":   p.One(p.Count(&a.Syzygy.Men, fewestMen)),
		"-tbignore50": p.Switch(&a.Syzygy.IgnoreFifty),
		"-sprt": func(f dropin.Flag) {
			test := &rating.SPRT{Model: rating.Bayesian}
			p.Keyed(dropin.Keys{
				"elo0":  p.Real(&test.Elo0),
				"elo1":  p.Real(&test.Elo1),
				"alpha": p.Real(&test.Alpha),
				"beta":  p.Real(&test.Beta),
			}, "elo0", "elo1", "alpha", "beta")(f)
			p.t.SPRT = test
		},
	}
}

func (p *parser) outputFlags() map[string]func(dropin.Flag) {
	return map[string]func(dropin.Flag){
		"-pgnout":          p.pgnOut,
		"-epdout":          p.One(p.Text(&p.epd)),
		"-event":           p.One(p.Text(&p.event)),
		"-site":            p.One(p.Text(&p.site)),
		"-ratinginterval":  p.One(p.Count(&p.ratingInterval, 0)),
		"-outcomeinterval": p.One(p.Count(&p.outcomeInterval, 0)),
		"-resultformat":    p.One(p.resultFormat),
		"-debug": func(f dropin.Flag) {
			p.debug = true
			if len(f.Values) > 0 {
				p.debugAll = true
				p.One(p.Allow("all"))(f)
			}
		},
	}
}

func (p *parser) resultFormat(flag, format string) {
	var unknown []string
	p.columns, unknown = columnsOf(format)
	p.listFormats = format == "help"
	for _, name := range unknown {
		p.warn("%s has no column %q; %[1]s help lists them", flag, name)
	}
}

// pgnOut takes a file, and after it any modes.
func (p *parser) pgnOut(f dropin.Flag) {
	file := dropin.Flag{Name: f.Name}
	var modes []string
	if len(f.Values) > 0 {
		file.Values, modes = f.Values[:1], f.Values[1:]
	}
	p.One(p.Text(&p.pgn))(file)
	for _, mode := range modes {
		p.Allow("min", "fi")(f.Name, mode)
		p.minimal = p.minimal || mode == "min"
		p.finishedOnly = p.finishedOnly || mode == "fi"
	}
}
