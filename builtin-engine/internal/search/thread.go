package search

import (
	"arbiter/builtin-engine/internal/eval"
	"arbiter/internal/rules/chess"
)

// below is how many empty frames lie under the root's, so that every ply can look two back.
const below = 2

// frame is the working memory of one ply.
type frame struct {
	position chess.Position
	static   Score // -Infinity in check
	gesture  int   // of the move being searched
	killer   chess.Move
	excluded chess.Move // left out, to learn whether it is the only good move
	pv       [maxPly + 1]chess.Move
	pvLength int
	lists    [2]moveList // the second is for the search without the excluded move
}

// thread is one searcher's own memory.
type thread struct {
	Budget
	history
	parameters Parameters // a copy, to save following a pointer at every use
	reductions reductions
	table      *table
	stack      [below + maxPly + 2]frame
	keys       [fiftyMoves + maxPly + 2]uint64 // the game's recent positions, then the line being searched
	root       int                             // the root's place in keys
	roots      []rootMove
	spare      [chess.MaxMoves]rootMove
}

func (t *thread) frame(ply int) *frame { return &t.stack[below+ply] }

// play sets up the next ply. NoMove passes.
func (t *thread) play(ply int, m chess.Move) *chess.Position {
	f := t.frame(ply)
	next := &t.frame(ply + 1).position
	*next = f.position
	f.gesture = 0
	if m == chess.NoMove {
		next.Pass()
	} else {
		f.gesture = gesture(next, m)
		next.Make(m)
	}
	t.keys[t.root+ply+1] = next.Key()
	return next
}

func (t *thread) extendLine(ply int, m chess.Move) {
	f := t.frame(ply)
	next := t.frame(ply + 1)
	f.pv[0] = m
	f.pvLength = 1 + copy(f.pv[1:], next.pv[:next.pvLength])
}

// isDrawn counts one repetition inside the search as a draw, since it could be repeated again.
func (t *thread) isDrawn(ply int) bool {
	f := t.frame(ply)
	p := &f.position
	here := t.root + ply
	seen := false
	if p.Halfmoves() >= fiftyMoves {
		f.lists[0].fill(p, true)
		return len(f.lists[0].moves) > 0 || !p.InCheck()
	}
	for at := here - 4; at >= max(0, here-p.Halfmoves()); at -= 2 {
		if t.keys[at] == p.Key() {
			if at > t.root || seen {
				return true
			}
			seen = true
		}
	}
	return p.IsDead()
}

// assess sets the frame's evaluation. It returns the raw one for the table, and the best guess that the table allows.
func (t *thread) assess(f *frame, known entry) (raw, guess Score) {
	if f.position.InCheck() {
		f.static = -Infinity
		return 0, f.static
	}
	raw = known.static
	if known.bound == 0 {
		raw = min(max(Score(eval.Evaluate(&f.position)), -mateZone/2), mateZone/2)
	}
	f.static = t.corrected(&f.position, raw)
	if !known.score.isMate() && known.bound.settles(known.score, f.static, f.static) {
		return raw, known.score
	}
	return raw, f.static
}

func withoutMoves(p *chess.Position, ply int) Score {
	if p.InCheck() {
		return MatedAt(ply)
	}
	return draw
}

func boundOf(best, firstAlpha, beta Score) bound {
	switch {
	case best >= beta:
		return lowerBound
	case best > firstAlpha:
		return exact
	}
	return upperBound
}
