package arena

import (
	"errors"
	"fmt"
	"time"

	"arbiter/adjudicate"
	"arbiter/internal/base/text"
	"arbiter/internal/engines/pause"
	"arbiter/internal/engines/uci"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
	"arbiter/internal/tournament/conventions"
	"arbiter/internal/tournament/spec"
)

// contest is one game in progress.
type contest struct {
	tournament *spec.Tournament
	arena      *Arena
	spectator  game.Spectator // may be nil
	seed       uint64
	board      game.Board
	players    [2]player
	record     *game.Record
	goLine     []byte
}

// forfeit is an engine's fault on its way to becoming the result.
type forfeit struct {
	reason game.Reason
	game.Fault
	ours bool // our own delay explains it
}

func newContest(a *Arena, fixture game.Fixture, engines [2]*uci.Engine) (*contest, error) {
	rules := a.tournament.Variant
	board, err := rules.NewBoard(fixture.Opening.FEN)
	if err != nil {
		return nil, err
	}
	c := &contest{tournament: a.tournament, arena: a, seed: fixture.Seed, board: board, record: &game.Record{
		Seat:       fixture.Seat,
		StartFEN:   board.FEN(),
		Moves:      make([]game.Move, 0, 192),
		BookPlies:  len(fixture.Opening.Moves),
		TimeFactor: fixture.TimeFactor,
	}}
	for side, index := range fixture.Players {
		settings := &a.tournament.Engines[index]
		p := player{engine: engines[side], settings: settings, limits: &settings.Limits, book: a.resources.books[index], setup: a.entrants[index].setup}
		p.position = append(make([]byte, 0, 1024), positionCommand(rules, board, settings)...)
		if fixture.TimeFactor != 0 {
			p.limits = new(p.limits.Scaled(fixture.TimeFactor))
		}
		p.clock = newClock(p.limits.Clock, a.tournament.Dialect)
		c.players[side] = p
	}
	for _, move := range fixture.Opening.Moves {
		if err := c.apply(game.Move{Text: move}); err != nil {
			return nil, fmt.Errorf("book move %s: %w", move, err)
		}
	}
	return c, nil
}

func positionCommand(rules variant.Name, board game.Board, engine *spec.Engine) string {
	fen := board.FEN()
	if engine.Shredder && rules.IsChess960() {
		fen = board.(*chess.Game).Position().ShredderFEN()
	}
	if rules == variant.Standard && fen == rules.StartFEN() {
		return "position startpos"
	}
	return "position fen " + fen
}

func (c *contest) play() (_ *game.Record, err error) {
	r, panel := c.record, c.arena.panel
	referee := panel.Follow(c.board, r.BookPlies)
	r.Started = time.Now()
	c.show()
	for r.Verdict = adjudicate.Rules(c.board); err == nil && !r.Over(); {
		side := c.board.Turn()
		var lapse *forfeit
		if lapse, err = c.turn(side); lapse != nil {
			c.endPondering()
			r.Verdict, r.Fault, r.Voided = panel.Forfeit(c.board, side, lapse.reason), c.evidence(side, lapse.Fault), lapse.ours
		} else if err == nil {
			if r.Verdict, err = referee.After(&r.Moves[len(r.Moves)-1]); err == nil && !r.Over() {
				c.startPondering(side)
			}
			c.show()
		}
	}
	r.Duration, r.FinalFEN = time.Since(r.Started), c.board.FEN()
	c.endPondering()
	return r, err
}

func (c *contest) show() {
	if c.spectator == nil {
		return
	}
	var clocks [2]time.Duration
	for side := range c.players {
		if running := c.players[side].clock; running != nil {
			clocks[side] = running.Remaining()
		}
	}
	c.spectator.Moved(c.record, clocks)
}

// turn gets one move and plays it, or returns the forfeit that came instead.
func (c *contest) turn(side game.Color) (_ *forfeit, err error) {
	mover := &c.players[side]
	var fromBook, played string
	if mover.book != nil {
		if fromBook, err = c.bookMove(mover); err != nil {
			return nil, err
		}
	}
	if mover.pondering != nil && fromBook == "" {
		played = c.record.Moves[len(c.record.Moves)-1].Text
	}
	hit, err := c.settlePondering(mover, played)
	switch {
	case errors.Is(err, uci.ErrGone):
		return crash(mover), nil
	case errors.Is(err, uci.ErrLate):
		return &forfeit{reason: game.Stall, Fault: game.Fault{Detail: "did not stop pondering when told to"}}, nil
	case err != nil:
		return nil, err
	case fromBook != "":
		return nil, c.playFromBook(mover, fromBook)
	}
	return c.think(side, hit)
}

func crash(p *player) *forfeit {
	return &forfeit{reason: game.Crash, Fault: game.Fault{Detail: p.engine.Departure()}}
}

