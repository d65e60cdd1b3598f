package chess

import "math/rand/v2"

// Position is a legal position. It is a plain value: copy it to keep it, then Make a move on the copy.
type Position struct {
	byKind     [8]Bitboard
	byColor    [2]Bitboard
	castlers   Bitboard // the rooks that may still castle
	checkers   Bitboard
	key        uint64
	squares    [64]Piece
	halfmoves  int32
	moveNumber int32
	enPassant  Square // set only where the capture is legal, so that equal positions have equal keys
	turn       Color
	chess960   bool
}

type zobristKeys struct {
	pieces             [16][64]uint64
	castler, enPassant [64]uint64
	black              uint64
}

var zobrist = newZobristKeys()

func newZobristKeys() (keys zobristKeys) {
	source := rand.NewPCG(1, 2)
	for s := range 64 {
		for piece := range keys.pieces {
			keys.pieces[piece][s] = source.Uint64()
		}
		keys.castler[s] = source.Uint64()
		keys.enPassant[s] = source.Uint64()
	}
	keys.black = source.Uint64()
	return keys
}

// Turn is the side to move.
func (p *Position) Turn() Color { return p.turn & 1 }

// At is the man on a square.
func (p *Position) At(s Square) Piece { return p.squares[s&63] }

// Men holds the side's men of one kind.
func (p *Position) Men(side Color, kind Kind) Bitboard { return p.byKind[kind&7] & p.byColor[side&1] }

// OfKind holds both sides' men of one kind.
func (p *Position) OfKind(kind Kind) Bitboard { return p.byKind[kind&7] }

// OfColor holds all the side's men.
func (p *Position) OfColor(side Color) Bitboard { return p.byColor[side&1] }

// Occupied holds all men.
func (p *Position) Occupied() Bitboard { return p.byColor[White] | p.byColor[Black] }

// King is where the side's king stands.
func (p *Position) King(side Color) Square { return p.Men(side, King).First() }

// Castlers holds the rooks that keep the right to castle.
func (p *Position) Castlers() Bitboard { return p.castlers }

// EnPassant is the square on which a pawn can legally capture en passant, or NoSquare.
func (p *Position) EnPassant() Square { return p.enPassant }

// InCheck tells whether the side to move is in check.
func (p *Position) InCheck() bool { return p.checkers != 0 }

// Key is a hash that is equal for positions that count as repetitions of each other.
func (p *Position) Key() uint64 { return p.key }

// Halfmoves counts the plies since the last capture or pawn move.
func (p *Position) Halfmoves() int { return int(p.halfmoves) }

// MoveNumber starts at 1 and grows after Black's move.
func (p *Position) MoveNumber() int { return int(p.moveNumber) }

// Attackers holds the men of both sides that attack s when only the given squares are occupied.
func (p *Position) Attackers(s Square, occupied Bitboard) Bitboard {
	return PawnAttacks(White, s)&p.Men(Black, Pawn) | PawnAttacks(Black, s)&p.Men(White, Pawn) |
		KnightAttacks(s)&p.byKind[Knight] | KingAttacks(s)&p.byKind[King] |
		BishopAttacks(s, occupied)&(p.byKind[Bishop]|p.byKind[Queen]) |
		RookAttacks(s, occupied)&(p.byKind[Rook]|p.byKind[Queen])
}

func (p *Position) checkersOf(side Color) Bitboard {
	return p.Attackers(p.King(side), p.Occupied()) & p.OfColor(side.Other())
}

func (p *Position) toggle(piece Piece, s Square) {
	p.byKind[piece.Kind()] ^= s.Bit()
	p.byColor[piece.Color()] ^= s.Bit()
	p.squares[s&63] ^= piece
	p.key ^= zobrist.pieces[piece&15][s&63]
}

// Make plays a legal move.
func (p *Position) Make(m Move) {
	us := p.Turn()
	from := m.From()
	to := m.To()
	mover := p.At(from)
	victim := p.At(to)
	p.halfmoves++
	p.toggle(mover, from)
	switch {
	case m.IsCastling():
		king, rook := castlingTargets(from, to)
		p.toggle(victim, to)
		p.toggle(victim, rook)
		p.toggle(mover, king)
	case m.IsEnPassant():
		p.toggle(MakePiece(us.Other(), Pawn), to^8)
		p.toggle(mover, to)
	default:
		if victim != NoPiece {
			p.toggle(victim, to)
			p.halfmoves = 0
		}
		if m.Promotion() != NoKind {
			p.toggle(MakePiece(us, m.Promotion()), to)
		} else {
			p.toggle(mover, to)
		}
	}
	lost := from.Bit() | to.Bit()
	if mover.Kind() == King {
		lost |= backRank(us)
	}
	p.toggleCastlers(lost & p.castlers)
	p.passTurn()
	p.checkers = p.checkersOf(p.turn)
	if mover.Kind() == Pawn {
		p.halfmoves = 0
		if from^to == 16 {
			p.offerEnPassant(to ^ 8)
		}
	}
}

// Pass gives the move away, for null-move search. The side to move must not be in check.
func (p *Position) Pass() {
	p.halfmoves = 0 // no repetition reaches across a pass
	p.passTurn()
}

func (p *Position) passTurn() {
	if p.enPassant != NoSquare {
		p.key ^= zobrist.enPassant[p.enPassant&63]
		p.enPassant = NoSquare
	}
	p.moveNumber += int32(p.turn)
	p.turn = p.turn.Other()
	p.key ^= zobrist.black
}

func (p *Position) toggleCastlers(rooks Bitboard) {
	p.castlers ^= rooks
	for rooks != 0 {
		p.key ^= zobrist.castler[rooks.Pop()&63]
	}
}

func (p *Position) offerEnPassant(skipped Square) {
	if p.enPassantCapturers(skipped) != 0 {
		p.enPassant = skipped
		p.key ^= zobrist.enPassant[skipped&63]
	}
}

// CanMate tells whether some sequence of legal moves could let the side mate, judging by material alone.
func (p *Position) CanMate(side Color) bool {
	ours := p.OfColor(side) &^ p.byKind[King]
	switch {
	case ours == 0:
		return false
	case ours&^p.byKind[Bishop] == 0:
		// Bishops of one square colour need a man that can stand on the other colour without being able to parry.
		bishops := p.byKind[Bishop]
		return p.byKind[Pawn]|p.byKind[Knight] != 0 || bishops&DarkSquares != 0 && bishops&^DarkSquares != 0
	case ours&^p.byKind[Knight] == 0 && ours.Count() == 1:
		// A queen that hems its king in can always take the knight.
		return p.OfColor(side.Other())&^(p.byKind[King]|p.byKind[Queen]) != 0
	}
	return true
}

// IsDead tells whether neither side has the material to mate.
func (p *Position) IsDead() bool {
	return p.byKind[Pawn]|p.byKind[Rook]|p.byKind[Queen] == 0 && !p.CanMate(White) && !p.CanMate(Black)
}
