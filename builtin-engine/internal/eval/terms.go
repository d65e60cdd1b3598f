package eval

import "arbiter/internal/chess"

var (
	doubledPawn  = tapered{-12, -20}
	isolatedPawn = tapered{-12, -12}
	passedPawn   = tapered{2, 4} // times the square of the ranks advanced
	bishopPair   = tapered{30, 45}
	rookFile     = tapered{15, 8} // no pawn of its own side in the way

	// For each square that a piece reaches beyond the usual number.
	minorMobility = tapered{3, 4}
	rookMobility  = tapered{2, 3}
	queenMobility = tapered{1, 2}
)

const (
	shelterPawn   = 10
	castlingRight = 20
)

func sideways(b chess.Bitboard) chess.Bitboard { return (b&^chess.FileA)>>1 | (b&^chess.FileH)<<1 }

// ahead holds the squares in front of the given ones, as the side sees it.
func ahead(b chess.Bitboard, side chess.Color) chess.Bitboard {
	b = b.Forward(side)
	if side == chess.White {
		b |= b << 8
		b |= b << 16
		return b | b<<32
	}
	b |= b >> 8
	b |= b >> 16
	return b | b>>32
}

func pawnStructure(p *chess.Position, side chess.Color) (score tapered) {
	pawns := p.Men(side, chess.Pawn)
	front, behind := ahead(pawns, side), ahead(pawns, side.Other())
	score.add(doubledPawn, (pawns & behind).Count())
	score.add(isolatedPawn, (pawns &^ sideways(front|pawns|behind)).Count())
	blocked := ahead(p.Men(side.Other(), chess.Pawn), side.Other())
	for passed := pawns &^ (behind | blocked | sideways(blocked)); passed != 0; {
		advance := fromOwnSide(side, passed.Pop()).Rank() - 1
		score.add(passedPawn, advance*advance)
	}
	return score
}

func activity(p *chess.Position, side chess.Color) (score tapered) {
	occupied := p.Occupied()
	safe := ^(p.OfColor(side) | sideways(p.Men(side.Other(), chess.Pawn).Forward(side.Other())))
	for knights := p.Men(side, chess.Knight); knights != 0; {
		score.add(minorMobility, (chess.KnightAttacks(knights.Pop())&safe).Count()-4)
	}
	for bishops := p.Men(side, chess.Bishop); bishops != 0; {
		score.add(minorMobility, (chess.BishopAttacks(bishops.Pop(), occupied)&safe).Count()-5)
	}
	for rooks := p.Men(side, chess.Rook); rooks != 0; {
		s := rooks.Pop()
		score.add(rookMobility, (chess.RookAttacks(s, occupied)&safe).Count()-5)
		if chess.FileA<<s.File()&p.Men(side, chess.Pawn) == 0 {
			score.add(rookFile, 1)
		}
	}
	for queens := p.Men(side, chess.Queen); queens != 0; {
		s := queens.Pop()
		reach := chess.BishopAttacks(s, occupied) | chess.RookAttacks(s, occupied)
		score.add(queenMobility, (reach&safe).Count()-10)
	}
	if p.Men(side, chess.Bishop).Count() > 1 {
		score.add(bishopPair, 1)
	}
	return score
}

// kingShelter counts the pawns before the king or, while it may castle short, before its future home.
func kingShelter(p *chess.Position, side chess.Color) int {
	home, score := p.King(side), 0
	if rooks := p.Castlers() & p.OfColor(side); rooks != 0 {
		score = castlingRight
		if rooks.Last() > home {
			home = chess.SquareAt(6, home.Rank())
		}
	}
	return score + cover(home, p.Men(side, chess.Pawn), side)
}

// cover values a pawn next to the king twice as highly as one a step further on.
func cover(king chess.Square, pawns chess.Bitboard, side chess.Color) int {
	near := (king.Bit() | sideways(king.Bit())).Forward(side)
	return shelterPawn*(pawns&near).Count() + shelterPawn/2*(pawns&near.Forward(side)).Count()
}