// think runs the mover's clock from go, or from ponderhit, to its answer.
func (c *contest) think(side game.Color, ponderHit bool) (_ *forfeit, err error) {
	mover := &c.players[side]
	c.goLine = appendGo(c.goLine[:0], &c.players, side)
	allowed := mover.allowance(&c.tournament.Deadlines)
	asked := time.Now()
	// An engine that is late by no more than we have cost it must get to show that.
	deadline := asked.Add(allowed + mover.lost)
	if ponderHit {
		err = mover.engine.Resume("ponderhit\n", deadline)
	} else {
		err = mover.engine.Go(mover.position, c.goLine, deadline)
	}
	var reply uci.Reply
	if err == nil {
		reply, err = mover.engine.Await(deadline)
	}
	elapsed := time.Since(asked)
	lost := mover.lost
	if elapsed >= pause.Shortest {
		lost += c.arena.pauses.Since(asked)
	}
	switch {
	case errors.Is(err, uci.ErrGone):
		return crash(mover), nil
	case errors.Is(err, uci.ErrLate):
		return c.overdue(mover, allowed, asked), nil
	case err != nil:
		return nil, err
	case elapsed > allowed && mover.limits.Timed():
		lapse := lateBy(elapsed - allowed + mover.limits.Margin)
		if lapse.ours = elapsed-allowed <= pause.Allowance(lost); lapse.ours {
			lapse.Detail += fmt.Sprintf(", but Arbiter itself was suspended or starved for %d ms", lost.Milliseconds())
		}
		return lapse, nil
	}
	if mover.clock != nil {
		mover.lost = lost
	}
	return c.accept(side, reply, elapsed), nil
}

// accept charges and plays a move that came in time.
func (c *contest) accept(side game.Color, reply uci.Reply, elapsed time.Duration) *forfeit {
	mover := &c.players[side]
	move := game.Move{Text: reply.Move, Elapsed: elapsed, Score: reply.Score, Depth: reply.Depth}
	if mover.settings.WhiteScores && side == game.Black {
		move.Score.Value = -move.Score.Value
	}
	if mover.engine.KeepInfo {
		c.inspect(side, &move)
	}
	if mover.clock != nil {
		if c.tournament.Dialect == conventions.Fastchess {
			elapsed = min(elapsed, mover.clock.Remaining()) // it forgives an overrun within the margin
		}
		mover.clock.Spend(elapsed)
		move.Left = mover.clock.Remaining()
	}
	if other := c.players[side.Other()].clock; other != nil && other.Hourglass() {
		other.Add(elapsed)
	}
	if mover.expects = reply.Ponder; c.apply(move) != nil {
		illegal := text.Clean(reply.Move)
		return &forfeit{reason: game.IllegalMove, Fault: game.Fault{Move: illegal, Detail: fmt.Sprintf("played the illegal move %q", illegal)}}
	}
	return nil
}

// overdue judges an engine whose time is up. It is told to stop, to learn whether it is slow or stuck.
func (c *contest) overdue(mover *player, allowed time.Duration, asked time.Time) *forfeit {
	grace := time.Now().Add(c.tournament.Deadlines.Stop)
	err := mover.engine.Send("stop\n", grace)
	if err == nil {
		_, err = mover.engine.Await(grace)
	}
	if !mover.limits.Timed() {
		detail := fmt.Sprintf("gave no move within %v; raise deadlines.move if it needs longer", allowed)
		return &forfeit{reason: game.Stall, Fault: game.Fault{Detail: detail}}
	}
	lapse := lateBy(time.Since(asked) - allowed + mover.limits.Margin)
	if err != nil {
		lapse.Detail = "ran out of time and did not answer stop"
	}
	return lapse
}

func lateBy(overrun time.Duration) *forfeit {
	detail := fmt.Sprintf("overran its time by %d ms", overrun.Milliseconds())
	return &forfeit{reason: game.TimeForfeit, Fault: game.Fault{Overrun: overrun, Detail: detail}}
}

// apply has the referee play the move, and passes it on to the record and both position commands.
func (c *contest) apply(move game.Move) (err error) {
	if move.Notation, err = c.board.Play(move.Text); err != nil {
		return err
	}
	separator := " "
	if len(c.record.Moves) == 0 {
		separator = " moves "
	}
	for i := range c.players {
		c.players[i].position = append(append(c.players[i].position, separator...), move.Text...)
	}
	c.record.Moves = append(c.record.Moves, move)
	return nil
}

func (c *contest) evidence(side game.Color, fault game.Fault) *game.Fault {
	offender := &c.players[side]
	fault.Side = side
	fault.Commands = offender.setup + string(offender.position) + "\n" + string(c.goLine)
	fault.Dialogue, fault.Stderr, fault.Exit = offender.engine.Dialogue(), offender.engine.Stderr(), offender.engine.Exit()
	return &fault
}
