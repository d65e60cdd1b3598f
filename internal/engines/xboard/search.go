package xboard

import (
	"errors"
	"slices"
	"time"

	"arbiter/internal/engines/player"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
)

const (
	// claimPatience is how long an engine that has claimed a result gets for the move that makes it true.
	claimPatience = 2 * time.Second
	mostReports   = 1000
)

// search is what the engine has said since it was last asked for a move.
type search struct {
	running bool
	reply   player.Reply
	reports []player.Report
}

// ownMove is the engine's last move in this game.
type ownMove struct {
	move, style string
	before      *chess.Game
}

// Await waits for the move, or for a claim in its place.
func (p *Player) Await(deadline time.Time) (player.Reply, error) {
	err := p.hearUntil(deadline, func() bool { return !p.search.running || p.interruption() != nil })
	if err == nil && p.search.running && p.claim != nil && !p.claim.Resigns && p.claim.Refuses == "" {
		err = p.hearUntil(time.Now().Add(claimPatience), func() bool { return !p.search.running })
	}
	if p.search.running {
		return player.Reply{}, p.orInterruption(err)
	}
	return p.search.reply, nil
}

// Stop sends "?", which asks for the move at once.
func (p *Player) Stop(deadline time.Time) error {
	if !p.search.running {
		return p.hearUntil(deadline, p.pings.answered) // the sign of life is the pong that it owes
	}
	err := p.send("?\n", deadline)
	if err == nil {
		_, err = p.Await(deadline)
	}
	if _, claimed := errors.AsType[*player.Claim](err); claimed {
		return nil
	}
	return err
}

// hearThought keeps the last exact score, or failing that the last bound.
func (p *Player) hearThought(t thought, line string) {
	s := &p.search
	if !s.running || t.depth == 0 {
		return
	}
	if t.nodes > 0 {
		s.reply.Nodes = t.nodes
	}
	scored := t.score.Kind != game.NoScore
	if scored && !p.setup.TakeLatest && (t.score.Exact() || !s.reply.Score.Exact()) {
		s.reply.Score, s.reply.Depth = t.score, t.depth
	}
	if !p.setup.KeepReports {
		return
	}
	if len(s.reports) == mostReports {
		s.reports = slices.Delete(s.reports, 0, mostReports/2)
	}
	detail := game.Detail{Nodes: t.nodes, Time: t.time}
	s.reports = append(s.reports, player.Report{Line: quote(line), Score: t.score, Detail: detail, Main: scored})
}

func (p *Player) hearMove(m message) {
	switch {
	case p.board == nil || p.isEcho(m):
	case p.search.running:
		p.search.running = false
		move, legal := resolve(p.board, m.text)
		p.search.reply.Move = move
		if legal {
			p.last = ownMove{move: move, style: m.style, before: p.board.Clone()}
			p.told = nil
			_, _ = p.record(move) // it is legal
		}
	case p.asked:
		p.staleMoves++
	}
}

// isEcho knows the engine's last move in a second style, and a move of ours that it prints as in a game's score.
func (p *Player) isEcho(m message) bool {
	if m.style == numberedStyle && slices.Contains(p.told, m.text) {
		if _, legal := resolve(p.board, m.text); !legal {
			return true
		}
	}
	if p.last.move == "" || m.style == p.last.style {
		return false
	}
	move, _ := resolve(p.last.before, m.text)
	return move == p.last.move
}

// Reports are the thinking output of the last search. They have no variations, whose form the protocol leaves open.
func (p *Player) Reports() []player.Report { return p.search.reports }
