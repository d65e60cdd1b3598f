package scheduler

import (
	"fmt"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/spec"
)

// mostIdleForfeits is how many games in a row an engine may forfeit without making a move.
const mostIdleForfeits = 5

// forfeitWatch stops a run whose games have ceased to measure anything.
type forfeitWatch struct {
	tournament *spec.Tournament
	strict     bool
	idle       map[int]int // by player
}

func (w *forfeitWatch) check(r *game.Record) error {
	played := len(r.Moves) - r.BookPlies
	for side, player := range r.Players {
		offends := r.Fault != nil && r.Fault.Side == game.Color(side)
		if offends && played <= 1 {
			w.idle[player]++
		} else if played > 0 {
			delete(w.idle, player)
		}
	}
	if r.Fault == nil {
		return nil
	}
	offender := r.Players[r.Fault.Side]
	name := w.tournament.Engines[offender].Name
	if w.strict {
		return fmt.Errorf("engine %q forfeited game %d, and --strict makes that fatal: it %s",
			name, r.Number, r.Fault.Detail)
	}
	if w.idle[offender] < mostIdleForfeits {
		return nil
	}
	err := fmt.Errorf("engine %q forfeited %d games in a row without playing a move; the last time it %s",
		name, w.idle[offender], r.Fault.Detail)
	if r.Worker != "" {
		err = fmt.Errorf("%w, on the worker %s; if that machine is at fault, arbiter set-aside takes its games out",
			err, r.Worker)
	}
	return err
}
