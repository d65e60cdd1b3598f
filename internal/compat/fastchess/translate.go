package fastchess

import (
	"cmp"
	"math"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"arbiter/internal/base/text"
	"arbiter/internal/compat/dropin"
	"arbiter/internal/rules/clock"
	"arbiter/internal/rules/syzygy"
	"arbiter/internal/rules/variant"
	"arbiter/internal/tournament/conventions"
	"arbiter/internal/tournament/spec"
	"arbiter/rating"
)

const (
	// quitDeadline is how long an engine has to end.
	quitDeadline = 5 * time.Second
	// roundsOfOpenTest is what -rounds 0 means with -sprt.
	roundsOfOpenTest = 500_000
)

func milliseconds[N int | int64](n N) time.Duration { return time.Duration(n) * time.Millisecond }

// tournament settles the flags that depend on each other, and translates them.
func (p *parser) tournament() *spec.Tournament {
	p.settle()
	t := &spec.Tournament{
		Name:         cmp.Or(p.PGN.Event, "fastchess"),
		Format:       spec.RoundRobin,
		Variant:      variant.Standard,
		Rounds:       p.Rounds,
		Seed:         p.settings.Seed,
		Concurrency:  p.Concurrency,
		Wait:         milliseconds(p.Wait),
		PGN:          dropin.Absolute(p.PGN.File),
		Encounter:    spec.Encounter{Games: p.Games, Repeat: p.Games, Swap: !p.NoSwap, Reverse: p.Reverse},
		Openings:     p.openings(),
		Adjudication: p.adjudication(),
		Affinity:     spec.Affinity{On: p.Affinity, CPUs: p.Own.CPUs, Origin: "-use-affinity"},
		Checks:       spec.Checks{Variations: true, Mates: p.CheckMates, Details: true, Lines: p.PGN.Lines},
		Deadlines:    p.deadlines(),
	}
	t.Adopt(conventions.Fastchess)
	for index := range p.Engines {
		t.Engines = append(t.Engines, p.engine(index))
	}
	if p.Type == gauntletType {
		t.Format = spec.Gauntlet
		t.Seeds = min(p.Seeds, len(t.Engines)-1)
	} else if len(t.Engines) == 2 {
		t.Format = spec.Match
	}
	if p.Variant == chess960Variant {
		t.Variant = variant.Chess960
	}
	p.Settle(t, p.Own.DB, p.PGN.File, p.EPD.File, p.logPath(), p.StateFile)
	t.SPRT = p.test() // after Settle, since fastchess takes it with any number of engines
	for index, e := range t.Engines {
		p.Engines[index].Name = e.Name
		p.Engines[index].Variant = p.Variant
	}
	return t
}

func (p *parser) settle() {
	if p.Rounds == 0 && p.SPRT.Enabled {
		p.Rounds = roundsOfOpenTest
	} else if p.Rounds == 0 {
		p.Fail("-rounds must be at least 1, unless -sprt is to end the run")
	}
	// fastchess divides by an interval that it loads.
	p.RatingInterval = cmp.Or(p.RatingInterval, math.MaxInt32)
	p.ScoreInterval = cmp.Or(p.ScoreInterval, math.MaxInt32)
	if p.Games > 2 && p.Rounds > 2 {
		p.Fail("-games is at most 2; use -rounds for more games")
	} else if p.Games > 2 {
		p.Games, p.Rounds = p.Rounds, p.Games
	}
	if p.Games != 2 || p.Output == cutechessFormat {
		p.Pairs = false
	}
	threads := runtime.NumCPU()
	if p.Concurrency <= 0 {
		p.Concurrency = max(1, threads+p.Concurrency)
		p.notice("Info: Adjusted concurrency to %d based on number of available hardware threads.", p.Concurrency)
	}
	if p.Concurrency > threads && !p.ForceConcurrency {
		p.Fail("-concurrency %d exceeds the %d CPU threads; lower it, or add -force-concurrency",
			p.Concurrency, threads)
	}
	if p.Variant == chess960Variant && p.Opening.File == "" {
		p.Fail("-variant fischerandom needs a book; add -openings file=BOOK")
	}
	if p.Pairs && p.SPRT.Enabled && p.SPRT.Model == rating.Bayesian {
		p.Pairs = false
		p.notice("Warning; Bayesian SPRT model not available with pentanomial statistics. " +
			"Disabling pentanomial reports...")
	}
	if p.Opening.File == "" {
		p.notice("Warning: No opening book specified! Consider using one, " +
			"otherwise all games will be played from the starting position.")
	}
	if p.Opening.File == "" && p.Opening.Format == noBookFormat {
		p.notice("Warning: Unknown opening format, 2. All games will be played from the starting position.")
	}
	if p.settings.Seed == nil {
		p.settings.Seed = new(rand.Uint64())
	}
}

