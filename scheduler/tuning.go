package scheduler

import (
	"fmt"
	"slices"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/tally"
	"arbiter/internal/tournament/tune"
)

// noteValues has the records of a tune say which values they were played with.
func noteValues(fixtures []game.Fixture, records []*game.Record) {
	for _, record := range records {
		at := slices.IndexFunc(fixtures, func(f game.Fixture) bool { return f.Number == record.Number })
		if options := fixtures[at].Options; options[game.White] != nil {
			record.Tuned = tune.Stored(options)
		}
	}
}

// A tune steers away from values that lose, so it stops only if nearly all of its recent games are forfeits.
const (
	recentGames        = 48
	mostRecentForfeits = 40
)

// tuneWatch is forfeitWatch for a tune. It names the values at fault.
type tuneWatch struct {
	tally  *tally.Tally
	recent [recentGames]bool // whether each was a forfeit
	games  int
}

func (w *tuneWatch) check(r *game.Record) error {
	w.recent[w.games%recentGames] = r.Fault != nil
	w.games++
	forfeits := 0
	for _, isForfeit := range w.recent {
		if isForfeit {
			forfeits++
		}
	}
	if r.Fault == nil || forfeits < mostRecentForfeits {
		return nil
	}
	return fmt.Errorf("the tune cannot go on, since %s. The last time, it %s", w.tally.Tuner().Blame(), r.Fault.Detail)
}
