package fastchess

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"arbiter/internal/compat/dropin"
	"arbiter/internal/tournament/spec"
)

// fates says what -to-yaml does with each flag and key. A test holds it to the tables of flags.
func fates() dropin.Fates {
	f := dropin.CommonFates()
	f.Set(dropin.Kept, "-rounds", "-games", "-repeat", "-noswap", "-reverse", "-tournament", "-seeds", "-concurrency",
		"-variant", "-wait", "-srand", "-maxmoves", "-tb", "-tbpieces", "-tbignore50", "-tbadjudicate", "-event",
		"-use-affinity", "-startup-ms", "-ucinewgame-ms", "-ping-ms", "-check-mate-pvs")
	f.Set(dropin.Implied, "-force-concurrency")
	f.SetKeys(dropin.Kept, "-engine", "cmd", "name", "dir", "args", "restart", "tc", "st", "timemargin", "nodes",
		"depth", "plies", "option.")
	f.SetKeys(dropin.Implied, "-engine", "proto")
	f.SetKeys(dropin.Kept, "-openings", "file", "order", "plies", "start")
	f.SetKeys(dropin.Implied, "-openings", "format", "policy")
	f.SetKeys(dropin.Kept, "-draw", "movenumber", "movecount", "score")
	f.SetKeys(dropin.Kept, "-resign", "movecount", "score", "twosided")
	f.SetKeys(dropin.Kept, "-pgnout", "file")
	f.SetKeys("left out; arbiter run always appends", "-pgnout", "append")
	f.SetKeys(dropin.Layout, "-pgnout", "notation", "min", "nodes", "seldepth", "nps", "hashfull", "tbhits", "pv",
		"timeleft", "latency", "match_line")
	f.Set(dropin.Layout, "-site")
	f.Set(dropin.Printing, "-ratinginterval", "-scoreinterval", "-crc32", "-testEnv", "-show-latency")
	f.Set("left out; arbiter run prints in its own way, and counts in pairs where colours swap", "-output", "-report")
	f.Set(dropin.Traffic, "-log", "-debug")
	f.Set(dropin.NoKey, "-epdout")
	f.Set("left out; arbiter run --strict stops at a forfeit, but not at a warning", "-strict")
	f.Set("left out; arbiter run stores each game, and resumes from its database", "-autosaveinterval")
	f.Set("the config keeps no state file, and starts at the first game", "-config")
	f.Set("kept, except for the -recover and -output that it sets", "-quick")
	return f
}

// isKeptFromState tells whether a config holds what a state file has at a path, or the flag's note covers it.
func isKeptFromState(path string) bool {
	kept := []string{
		"resign", "draw", "maxmoves", "tb_adjudication", "opening", "sprt", "seed", "variant", "type",
		"gauntlet_seeds", "wait", "games", "rounds", "concurrency", "force_concurrency", "noswap", "reverse",
		"affinity", "check_mate_pvs", "engines", "pgn.file", "pgn.event_name", "arbiter.cpus", "arbiter.startup_ms",
		"arbiter.ucinewgame_ms", "arbiter.ping_ms", "config_name", "stats", "arbiter.played",
	}
	return slices.ContainsFunc(kept, func(key string) bool { return strings.HasPrefix(path+".", key+".") })
}

// stateLosses names the settings of a loaded state file that a config cannot hold.
func (p *parser) stateLosses() (notes []string, err error) {
	if p.loaded == "" {
		return nil, nil
	}
	loaded := defaults()
	if err := loaded.load(p.loaded); err != nil {
		return nil, err
	}
	changes, err := dropin.Changes(defaults(), loaded)
	for _, c := range changes {
		if !isKeptFromState(c.Path) {
			notes = append(notes, fmt.Sprintf("%s %s in %s: %s", c.Path, c.After, p.loaded, dropin.NoKey))
		}
	}
	if loaded.SPRT.Enabled {
		notes = append(notes, fmt.Sprintf("sprt in %s: %s", p.loaded, dropin.OwnTest))
	}
	return notes, err
}

func (p *parser) printConfig(ctx context.Context, t *spec.Tournament, stdout, stderr io.Writer) error {
	if p.Err != nil {
		return p.Err
	}
	fromState, err := p.stateLosses()
	if err != nil {
		return err
	}
	return dropin.PrintConfig(ctx, t, append(p.Losses(fates()), fromState...), stdout, stderr)
}
