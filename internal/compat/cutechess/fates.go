package cutechess

import "arbiter/internal/compat/dropin"

// fates says what -to-yaml does with each flag and key. A test holds it to the tables of flags.
func fates() dropin.Fates {
	f := dropin.CommonFates()
	f.Set(dropin.Kept, "-rounds", "-games", "-repeat", "-noswap", "-reverse", "-tournament", "-seeds", "-concurrency",
		"-variant", "-wait", "-srand", "-maxmoves", "-tb", "-tbpieces", "-tbignore50", "-event", "-pgnout")
	f.SetKeys(dropin.Kept, "-engine", "cmd", "name", "dir", "proto", "arg", "conf", "tc", "st", "timemargin", "nodes",
		"depth", "plies", "restart", "ponder", "whitepov", "book", "bookdepth", "stderr", "tscale", "initstr", "debug",
		"trust", "option.")
	f.SetKeys(dropin.Kept, "-openings", "file", "order", "plies", "start", "policy")
	f.SetKeys(dropin.Implied, "-openings", "format")
	f.SetKeys(dropin.Kept, "-draw", "movenumber", "movecount", "score")
	f.SetKeys(dropin.Kept, "-resign", "movecount", "score", "twosided")
	f.SetKeys(dropin.Layout, "-pgnout", "min", "fi")
	f.Set(dropin.Layout, "-site")
	f.Set(dropin.Printing, "-ratinginterval", "-outcomeinterval", "-resultformat", "-engines", "--engines")
	f.Set(dropin.Traffic, "-debug")
	f.Set(dropin.NoKey, "-bookmode", "-epdout")
	return f
}
