package eval

import "arbiter/internal/rules/chess"

// winnable is how much of the leading side's endgame advantage counts, out of FullScale.
func winnable(p *chess.Position, leader chess.Color) int {
	pawns := p.Men(leader, chess.Pawn)
	ours := pieceMaterial(p, leader)
	theirs := pieceMaterial(p, leader.Other())
	bishops := p.OfKind(chess.Bishop)
	switch {
	case pawns == 0 && (ours-theirs <= Value(chess.Bishop) || ours == 2*Value(chess.Knight)):
		return FullScale / 16
	case holdsTheCorner(p, leader, ours):
		return FullScale / 16
	case ours == Value(chess.Bishop) && theirs == ours && (bishops&chess.DarkSquares).Count() == 1:
		return FullScale/4 + 4*pawns.Count()
	case ours-theirs > Value(chess.Bishop):
		return FullScale
	}
	return min(FullScale, FullScale*5/8+5*pawns.Count())
}

// holdsTheCorner finds rook's pawns whose last square the defending king has reached, and cannot be driven from.
func holdsTheCorner(p *chess.Position, leader chess.Color, material int) bool {
	pawns := p.Men(leader, chess.Pawn)
	onRookFile := pawns != 0 && (pawns&^chess.FileA == 0 || pawns&^chess.FileH == 0)
	if !onRookFile || material != 0 && material != Value(chess.Bishop) {
		return false
	}
	corner := fromOwnSide(leader, chess.SquareAt(pawns.First().File(), 7))
	bishop := p.Men(leader, chess.Bishop).First()
	guarded := material != 0 && chess.DarkSquares.Has(corner) == chess.DarkSquares.Has(bishop)
	return !guarded && distance(p.King(leader.Other()), corner) <= 1
}

func pieceMaterial(p *chess.Position, side chess.Color) (total int) {
	for kind := chess.Knight; kind <= chess.Queen; kind++ {
		total += Value(kind) * p.Men(side, kind).Count()
	}
	return total
}

// mopUp rewards driving a bare king to a corner and following it with one's own.
func mopUp(p *chess.Position, leader chess.Color) int {
	hunter := p.King(leader)
	prey := p.King(leader.Other())
	closeness := 14 - abs(hunter.File()-prey.File()) - abs(hunter.Rank()-prey.Rank())
	score := 20*closeness + 15*(abs(2*prey.File()-7)+abs(2*prey.Rank()-7))
	if bishops := p.Men(leader, chess.Bishop); bishops.Count() == 1 && p.OfKind(chess.Rook)|p.OfKind(chess.Queen) == 0 {
		// One bishop mates only in a corner of its own colour, far from the other colour's long diagonal.
		file := prey.File()
		if bishops&chess.DarkSquares != 0 {
			file = 7 - file
		}
		score += 60 * abs(file-prey.Rank())
	}
	return score
}
