package arena

import (
	"errors"
	"fmt"
	"time"

	"arbiter/internal/base/text"
	"arbiter/internal/engines/player"
	"arbiter/internal/rules/game"
)

// forfeit is an engine's fault on its way to becoming the result.
type forfeit struct {
	reason  game.Reason
	detail  string        // follows the engine's name in a sentence
	move    string        // an illegal one
	overrun time.Duration // of the time
	late    *Move         // one that came after the time
	voided  bool          // the machine explains it
}

func (f *forfeit) Error() string { return f.detail }

func (g *gameInPlay) recordForfeit(offender *side, f *forfeit) {
	evidence := offender.engine.Evidence()
	g.record.Verdict = g.arena.adjudicator.Forfeit(g.board, offender.color, f.reason)
	g.record.Voided = f.voided
	g.record.Fault = &Fault{
		Side:     offender.color,
		Detail:   f.detail,
		Move:     f.move,
		Overrun:  f.overrun,
		Late:     f.late,
		Commands: evidence.Commands,
		Dialogue: evidence.Dialogue,
		Stderr:   evidence.Stderr,
		Exit:     evidence.Exit,
	}
}

// crashOr makes a forfeit of an engine that is gone, and leaves any other error as it is.
func crashOr(s *side, err error) error {
	if errors.Is(err, player.ErrGone) {
		return &forfeit{reason: game.Crash, detail: s.engine.Departure()}
	}
	return err
}

func illegalMove(move string) *forfeit {
	move = text.Clean(move)
	return &forfeit{reason: game.IllegalMove, move: move, detail: fmt.Sprintf("played the illegal move %q", move)}
}

// timeForfeit is the loss of a move that has taken so long.
func timeForfeit(mover *side, t thinking, elapsed time.Duration) *forfeit {
	overrun := elapsed - t.allowed + mover.limits.Margin
	detail := fmt.Sprintf("overran its time by %d ms", overrun.Milliseconds())
	return &forfeit{reason: game.TimeForfeit, overrun: overrun, detail: detail}
}

// voided puts a loss on time down to the machine, whose delays can explain so much.
func voided(f *forfeit, delay time.Duration) *forfeit {
	f.voided = true
	f.detail += fmt.Sprintf(", but it or Arbiter was suspended or starved for up to %d ms", delay.Milliseconds())
	return f
}

// answeredLate judges a move that came after its time and margin.
func (g *gameInPlay) answeredLate(mover *side, t thinking, elapsed time.Duration) *forfeit {
	f := timeForfeit(mover, t, elapsed)
	if excuse := g.excuse(mover, t); elapsed-t.allowed <= excuse {
		return voided(f, excuse)
	}
	return f
}

// answersStop tells a slow engine from a stuck one.
func (g *gameInPlay) answersStop(s *side) bool {
	return s.engine.Stop(time.Now().Add(g.deadlines.Stop)) == nil
}

// overdue judges an engine whose time, with any excuse, is up.
func (g *gameInPlay) overdue(mover *side, t thinking) *forfeit {
	told := time.Now()
	err := mover.engine.Stop(told.Add(g.deadlines.Stop))
	answered := err == nil
	if !answered && g.arena.conventions.SilenceAfterStopIsStall {
		if errors.Is(err, player.ErrGone) {
			return &forfeit{reason: game.Crash, detail: mover.engine.Departure()}
		}
		return &forfeit{reason: game.Stall, detail: "ran out of time and did not answer stop"}
	}
	if !mover.limits.Timed() {
		detail := fmt.Sprintf("gave no move within %v; raise deadlines.move if it needs longer", t.allowed)
		return &forfeit{reason: game.Stall, detail: detail}
	}
	elapsed := time.Since(t.asked)
	f := timeForfeit(mover, t, elapsed)
	if !answered {
		f.detail = "ran out of time and did not answer stop"
	} else if g.wasWaitingUnseen(mover, time.Since(told)) {
		return g.answeredLate(mover, t, elapsed)
	}
	return f
}

// unready judges an engine that failed to take in a position. That is a stall, or a loss on time if it is stuck and
// the wait alone has outlasted its clock: it hung, and where it did so should not change the result.
func (g *gameInPlay) unready(mover *side, err error) error {
	if !errors.Is(err, player.ErrLate) {
		return crashOr(mover, err)
	}
	waited := g.pingDeadline()
	if g.answersStop(mover) {
		detail := fmt.Sprintf("was not ready for its move within %v; raise deadlines.ready if it needs longer", waited)
		return &forfeit{reason: game.Stall, detail: detail}
	}
	f := &forfeit{reason: game.Stall}
	f.detail = fmt.Sprintf("was not ready for its move within %v (deadlines.ready), and did not answer stop", waited)
	allowed := mover.allowance(g.deadlines)
	if mover.limits.Timed() && waited > allowed && !g.arena.conventions.UnreadyIsAlwaysStall {
		f.reason = game.TimeForfeit
		f.overrun = waited - allowed + mover.limits.Margin
	}
	return f
}
