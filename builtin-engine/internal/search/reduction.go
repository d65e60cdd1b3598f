package search

import (
	"math"

	"arbiter/internal/rules/chess"
)

// onePly is the unit of reductions.
const onePly = 1024

// reductions are by depth and by how many moves came before.
type reductions [64][64]int16

func (r *reductions) fill(p *Parameters) {
	base := float64(p[lmrBase]) / 100
	divisor := float64(p[lmrDivisor]) / 100
	var logs [len(r)]float64
	for i := 1; i < len(logs); i++ {
		logs[i] = math.Log(float64(i))
	}
	for depth := 1; depth < len(r); depth++ {
		for moves := 1; moves < len(r); moves++ {
			plies := base + logs[depth]*logs[moves]/divisor
			r[depth][moves] = int16(min(onePly*plies, math.MaxInt16))
		}
	}
}

// baseReduction is that of the node's next move, whichever it is.
func (t *thread) baseReduction(n *node) int {
	return int(t.reductions[min(n.depth, 63)][min(n.searched+1, 63)])
}

// reduction is how many plies to take from a late move. It is negative for one that promises much.
func (t *thread) reduction(n *node, m chess.Move, isCheck bool) int {
	f := t.frame(n.ply)
	r := t.baseReduction(n)
	hundredths := t.parameters[lmrCutNode] * count(n.expectsCut)
	hundredths += t.parameters[lmrNotImproving] * count(!n.improving)
	hundredths -= t.parameters[lmrPvNode] * count(n.principal)
	hundredths -= t.parameters[lmrCheck] * count(isCheck)
	if isQuiet(&f.position, m) {
		hundredths -= t.parameters[lmrKiller] * count(m == f.killer)
		r -= t.quietHistory(n.ply, m) * t.parameters[lmrHistory] / (100 * 8192 / onePly)
	} else {
		hundredths -= t.parameters[lmrCapture]
	}
	return (r + hundredths*onePly/100) / onePly
}
