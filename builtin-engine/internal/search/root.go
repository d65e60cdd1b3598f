package search

import (
	"slices"

	"arbiter/internal/rules/chess"
)

// rootMove is a move of the root, with its last line.
type rootMove struct {
	pv       [maxPly + 1]chess.Move
	pvLength int
	score    Score
	depth    int
	nodes    uint64 // spent on it in this search
}

// begin sets the root up, with its moves in the order of a first guess.
func (t *thread) begin(q *Query) {
	t.root = copy(t.keys[:], q.Earlier[max(0, len(q.Earlier)-fiftyMoves):])
	f := t.frame(0)
	t.keys[t.root] = q.Position.Key()
	f.position = *q.Position
	f.killer = chess.NoMove
	t.roots = t.spare[:0]
	t.frame(1).killer = chess.NoMove
	known := t.table.probe(f.position.Key(), 0)
	t.assess(f, known)
	f.lists[0].fill(&f.position, true)
	for {
		m, _ := t.pick(0, &f.lists[0], known.move)
		if m == chess.NoMove {
			return
		}
		if len(q.Only) == 0 || slices.Contains(q.Only, m) {
			t.roots = t.roots[:len(t.roots)+1]
			r := &t.roots[len(t.roots)-1]
			r.pv[0] = m
			r.pvLength = 1
			r.score = max(f.static, -mateZone/2) * Score(count(!f.position.InCheck()))
			r.depth = 0
			r.nodes = 0
		}
	}
}

// iterate searches the best so many lines one ply deeper, each in a window around its last score.
func (t *thread) iterate(lines int) {
	for line := 0; line < lines && !t.Aborted; line++ {
		alpha := -Infinity
		beta := Infinity
		width := Score(t.parameters[aspirationWindow])
		if last := t.roots[line].score; t.Iteration >= 4 && !last.isMate() {
			alpha = max(last-width, -Infinity)
			beta = min(last+width, Infinity)
		}
		for ; ; width += width/2 + width*Score(count(width > 100)) {
			score := t.searchRoot(line, alpha, beta)
			if t.Aborted || score > alpha && score < beta {
				break
			}
			if score <= alpha {
				alpha = max(score-width, -Infinity)
			} else {
				beta = min(score+width, Infinity)
			}
		}
		for at := line; !t.Aborted && at > 0 && t.roots[at].score > t.roots[at-1].score; at-- {
			t.promote(at, at-1)
		}
	}
}

func (t *thread) promote(from, to int) {
	moved := t.roots[from]
	copy(t.roots[to+1:from+1], t.roots[to:from])
	t.roots[to] = moved
}

// searchRoot brings the best of the moves from first on to that place. The last best is searched first,
// so even an unfinished iteration improves on it.
func (t *thread) searchRoot(first int, alpha, beta Score) (best Score) {
	n := node{depth: t.Iteration, alpha: alpha, beta: beta, principal: true, improving: true}
	best = -Infinity
	for at := first; at < len(t.roots) && n.alpha < beta; at++ {
		r := &t.roots[at]
		before := t.nodes
		score := t.searchMove(&n, r.pv[0], 0)
		r.nodes += t.nodes - before
		if t.Aborted {
			break
		}
		best = max(best, score)
		if score > n.alpha {
			t.extendLine(0, r.pv[0])
			f := t.frame(0)
			n.alpha = score
			r.score = score
			r.depth = t.Iteration
			r.pvLength = copy(r.pv[:], f.pv[:f.pvLength])
			if score >= beta && score.isMate() {
				r.score = min(beta, mateZone-1) // the line may not be whole, so it must not claim the mate
			}
			t.promote(at, first)
		}
	}
	return best
}
