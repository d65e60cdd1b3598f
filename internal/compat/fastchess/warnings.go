package fastchess

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"arbiter/internal/compat/dropin"
	"arbiter/internal/engines/uci"
	"arbiter/internal/rules/game"
)

// errAnnounced stops a run whose output has already said why.
var errAnnounced = errors.New("the run was stopped")

// lapses count an engine's faults for the last lines of a run.
type lapses struct{ player, timeouts, crashes int }

// warnOfFault says what fastchess says before it reports a forfeit.
func (r *reporter) warnOfFault(record *game.Record) {
	fault := record.Fault
	if fault == nil {
		return
	}
	name := r.tournament.Engines[record.Players[fault.Side]].Name
	r.logf(warnLevel, "Engine %s %s\n%s\n%s", name, fault.Detail, fault.Dialogue, fault.Stderr)
	switch record.Reason {
	case game.IllegalMove:
		r.warnOfMove(name, fault.Move)
	case game.Stall:
		r.warn("Engine " + name + " is not responsive")
		if r.Recover && !r.Own.Strict { // fastchess asks once more before it restarts the engine
			r.warn("Engine " + name + " is not responsive")
		}
	default:
		r.warned = r.warned || r.Log.Level <= warnLevel // its line in the log counts as a warning
	}
}

func (r *reporter) warnOfMove(engine, move string) {
	if move == "" {
		r.warn("No bestmove found from " + engine + " because: Element 'bestmove' not found. Last line was: bestmove")
	} else if !uci.IsMove(move) {
		r.warn("Move does not match uci move format, lowercase and 4/5 chars. Move " + move + " played by " + engine)
	}
	r.warn("Illegal move " + cmp.Or(move, "<none>") + " played by " + engine)
}

// countLapse leaves out the crash that ends a run, as fastchess does.
func (r *reporter) countLapse(record *game.Record) {
	late := record.Reason == game.TimeForfeit
	if recovered := dropin.Breaks(record) && r.Recover; !late && !recovered {
		return
	}
	player := record.Players[record.Fault.Side]
	at := slices.IndexFunc(r.lapses, func(l lapses) bool { return l.player == player })
	if at < 0 {
		at = 0
		r.lapses = slices.Insert(r.lapses, at, lapses{player: player})
	}
	if late {
		r.lapses[at].timeouts++
	} else {
		r.lapses[at].crashes++
	}
}

func (r *reporter) printLapses() {
	if len(r.lapses) == 0 || r.Output == cutechessFormat {
		return
	}
	r.print("\n")
	for _, l := range r.lapses {
		name := r.tournament.Engines[l.player].Name
		r.print("Player: %s\n  Timeouts: %d\n  Crashed: %d\n", name, l.timeouts, l.crashes)
	}
	r.print("\n")
}

// Remark prints a warning.
func (r *reporter) Remark(remark game.Remark) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.warn(remark.Headline, remark.Evidence...)
}

func (r *reporter) warn(headline string, evidence ...string) {
	if r.halted {
		return
	}
	separator := "\n"
	if r.Own.OneLine {
		separator = " :: "
	}
	message := strings.Join(append([]string{"Warning; " + headline}, evidence...), separator)
	r.print("%s\n", message)
	r.logf(warnLevel, "%s", message)
	r.warned = true
}

// haltIfWarned ends a run under -strict. The games that are in play are dropped, and a resumed run plays them.
func (r *reporter) haltIfWarned() {
	if r.Own.Strict && r.warned && !r.halted {
		r.halted = true
		r.Note("A warning or a forfeit ends the run under -strict.")
		r.stop(errAnnounced)
	}
}

// strictWatch lets a move have all of its warnings before -strict ends the run.
type strictWatch struct{ *reporter }

func (w strictWatch) Moved(*game.Record, [2]time.Duration) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.haltIfWarned()
}

func (strictWatch) Ended(*game.Record) {}

// Warn passes on what only Arbiter warns of. It goes to stderr, which leaves stdout as fastchess has it.
func (r *reporter) Warn(message string) { r.Note("Warning: " + message) }

// Note passes on Arbiter's news.
func (r *reporter) Note(message string) { fmt.Fprintln(r.notes, dropin.ASCII(message)) }
