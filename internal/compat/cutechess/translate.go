package cutechess

import (
	"cmp"
	"context"
	"time"

	"arbiter/internal/base/dbfiles"
	"arbiter/internal/compat/dropin"
	"arbiter/internal/rules/clock"
	"arbiter/internal/rules/syzygy"
	"arbiter/internal/rules/variant"
	"arbiter/internal/tournament/conventions"
	"arbiter/internal/tournament/spec"
)

// mostTieBreaks is as many as a config takes. cutechess-cli has no limit, and would play two level engines for ever.
const mostTieBreaks = 1000

// tournament settles the flags that depend on each other. It starts the engines that were given no name.
func (p *parser) tournament(ctx context.Context) *spec.Tournament {
	t := p.t
	t.Name = cmp.Or(p.event, "cutechess-cli")
	t.PGN = dropin.Absolute(p.pgn)
	t.Adopt(conventions.Cutechess)
	var timeScale float64
	for _, flag := range p.engines {
		d := p.engine(flag)
		t.Engines = append(t.Engines, d.Engine)
		p.controls = append(p.controls, d.control)
		p.givenNames = append(p.givenNames, d.Name)
		timeScale = max(timeScale, d.timeScale)
	}
	t.Deadlines = deadlines(timeScale)
	for i := range t.Engines {
		e := &t.Engines[i]
		// This cannot wait for Settle, since to ask an engine its name opens the file.
		p.Err = cmp.Or(p.Err, dbfiles.CheckOutputs(p.DB, e.Stderr))
		if e.Name == "" && p.Err == nil {
			e.Name, p.Err = ownName(ctx, *e, t.Deadlines)
		}
	}
	if t.Variant != variant.Standard {
		t.Variant = variant.Chess960
		for i := range t.Engines {
			t.Engines[i].Shredder = t.Engines[i].Protocol != spec.Xboard
		}
		if t.Openings.Book == spec.StartposBook {
			t.Openings.Book = spec.BuiltinBook
			t.Openings.Random = true
		}
	}
	if tables := &t.Adjudication.Syzygy; len(tables.Folders) == 0 {
		*tables = spec.Syzygy{}
	} else {
		tables.Men = min(tables.Men, syzygy.MostMen)
	}
	p.settleSchedule()
	p.names = t.Names()
	p.Settle(t, p.DB, p.pgn, p.epd)
	return t
}

// deadlines are those of cutechess-cli, stretched by tscale.
func deadlines(scale float64) spec.Deadlines {
	seconds := func(n float64) time.Duration { return time.Duration(n * scale * float64(time.Second)) }
	return spec.Deadlines{
		Start: seconds(35),
		Ready: seconds(15),
		Move:  clock.Longest,
		Stop:  seconds(15),
		Quit:  seconds(5),
	}
}

func (p *parser) settleSchedule() {
	t := p.t
	if t.Encounter.Policy == "default" {
		t.Encounter.Policy = ""
	}
	if shape := t.Encounter; shape.Games%shape.Repeat != 0 {
		p.warn("%d opening repetitions vs %d games per encounter", shape.Repeat, shape.Games)
	}
	engines := len(t.Engines)
	if engines == 2 && t.Rounds > 1 && t.Encounter.Policy == spec.EachEncounter {
		p.warn("with two engines, policy=encounter plays one opening in all rounds; policy=round changes it")
	}
	switch t.Format {
	case spec.Gauntlet:
		t.Seeds = min(max(1, t.Seeds), engines-1)
	case spec.Knockout:
		t.Seeds = min(t.Seeds, engines)
		t.TieBreaks = mostTieBreaks
		if p.roundsGiven {
			p.Fail("a knockout sets its own rounds; remove -rounds, and give the length of a match with -games")
		}
	default:
		t.Seeds = 0
	}
	if t.Format == spec.RoundRobin && len(t.Engines) == 2 {
		t.Format = spec.Match
	}
}
