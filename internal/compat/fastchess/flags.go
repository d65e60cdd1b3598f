package fastchess

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"arbiter/internal/compat/dropin"
	"arbiter/internal/engines/player"
	"arbiter/internal/engines/proc"
	"arbiter/internal/tournament/config"
	"arbiter/rating"
)

const (
	seedBits = 64
	// A concurrency of 0 or less counts back from the number of CPU threads.
	mostConcurrency = config.MostConcurrency
)

// parser reads a command line into settings.
type parser struct {
	dropin.Reader
	*settings
	dropin.Extras
	each   []dropin.Flag
	loaded string // the state file that -config named

	invocation string
	notices    string             // what fastchess prints while it reads a command line
	missing    *player.StartError // the first engine whose program is not there
}

func (p *parser) notice(format string, args ...any) { p.notices += fmt.Sprintf(format+"\n", args...) }

func parse(args []string) *parser {
	p := &parser{settings: defaults()}
	handlers := p.scheduleFlags()
	maps.Copy(handlers, p.adjudicationFlags())
	maps.Copy(handlers, p.outputFlags())
	p.AddFlags(&p.Reader, handlers)
	p.Read(args, handlers)
	for i := range p.Engines {
		for _, flag := range p.each {
			p.Keyed(p.engineKeys(&p.Engines[i]))(flag)
		}
	}
	p.Own.DB = cmp.Or(p.DB, p.Own.DB)
	return p
}

// enabling sets a rule on whenever its flag is given.
func enabling(enabled *bool, handle func(dropin.Flag)) func(dropin.Flag) {
	return func(f dropin.Flag) {
		*enabled = true
		handle(f)
	}
}

func (p *parser) scheduleFlags() map[string]func(dropin.Flag) {
	opening := &p.Opening
	return map[string]func(dropin.Flag){
		"-engine": func(f dropin.Flag) {
			p.Engines = append(p.Engines, engineSettings{Options: [][2]string{}})
			p.Keyed(p.engineKeys(&p.Engines[len(p.Engines)-1]))(f)
		},
		"-each":   func(f dropin.Flag) { p.each = append(p.each, f) },
		"-rounds": p.One(p.Count(&p.Rounds, 0)),
		"-games":  p.One(p.Count(&p.Games, 1)),
		"-repeat": func(f dropin.Flag) {
			p.Games = 2
			if len(f.Values) > 0 {
				p.One(p.Count(&p.Games, 1))(f)
			}
		},
		"-noswap":            p.Switch(&p.NoSwap),
		"-reverse":           p.Switch(&p.Reverse),
		"-tournament":        p.One(p.Choice(&p.Type, "roundrobin", "gauntlet")),
		"-seeds":             p.One(p.Count(&p.Seeds, 1)),
		"-concurrency":       p.One(dropin.Number(&p.Reader, &p.Concurrency, -mostConcurrency, mostConcurrency)),
		"-force-concurrency": p.Switch(&p.ForceConcurrency),
		"-variant":           p.One(p.Choice(&p.Variant, "standard", "fischerandom")),
		"-wait":              p.One(p.Count(&p.Wait, 0)),
		"-recover":           p.Switch(&p.Recover),
		"-srand":             p.One(p.Reader.Seed(&p.settings.Seed, seedBits)),
		"-openings": p.Keyed(dropin.Keys{
			"file":   p.bookFile,
			"format": p.Choice(&opening.Format, "epd", "pgn"),
			"order":  p.Choice(&opening.Order, "random", "sequential"),
			"plies":  p.Count(&opening.Plies, -dropin.Most),
			"start":  p.Count(&opening.Start, 1),
			"policy": p.Allow("round"),
		}),
		"-use-affinity":  p.affinity,
		"-startup-ms":    p.One(p.Count(&p.Own.StartupMS, 0)),
		"-ucinewgame-ms": p.One(p.Count(&p.Own.NewGameMS, 0)),
		"-ping-ms":       p.One(p.Count(&p.Own.PingMS, 0)),
		"-quick":         p.quick,
		"-config":        p.config,
	}
}

func (p *parser) adjudicationFlags() map[string]func(dropin.Flag) {
	draw := &p.Draw
	resign := &p.Resign
	tables := &p.Tables
	test := &p.SPRT
	return map[string]func(dropin.Flag){
		"-draw": enabling(&draw.Enabled, p.Keyed(dropin.Keys{
			"movenumber": p.Count(&draw.AfterMove, 0),
			"movecount":  p.Count(&draw.Moves, 1),
			"score":      p.Count(&draw.Score, 0),
		})),
		"-resign": enabling(&resign.Enabled, p.Keyed(dropin.Keys{
			"movecount": p.Count(&resign.Moves, 1),
			"score":     p.Count(&resign.Score, 0),
			"twosided":  p.Bool(&resign.TwoSided),
		})),
		"-maxmoves":     enabling(&p.MaxMoves.Enabled, p.One(p.Count(&p.MaxMoves.Moves, 1))),
		"-tb":           enabling(&tables.Enabled, p.One(p.Text(&tables.Folders))),
		"-tbpieces":     p.One(p.Count(&tables.Men, 0)),
		"-tbignore50":   p.Switch(&tables.IgnoreFifty),
		"-tbadjudicate": p.One(p.Choice(&tables.Only, "BOTH", "WIN_LOSS", "DRAW")),
		"-sprt": enabling(&test.Enabled, p.Keyed(dropin.Keys{
			"elo0":  p.Real(&test.Elo0),
			"elo1":  p.Real(&test.Elo1),
			"alpha": p.Real(&test.Alpha),
			"beta":  p.Real(&test.Beta),
			"model": func(name, value string) {
				p.Allow("normalized", "logistic", "bayesian")(name, value)
				test.Model = rating.Model(value)
			},
		})),
	}
}

