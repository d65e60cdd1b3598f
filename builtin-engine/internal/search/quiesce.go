package search

import (
	"arbiter/builtin-engine/internal/eval"
	"arbiter/internal/rules/chess"
)

// quiesce searches captures and promotions that do not lose material, and the answers to check.
func (t *thread) quiesce(ply int, alpha, beta Score) Score {
	f := t.frame(ply)
	p := &f.position
	list := &f.lists[0]
	principal := beta-alpha > 1
	f.pvLength = 0
	if !t.Visit(ply) || ply >= maxPly || t.isDrawn(ply) {
		return draw
	}
	known := t.table.probe(p.Key(), ply)
	if !principal && known.bound.settles(known.score, alpha, beta) {
		return known.score
	}
	// A bare king is often stalemated, and has few moves to look at.
	if p.OfColor(p.Turn()).Count() == 1 {
		list.fill(p, true)
		if len(list.moves) == 0 {
			return withoutMoves(p, ply)
		}
	}
	raw, best := t.assess(f, known)
	if best >= beta {
		if known.bound == 0 {
			t.table.store(p.Key(), ply, entry{score: best, static: raw, bound: lowerBound})
		}
		return best
	}
	alpha = max(alpha, best)
	best = max(best, MatedAt(ply))
	bestMove := chess.NoMove
	list.fill(p, p.InCheck())
	for alpha < beta {
		m, rank := t.pick(ply, list, known.move)
		if m == chess.NoMove || best > -mateZone && rank < winningRank/2 {
			break
		}
		hope := f.static + Score(t.parameters[quiescenceDelta]+eval.Value(victim(p, m))*5/4)
		if !p.InCheck() && m.Promotion() == chess.NoKind && hope <= alpha {
			best = max(best, hope)
			continue
		}
		t.play(ply, m)
		score := -t.quiesce(ply+1, -beta, -alpha)
		if t.Aborted {
			return draw
		}
		best = max(best, score)
		if score > alpha {
			alpha = score
			bestMove = m
			t.extendLine(ply, m)
		}
	}
	t.table.store(p.Key(), ply, entry{move: bestMove, score: best, static: raw, bound: boundOf(best, Infinity, beta)})
	return best
}