// test is nil without -sprt.
func (p *parser) test() *rating.SPRT {
	if !p.SPRT.Enabled {
		return nil
	}
	test := p.SPRT.SPRT
	if test.Model == rating.Bayesian {
		test.Model = rating.BayesElo
	}
	if err := test.Validate(); err != nil {
		p.Fail("-sprt: %w", err)
	}
	return &test
}

func (p *parser) openings() spec.Openings {
	const allPlies = -1
	plies := max(0, p.Opening.Plies)
	if plies == 0 && p.Opening.Plies != allPlies && p.Opening.File != "" && p.Opening.Format == pgnFormat {
		plies = spec.NoPlies
	}
	return spec.Openings{
		Book:   cmp.Or(dropin.Absolute(p.Opening.File), spec.StartposBook),
		Random: p.Opening.Order == randomOrder,
		Start:  p.Opening.Start,
		Plies:  plies,
	}
}

func (p *parser) deadlines() spec.Deadlines {
	wait := func(ms int) time.Duration { return cmp.Or(milliseconds(ms), clock.Longest) }
	deadlines := spec.Deadlines{
		Start: wait(p.Own.StartupMS),
		Ready: wait(p.Own.NewGameMS),
		Move:  clock.Longest,
		Stop:  time.Second,
		Quit:  quitDeadline,
	}
	// A ping after each move costs time, so it is only for those who have set a wait.
	if p.Own.PingMS != usualWaitMS || p.Own.NewGameMS != usualWaitMS {
		deadlines.Ping = wait(p.Own.PingMS)
	}
	return deadlines
}

func (p *parser) adjudication() (a spec.Adjudication) {
	if rule := p.Draw; rule.Enabled {
		a.Draw = &spec.DrawRule{AfterMove: rule.AfterMove, Moves: rule.Moves, Score: rule.Score}
	}
	if rule := p.Resign; rule.Enabled {
		a.Resign = &spec.ResignRule{Moves: rule.Moves, Score: rule.Score, TwoSided: rule.TwoSided}
	}
	if p.MaxMoves.Enabled {
		a.MaxMoves = p.MaxMoves.Moves
	}
	if tables := p.Tables; tables.Enabled {
		a.Syzygy = spec.Syzygy{
			Men:         min(tables.Men, syzygy.MostMen),
			IgnoreFifty: tables.IgnoreFifty,
			NoDraws:     tables.Only == onlyWins,
			NoWins:      tables.Only == onlyDraws,
			Origin:      "-tb",
		}
		for _, folder := range filepath.SplitList(tables.Folders) {
			a.Syzygy.Folders = append(a.Syzygy.Folders, dropin.Absolute(folder))
		}
	}
	return a
}

func (p *parser) engine(index int) spec.Engine {
	p.Engines[index].keepOnlyLimit()
	given := p.Engines[index]
	times := given.Limit.Clock
	stem := strings.TrimSuffix(filepath.Base(given.Command), filepath.Ext(given.Command))
	e := spec.Engine{
		Name:     cmp.Or(given.Name, stem),
		Command:  given.Command,
		Dir:      given.Dir,
		Restart:  given.Restart,
		Shredder: p.Variant == chess960Variant,
		Limits: spec.Limits{
			MoveTime: milliseconds(times.MoveTime),
			Nodes:    given.Limit.Nodes,
			Depth:    given.Limit.Depth,
			Margin:   milliseconds(times.Margin),
		},
	}
	if times.Time+times.Increment > 0 {
		e.Limits.Clock = clock.Control{{
			Moves:     times.Moves,
			Time:      milliseconds(times.Time),
			Increment: milliseconds(times.Increment),
		}}
	}
	for _, option := range given.Options {
		e.Options = dropin.SetOption(e.Options, option[0], option[1])
		e.AsGiven = append(e.AsGiven, spec.Option{Name: option[0], Value: option[1]})
	}
	var err error
	if e.Args, err = text.Words(given.Args); err != nil {
		p.Fail("args of engine %s: %w", e.Name, err)
	}
	p.locate(&e, index)
	if !e.Limits.Any() {
		p.Fail("engine %s has no limit; give it tc=, st=, nodes= or depth=", e.Name)
	}
	if e.Limits.MoveTime > 0 && e.Limits.Clock != nil {
		p.Fail("engine %s cannot have both tc= and st=; remove one", e.Name)
	}
	return e
}