func (p *parser) outputFlags() map[string]func(dropin.Flag) {
	out := &p.PGN
	log := &p.Log
	joined := func(target *string) func(dropin.Flag) {
		return func(f dropin.Flag) { p.Text(target)(f.Name, strings.Join(f.Values, "")) }
	}
	named := func(file *string, extension string, keys dropin.Keys) func(dropin.Flag) {
		keys["file"] = p.Text(file)
		return func(f dropin.Flag) {
			*file = "fastchess_" + time.Now().Format("20060102_150405") + extension
			p.Keyed(keys)(f)
		}
	}
	return map[string]func(dropin.Flag){
		"-pgnout": named(&out.File, ".pgn", dropin.Keys{
			"append":     p.Bool(&out.Append),
			"notation":   p.Choice(&out.Notation, notations...),
			"min":        p.Bool(&out.Min),
			"nodes":      p.Bool(&out.Nodes),
			"seldepth":   p.Bool(&out.SelDepth),
			"nps":        p.Bool(&out.NPS),
			"hashfull":   p.Bool(&out.HashFull),
			"tbhits":     p.Bool(&out.TBHits),
			"pv":         p.Bool(&out.PV),
			"timeleft":   p.Bool(&out.TimeLeft),
			"latency":    p.Bool(&out.Latency),
			"match_line": func(_, pattern string) { out.Lines = append(out.Lines, pattern) },
		}),
		"-epdout":           named(&p.EPD.File, ".epd", dropin.Keys{"append": p.Bool(&p.EPD.Append)}),
		"-event":            joined(&out.Event),
		"-site":             joined(&out.Site),
		"-ratinginterval":   p.One(p.Count(&p.RatingInterval, 0)),
		"-scoreinterval":    p.One(p.Count(&p.ScoreInterval, 0)),
		"-autosaveinterval": p.One(p.Count(&p.Autosave, 0)),
		"-output":           p.Keyed(dropin.Keys{"format": p.Choice(&p.Output, "fastchess", "cutechess")}),
		"-report":           p.Keyed(dropin.Keys{"penta": p.Bool(&p.Pairs)}),
		"-crc32":            p.Keyed(dropin.Keys{"pgn": p.Bool(&out.CRC)}),
		"-log": p.Keyed(dropin.Keys{
			"file":     p.Text(&log.File),
			"level":    p.Choice(&log.Level, logLevels...),
			"append":   p.Bool(&log.Append),
			"compress": p.Bool(&log.Compress),
			"realtime": p.Bool(&log.Realtime),
			"engine":   p.Bool(&log.Traffic),
		}),
		"-debug": func(dropin.Flag) {
			p.Fail("-debug is not a flag of fastchess; use -log file=FILE engine=true")
		},
		"-strict":         p.Switch(&p.Own.Strict),
		"-testEnv":        p.Switch(&p.Own.OneLine),
		"-check-mate-pvs": p.Switch(&p.CheckMates),
		"-show-latency":   p.Switch(&p.ShowLatency),
	}
}

// bookFile notes the format only for the state file, which fastchess may read.
func (p *parser) bookFile(name, path string) {
	p.Text(&p.Opening.File)(name, path)
	if format := slices.Index([]string{".epd", ".pgn"}, filepath.Ext(path)); format >= 0 {
		p.Opening.Format = format
	}
}

func (p *parser) affinity(f dropin.Flag) {
	p.Affinity = true
	if len(f.Values) == 0 {
		return
	}
	var err error
	if p.Own.CPUs, err = proc.ParseCPUs(strings.Join(f.Values, ",")); err != nil {
		p.Fail("%s: %w", f.Name, err)
	}
}

// quick sets what fastchess sets for -quick.
func (p *parser) quick(f dropin.Flag) {
	const spareCPUs = 2
	addEngine := func(_, command string) {
		e := engineSettings{Command: command, Name: command, Options: [][2]string{}}
		e.Limit.Clock.Time = 10_000
		e.Limit.Clock.Increment = 100
		p.Engines = append(p.Engines, e)
	}
	p.Keyed(dropin.Keys{"cmd": addEngine, "book": p.bookFile}, "cmd", "book")(f)
	if n := len(p.Engines); n >= 2 && p.Engines[n-2].Name == p.Engines[n-1].Name {
		p.Engines[n-2].Name += "1"
		p.Engines[n-1].Name += "2"
	}
	p.Opening.Order = randomOrder
	p.Games = 2
	p.Rounds = 25_000
	p.Concurrency = max(1, proc.CPUs()-spareCPUs)
	p.Recover = true
	p.Output = cutechessFormat
	p.Draw.Enabled = true
	p.Draw.AfterMove = 30
	p.Draw.Moves = 8
	p.Draw.Score = 8
}

func (p *parser) config(f dropin.Flag) {
	var file, outName string
	var discard bool
	keepScores := true
	p.Keyed(dropin.Keys{
		"file":    p.Text(&file),
		"outname": p.Text(&outName),
		"discard": p.Bool(&discard),
		"stats":   p.Bool(&keepScores),
	})(f)
	if file != "" {
		p.notice("Loading config file: %s", file)
	}
	if discard {
		p.notice("Discarding config file")
	}
	if file != "" && !discard {
		if err := p.load(file); err != nil {
			p.Fail("-config: %w", err)
		}
		p.loaded = file
	}
	p.StateFile = cmp.Or(outName, p.StateFile)
	if !keepScores {
		p.Scores = nil
		p.Own.Played = nil
	}
}
