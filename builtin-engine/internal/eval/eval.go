// Package eval scores chess positions without searching. Its weights are round, untuned numbers,
// and its placement table is computed from the geometry of the board.
package eval

import "arbiter/internal/chess"

const (
	fullPhase     = 24 // the phase of the start position
	tempo         = 10
	drawishFactor = 8
)

// tapered is a score in the middlegame and in the endgame.
type tapered struct{ middle, end int }

func (t *tapered) add(weight tapered, times int) {
	t.middle += weight.middle * times
	t.end += weight.end * times
}

// Value is the worth of a man in centipawns. A king has none, since it is never traded.
func Value(kind chess.Kind) int { return values[kind&7] }

var values = [8]int{chess.Pawn: 100, chess.Knight: 320, chess.Bishop: 330, chess.Rook: 500, chess.Queen: 950}

// Evaluate scores a position in centipawns for the side to move.
func Evaluate(p *chess.Position) int {
	us, them := p.Turn(), p.Turn().Other()
	total := sideScore(p, us)
	total.add(sideScore(p, them), -1)
	phase := min(fullPhase, (p.OfKind(chess.Knight)|p.OfKind(chess.Bishop)).Count()+
		2*p.OfKind(chess.Rook).Count()+4*p.OfKind(chess.Queen).Count())
	score := (total.middle*phase + total.end*(fullPhase-phase)) / fullPhase
	if score > 0 {
		return tempo + convertible(p, us, score)
	}
	return tempo - convertible(p, them, -score)
}

func sideScore(p *chess.Position, side chess.Color) tapered {
	var score tapered
	for men := p.OfColor(side); men != 0; {
		s := men.Pop()
		score.add(placement[p.At(s).Kind()&7][fromOwnSide(side, s)&63], 1)
	}
	score.add(pawnStructure(p, side), 1)
	score.add(activity(p, side), 1)
	score.middle += kingShelter(p, side)
	return score
}

// convertible corrects the leading side's advantage for how hard it is to turn into mate.
func convertible(p *chess.Position, leader chess.Color, advantage int) int {
	defender := leader.Other()
	if p.Men(leader, chess.Pawn) == 0 {
		ours := pieceMaterial(p, leader)
		onlyKnights := ours == 2*Value(chess.Knight)
		if onlyKnights || ours-pieceMaterial(p, defender) <= Value(chess.Bishop) {
			return advantage / drawishFactor
		}
	}
	if p.OfColor(defender).Count() == 1 && pieceMaterial(p, leader) >= Value(chess.Rook) {
		return advantage + mopUp(p, leader)
	}
	return advantage
}

func pieceMaterial(p *chess.Position, side chess.Color) (total int) {
	for kind := chess.Knight; kind <= chess.Queen; kind++ {
		total += Value(kind) * p.Men(side, kind).Count()
	}
	return total
}

// mopUp rewards driving a bare king to a corner and following it with one's own.
func mopUp(p *chess.Position, leader chess.Color) int {
	hunter, prey := p.King(leader), p.King(leader.Other())
	closeness := 14 - abs(hunter.File()-prey.File()) - abs(hunter.Rank()-prey.Rank())
	score := 12*closeness + 15*(6-centrality(prey))
	if bishops := p.Men(leader, chess.Bishop); bishops.Count() == 1 && p.OfKind(chess.Rook)|p.OfKind(chess.Queen) == 0 {
		// One bishop mates only in a corner of its own colour, far from the other colour's long diagonal.
		file := prey.File()
		if bishops&chess.DarkSquares != 0 {
			file = 7 - file
		}
		score += 40 * abs(file-prey.Rank())
	}
	return score
}

func abs(n int) int { return max(n, -n) }
