package search

import (
	"arbiter/builtin-engine/internal/eval"
	"arbiter/internal/chess"
)

const (
	// A capture is not tried if its gain and this much more leave the score below alpha.
	deltaMargin = 150
	// Stored scores know nothing of the fifty-move rule, so they are not trusted this close to it.
	tableHalfmoves = 80
)

// alphaBeta scores the position at a ply of the stack. The score means nothing once the search is aborted.
func (s *Searcher) alphaBeta(ply, depth int, alpha, beta Score) Score {
	f := &s.stack[ply]
	p := &f.position
	if p.InCheck() && ply > 0 {
		depth++
	}
	if depth <= 0 || ply == maxPly {
		return s.quiesce(ply, alpha, beta)
	}
	f.pvLength = 0
	if !s.Visit(ply) || ply > 0 && s.isDraw(ply) {
		return draw
	}
	if fastest := -MatedAt(ply + 1); alpha >= fastest {
		return fastest
	}

	known := s.table.probe(p.Key())
	// A cutoff inside an open window would cut the principal variation short.
	if beta-alpha == 1 && int(known.depth) >= depth && p.Halfmoves() < tableHalfmoves {
		if score := Score(known.score).nearer(-ply); known.bound.settles(score, alpha, beta) {
			return score
		}
	}
	if !f.generateAll() {
		return f.scoreWithoutMoves(ply)
	}
	if ply == 0 && s.Iteration > 1 {
		known.move = s.best.PV[0]
	}
	s.prioritize(f, known.move)
	if ply+2 <= maxPly {
		s.stack[ply+2].killers = [2]chess.Move{}
	}

	best, bestMove, kind := -Infinity, chess.NoMove, upperBound
	for i := range f.list.count {
		m := f.list.pick(i)
		s.play(ply, m)
		// Later moves are expected to fail, which a null window shows more cheaply.
		var score Score
		if i > 0 {
			score = -s.alphaBeta(ply+1, depth-1, -alpha-1, -alpha)
		}
		if i == 0 || score > alpha && score < beta && !s.Aborted {
			score = -s.alphaBeta(ply+1, depth-1, -beta, -alpha)
		}
		if s.Aborted {
			return draw
		}
		best = max(best, score)
		if score >= beta {
			bestMove, kind = m, lowerBound
			s.rewardCutoff(f, i, depth)
			break
		}
		if score > alpha {
			alpha, bestMove, kind = score, m, exact
			f.extendPV(m, &s.stack[ply+1])
			if ply == 0 {
				s.adopt(score)
			}
		}
	}
	s.table.store(p.Key(), bestMove, best.nearer(ply), depth, kind)
	return best
}

// quiesce plays out captures, promotions and replies to check, so that only calm positions are evaluated.
func (s *Searcher) quiesce(ply int, alpha, beta Score) Score {
	f := &s.stack[ply]
	p := &f.position
	f.pvLength = 0
	if !s.Visit(ply) || s.isDraw(ply) {
		return draw
	}
	if ply == maxPly {
		return Score(eval.Evaluate(p))
	}
	// Stalemate is worth looking for only where it is likely: when a side has no pieces.
	noPieces := p.OfColor(p.Turn())&^(p.OfKind(chess.Pawn)|p.OfKind(chess.King)) == 0
	if (p.InCheck() || noPieces) && !f.generateAll() {
		return f.scoreWithoutMoves(ply)
	}
	standing := -Infinity
	if !p.InCheck() {
		if standing = Score(eval.Evaluate(p)); standing >= beta {
			return standing
		}
		f.list.count = len(p.TacticalMoves(f.list.moves[:0]))
	}
	s.prioritize(f, chess.NoMove)

	best := standing
	for i := range f.list.count {
		m := f.list.pick(i)
		alpha = max(alpha, best)
		if !p.InCheck() {
			if f.list.priorities[i] < 0 {
				break
			}
			if hope := standing + Score(gain(p, m)+deltaMargin); hope <= alpha {
				best = max(best, hope)
				continue
			}
		}
		s.play(ply, m)
		best = max(best, -s.quiesce(ply+1, -beta, -alpha))
		if best >= beta || s.Aborted {
			break
		}
	}
	return best
}

func (s *Searcher) play(ply int, m chess.Move) {
	next := &s.stack[ply+1].position
	*next = s.stack[ply].position
	next.Make(m)
	s.keys[s.root+ply+1] = next.Key()
}

func (s *Searcher) isDraw(ply int) bool {
	f := &s.stack[ply]
	if f.position.Halfmoves() >= fiftyMoves {
		return !f.position.InCheck() || f.generateAll() // mate outranks the rule
	}
	return f.position.IsDead() || s.repeats(ply)
}

// repeats finds a third occurrence, or a second one within the search, where what was forced once can be forced again.
func (s *Searcher) repeats(ply int) bool {
	here, seen := s.root+ply, false
	oldest := max(0, here-s.stack[ply].position.Halfmoves())
	for i := here - 4; i >= oldest; i -= 2 {
		if s.keys[i] == s.keys[here] {
			if seen || i >= s.root {
				return true
			}
			seen = true
		}
	}
	return false
}

// generateAll lists the legal moves, and tells whether there are any.
func (f *frame) generateAll() bool {
	f.list.count = len(f.position.LegalMoves(f.list.moves[:0]))
	return f.list.count > 0
}

func (f *frame) scoreWithoutMoves(ply int) Score {
	if f.position.InCheck() {
		return MatedAt(ply)
	}
	return draw
}

func (f *frame) extendPV(m chess.Move, next *frame) {
	f.pv[0] = m
	f.pvLength = 1 + copy(f.pv[1:], next.pv[:next.pvLength])
}
