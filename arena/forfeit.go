package arena

import (
	"errors"
	"fmt"
	"time"

	"arbiter/internal/base/text"
	"arbiter/internal/engines/pause"
	"arbiter/internal/engines/player"
	"arbiter/internal/rules/game"
)

// forfeit is an engine's fault on its way to becoming the result.
type forfeit struct {
	reason  game.Reason
	detail  string        // follows the engine's name in a sentence
	move    string        // an illegal one
	overrun time.Duration // of the time
	voided  bool          // our own delay explains it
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

func timeForfeit(overrun time.Duration) *forfeit {
	detail := fmt.Sprintf("overran its time by %d ms", overrun.Milliseconds())
	return &forfeit{reason: game.TimeForfeit, overrun: overrun, detail: detail}
}

// answeredLate judges a move that came so long after its time and margin, while our own pauses had cost it so much.
func answeredLate(mover *side, late, lost time.Duration) *forfeit {
	f := timeForfeit(late + mover.limits.Margin)
	if late <= pause.Allowance(lost) {
		f.voided = true
		f.detail += fmt.Sprintf(", but Arbiter itself was suspended or starved for %d ms", lost.Milliseconds())
	}
	return f
}

// answersStop tells a slow engine from a stuck one.
func (g *gameInPlay) answersStop(s *side) bool {
	return s.engine.Stop(time.Now().Add(g.deadlines.Stop)) == nil
}

// overdue judges an engine whose time is up.
func (g *gameInPlay) overdue(mover *side, allowed time.Duration, asked time.Time) *forfeit {
	answered := g.answersStop(mover)
	if !mover.limits.Timed() {
		detail := fmt.Sprintf("gave no move within %v; raise deadlines.move if it needs longer", allowed)
		return &forfeit{reason: game.Stall, detail: detail}
	}
	f := timeForfeit(time.Since(asked) - allowed + mover.limits.Margin)
	if !answered {
		f.detail = "ran out of time and did not answer stop"
	}
	return f
}

// unready judges an engine that failed to take in a position. That is a stall, or a loss on time if it is stuck and
// the wait alone has outlasted its clock: it hung, and where it did so should not change the result.
func (g *gameInPlay) unready(mover *side, err error) error {
	if !errors.Is(err, player.ErrLate) {
		return crashOr(mover, err)
	}
	waited := g.deadlines.Ready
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
