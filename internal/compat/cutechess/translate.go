package cutechess

import (
	"cmp"
	"context"
	"time"

	"arbiter/internal/compat/dropin"
	"arbiter/internal/rules/clock"
	"arbiter/internal/rules/syzygy"
	"arbiter/internal/rules/variant"
	"arbiter/internal/tournament/conventions"
	"arbiter/internal/tournament/spec"
)

// tournament settles the flags that depend on each other. It starts the engines that were given no name.
func (p *parser) tournament(ctx context.Context) *spec.Tournament {
	t, scale := p.t, 0.0
	t.Name, t.PGN = cmp.Or(p.event, "cutechess-cli"), dropin.Absolute(p.pgn)
	t.Adopt(conventions.Cutechess)
	for _, flag := range p.engines {
		d := p.engine(flag)
		t.Engines, scale = append(t.Engines, d.Engine), max(scale, d.timeScale)
	}
	seconds := func(n float64) time.Duration { return time.Duration(n * scale * float64(time.Second)) }
	t.Deadlines = spec.Deadlines{Start: seconds(35), Ready: seconds(15), Move: clock.Longest, Stop: seconds(1), Quit: seconds(5)}
	for i := range t.Engines {
		if e := &t.Engines[i]; e.Name == "" && p.Err == nil {
			e.Name, p.Err = ownName(ctx, *e, t.Deadlines)
		}
	}
	if t.Variant != variant.Standard {
		if t.Variant = variant.Chess960; t.Openings.Book == spec.StartposBook {
			t.Openings.Book, t.Openings.Random = spec.BuiltinBook, true
		}
	}
	if t.Openings.Random {
		t.Openings.Start = 0
	}
	if tables := &t.Adjudication.Syzygy; len(tables.Folders) == 0 {
		*tables = spec.Syzygy{}
	} else {
		tables.Men = min(tables.Men, syzygy.MostMen)
	}
	p.settleSchedule()
	p.Settle(t, p.pgn, p.epd, p.DB)
	return t
}

func (p *parser) settleSchedule() {
	t := p.t
	if t.Encounter.Policy == "default" {
		t.Encounter.Policy = ""
	}
	switch engines := len(t.Engines); t.Format {
	case spec.Gauntlet:
		t.Seeds = min(max(1, t.Seeds), engines-1)
	case spec.Knockout:
		if t.Seeds, t.TieBreaks = min(t.Seeds, engines), spec.DefaultTieBreaks; p.roundsGiven {
			p.Fail("a knockout sets its own rounds; remove -rounds, and give the length of a match with -games")
		}
	default:
		t.Seeds = 0
	}
	if t.Format == spec.RoundRobin && len(t.Engines) == 2 {
		t.Format = spec.Match
	}
}
