package eval

import (
	"math/bits"

	"arbiter/internal/rules/chess"
)

func (e *evaluation) place(side chess.Color, kind chess.Kind, s chess.Square) {
	own := fromOwnSide(side, s)
	e.add(pieceSquares+Term(32*int(kind-chess.Knight)+4*own.Rank()+min(own.File(), 7-own.File())), 1)
}

// kingZone is the squares around a king, moved off the edge so that a cornered king has as many.
func kingZone(king chess.Square) chess.Bitboard {
	centre := chess.SquareAt(min(max(king.File(), 1), 6), min(max(king.Rank(), 1), 6))
	return chess.KingAttacks(centre) | centre.Bit()
}

// pieces scores the knights, bishops, rooks and queens, and maps their attacks.
func (e *evaluation) pieces(side chess.Color) {
	p, enemy := e.p, side.Other()
	occupied, pawns := p.Occupied(), p.Men(side, chess.Pawn)
	safe := ^(e.attacks[enemy][chess.Pawn] | pawns&occupied.Forward(enemy) | p.King(side).Bit())
	zone, attackers := kingZone(p.King(enemy)), 0
	for kind := chess.Knight; kind <= chess.Queen; kind++ {
		men := p.Men(side, kind)
		for e.add(material+Term(kind), men.Count()); men != 0; {
			s := men.Pop()
			var reach chess.Bitboard
			var mobility Term
			switch kind {
			case chess.Knight:
				reach, mobility = chess.KnightAttacks(s), knightMobility
			case chess.Bishop:
				reach, mobility = chess.BishopAttacks(s, occupied^p.OfKind(chess.Queen)), bishopMobility
				e.add(bishopPawns, (pawns & squaresLike(s)).Count())
			case chess.Rook:
				reach, mobility = chess.RookAttacks(s, occupied^p.OfKind(chess.Queen)^p.Men(side, chess.Rook)), rookMobility
				if file := chess.FileA << s.File(); file&p.OfKind(chess.Pawn) == 0 {
					e.add(rookFile+1, 1)
				} else if file&pawns == 0 {
					e.add(rookFile, 1)
				}
			default:
				reach, mobility = chess.BishopAttacks(s, occupied)|chess.RookAttacks(s, occupied), queenMobility
			}
			e.place(side, kind, s)
			e.add(mobility+Term((reach&safe).Count()), 1)
			e.twice[side] |= e.once[side] & reach
			e.once[side] |= reach
			if e.attacks[side][kind] |= reach; reach&zone != 0 {
				attackers++
				e.add(kingAttacks+Term(kind), (reach & zone).Count())
			}
		}
	}
	e.add(kingAttackers+Term(5*min(1, p.Men(side, chess.Queen).Count())+min(attackers, 4)), 1)
	e.minors(side)
}

func squaresLike(s chess.Square) chess.Bitboard {
	if chess.DarkSquares.Has(s) {
		return chess.DarkSquares
	}
	return ^chess.DarkSquares
}

func (e *evaluation) minors(side chess.Color) {
	p, enemy := e.p, side.Other()
	knights, bishops := p.Men(side, chess.Knight), p.Men(side, chess.Bishop)
	forward := chess.Bitboard(0xffffff) << (24 - 8*side) // the fourth to sixth ranks
	outposts := forward & e.attacks[side][chess.Pawn] &^ beside(ahead(enemy, p.Men(enemy, chess.Pawn)))
	e.add(outpost, (knights & outposts).Count())
	e.add(outpost+1, (bishops & outposts).Count())
	e.add(behindPawn, ((knights | bishops).Forward(side) & p.OfKind(chess.Pawn)).Count())
	e.add(bishopPair, min(1, bishops.Count()/2))
}

// king scores a side's king: its place, its cover, and the checks that it is open to.
func (e *evaluation) king(side chess.Color) {
	p, enemy := e.p, side.Other()
	king := p.King(side)
	e.place(side, chess.King, king)
	e.cover(side, king)
	theirs := &e.attacks[enemy]
	weak := e.once[enemy] &^ e.twice[side] & (^e.once[side] | e.attacks[side][chess.King] | e.attacks[side][chess.Queen])
	safe := (^e.once[side] | weak&e.twice[enemy]) &^ p.OfColor(enemy)
	diagonal, straight := chess.BishopAttacks(king, p.Occupied()), chess.RookAttacks(king, p.Occupied())
	e.add(safeCheck+Term(chess.Knight), (safe & theirs[chess.Knight] & chess.KnightAttacks(king)).Count())
	e.add(safeCheck+Term(chess.Bishop), (safe & theirs[chess.Bishop] & diagonal).Count())
	e.add(safeCheck+Term(chess.Rook), (safe & theirs[chess.Rook] & straight).Count())
	e.add(safeCheck+Term(chess.Queen), (safe & theirs[chess.Queen] & (diagonal | straight)).Count())
	if e.add(weakNearKing, (weak & kingZone(king)).Count()); theirs[chess.Queen] != 0 {
		e.add(kingOpenness, ((diagonal | straight) &^ p.OfColor(side)).Count())
	}
}

// cover looks at the nearest pawns on the three files in front of a king.
func (e *evaluation) cover(side chess.Color, king chess.Square) {
	ours, theirs := e.p.Men(side, chess.Pawn), e.p.Men(side.Other(), chess.Pawn)
	if side == chess.Black {
		ours, theirs, king = chess.Bitboard(bits.ReverseBytes64(uint64(ours))), chess.Bitboard(bits.ReverseBytes64(uint64(theirs))), king^56
	}
	centre := min(max(king.File(), 1), 6)
	for file := centre - 1; file <= centre+1; file++ {
		front := chess.FileA << chess.SquareAt(file, king.Rank())
		own, hostile := (ours&front).First().Rank()&7, (theirs&front).First().Rank()&7 // NoSquare gives 0
		shield, attack := shelter+Term(own), storm+Term(hostile)
		if file == king.File() {
			shield += 8
		}
		if own > 0 && hostile == own+1 {
			attack += 8
		}
		e.add(shield, 1)
		e.add(attack, 1)
	}
}

func (e *evaluation) threats(side chess.Color) {
	p, enemy := e.p, side.Other()
	ours, targets := &e.attacks[side], p.OfColor(enemy)&^p.OfKind(chess.King)
	pieces, unguarded := targets&^p.OfKind(chess.Pawn), ^e.attacks[enemy][chess.Pawn]
	e.addByVictim(pawnThreat, pieces&ours[chess.Pawn])
	e.addByVictim(minorThreat, (pieces|targets&unguarded)&(ours[chess.Knight]|ours[chess.Bishop]))
	e.addByVictim(rookThreat, targets&(unguarded|p.OfKind(chess.Queen))&ours[chess.Rook])
	loose := targets & e.once[side] &^ e.once[enemy]
	e.add(hanging, (loose &^ pieces).Count())
	e.add(hanging+1, (loose & pieces).Count())
	pushed := p.Men(side, chess.Pawn).Forward(side) &^ p.Occupied() & unguarded & (e.once[side] | ^e.once[enemy])
	e.add(pushThreat, (beside(pushed.Forward(side)) & pieces).Count())
}

func (e *evaluation) addByVictim(group Term, victims chess.Bitboard) {
	for victims != 0 {
		e.add(group+Term(e.p.At(victims.Pop()).Kind()), 1)
	}
}
