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
	p := e.p
	enemy := side.Other()
	occupied := p.Occupied()
	pawns := p.Men(side, chess.Pawn)
	safe := ^(e.attacks[enemy][chess.Pawn] | pawns&occupied.Forward(enemy) | p.King(side).Bit())
	zone := kingZone(p.King(enemy))
	attackers := 0
	for kind := chess.Knight; kind <= chess.Queen; kind++ {
		men := p.Men(side, kind)
		e.add(material+Term(kind), men.Count())
		for men != 0 {
			s := men.Pop()
			var reach chess.Bitboard
			var mobility Term
			switch kind {
			case chess.Knight:
				reach = chess.KnightAttacks(s)
				mobility = knightMobility
			case chess.Bishop:
				reach = chess.BishopAttacks(s, occupied^p.OfKind(chess.Queen))
				mobility = bishopMobility
				e.add(bishopPawns, (pawns & squaresLike(s)).Count())
			case chess.Rook:
				reach = chess.RookAttacks(s, occupied^p.OfKind(chess.Queen)^p.Men(side, chess.Rook))
				mobility = rookMobility
				if file := chess.FileA << s.File(); file&p.OfKind(chess.Pawn) == 0 {
					e.add(rookFile+1, 1)
				} else if file&pawns == 0 {
					e.add(rookFile, 1)
				}
			default:
				reach = chess.BishopAttacks(s, occupied) | chess.RookAttacks(s, occupied)
				mobility = queenMobility
			}
			e.place(side, kind, s)
			e.add(mobility+Term((reach&safe).Count()), 1)
			e.twice[side] |= e.once[side] & reach
			e.once[side] |= reach
			e.attacks[side][kind] |= reach
			if reach&zone != 0 {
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
	p := e.p
	enemy := side.Other()
	knights := p.Men(side, chess.Knight)
	bishops := p.Men(side, chess.Bishop)
	forward := chess.Bitboard(0xffffff) << (24 - 8*side) // the fourth to sixth ranks
	outposts := forward & e.attacks[side][chess.Pawn] &^ beside(ahead(enemy, p.Men(enemy, chess.Pawn)))
	e.add(outpost, (knights & outposts).Count())
	e.add(outpost+1, (bishops & outposts).Count())
	e.add(behindPawn, ((knights | bishops).Forward(side) & p.OfKind(chess.Pawn)).Count())
	e.add(bishopPair, min(1, bishops.Count()/2))
}

// king scores a side's king: its place, its cover, and the checks that it is open to.
func (e *evaluation) king(side chess.Color) {
	p := e.p
	enemy := side.Other()
	king := p.King(side)
	e.place(side, chess.King, king)
	e.cover(side, king)
	theirs := &e.attacks[enemy]
	weak := e.once[enemy] &^ e.twice[side] & (^e.once[side] | e.attacks[side][chess.King] | e.attacks[side][chess.Queen])
	safe := (^e.once[side] | weak&e.twice[enemy]) &^ p.OfColor(enemy)
	diagonal := chess.BishopAttacks(king, p.Occupied())
	straight := chess.RookAttacks(king, p.Occupied())
	e.add(safeCheck+Term(chess.Knight), (safe & theirs[chess.Knight] & chess.KnightAttacks(king)).Count())
	e.add(safeCheck+Term(chess.Bishop), (safe & theirs[chess.Bishop] & diagonal).Count())
	e.add(safeCheck+Term(chess.Rook), (safe & theirs[chess.Rook] & straight).Count())
	e.add(safeCheck+Term(chess.Queen), (safe & theirs[chess.Queen] & (diagonal | straight)).Count())
	e.add(weakNearKing, (weak & kingZone(king)).Count())
	if theirs[chess.Queen] != 0 {
		e.add(kingOpenness, ((diagonal | straight) &^ p.OfColor(side)).Count())
	}
}

// cover looks at the nearest pawns on the three files in front of a king.
func (e *evaluation) cover(side chess.Color, king chess.Square) {
	ours := e.p.Men(side, chess.Pawn)
	theirs := e.p.Men(side.Other(), chess.Pawn)
	if side == chess.Black {
		ours = chess.Bitboard(bits.ReverseBytes64(uint64(ours)))
		theirs = chess.Bitboard(bits.ReverseBytes64(uint64(theirs)))
		king ^= 56
	}
	centre := min(max(king.File(), 1), 6)
	for file := centre - 1; file <= centre+1; file++ {
		front := chess.FileA << chess.SquareAt(file, king.Rank())
		own := (ours & front).First().Rank() & 7 // NoSquare gives 0
		hostile := (theirs & front).First().Rank() & 7
		shield := shelter + Term(own)
		attack := storm + Term(hostile)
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
	p := e.p
	enemy := side.Other()
	ours := &e.attacks[side]
	targets := p.OfColor(enemy) &^ p.OfKind(chess.King)
	pieces := targets &^ p.OfKind(chess.Pawn)
	unguarded := ^e.attacks[enemy][chess.Pawn]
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
