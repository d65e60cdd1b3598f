package infinite

import (
	"math/bits"
	"slices"

	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
)

// MostMen bounds a position, since the cost of a move grows with the square of their number.
const MostMen = 256

// nobody is the index of no man.
const nobody int16 = -1

// Man is a piece on a square. One that was captured keeps its index, as NoPiece.
type Man struct {
	At    Square
	Piece chess.Piece
}

// Position is the men and the state of play. Make and Unmake change it in place.
type Position struct {
	Geometry
	men []Man // the kings come first, by colour
	state
}

// state is what Unmake restores wholesale.
type state struct {
	turn                  game.Color
	castling              uint8 // a bit for each of castlings
	passer                int16 // the pawn that may be taken en passant, or nobody
	skipped               Square
	halfmoves, moveNumber int
	menKey                uint64
}

// Move belongs to the position that generated it.
type Move struct {
	From, To    Square
	Promotion   chess.Kind
	man, victim int16
}

// Undo takes a move back.
type Undo struct {
	state
	moved, captured chess.Piece
}

// castlings are in the order of FEN's KQkq.
var castlings = [4]struct{ king, kingTo, rook, rookTo Square }{
	{Square{File: 4}, Square{File: 6}, Square{File: 7}, Square{File: 5}},
	{Square{File: 4}, Square{File: 2}, Square{File: 0}, Square{File: 3}},
	{Square{File: 4, Rank: 7}, Square{File: 6, Rank: 7}, Square{File: 7, Rank: 7}, Square{File: 5, Rank: 7}},
	{Square{File: 4, Rank: 7}, Square{File: 2, Rank: 7}, Square{File: 0, Rank: 7}, Square{File: 3, Rank: 7}},
}

// Men lists the men, with the kings first by colour. The caller must not change it.
func (p *Position) Men() []Man { return p.men }

// Turn is the side to move.
func (p *Position) Turn() game.Color { return p.turn }

// Halfmoves counts the plies since the last capture or pawn move.
func (p *Position) Halfmoves() int { return p.halfmoves }

// Mover is the kind of man that makes the move.
func (p *Position) Mover(m Move) chess.Kind { return p.men[m.man].Piece.Kind() }

// Victim is the kind of man that the move captures, or NoKind.
func (p *Position) Victim(m Move) chess.Kind {
	if m.victim == nobody {
		return chess.NoKind
	}
	return p.men[m.victim].Piece.Kind()
}

// Key is equal for positions that count as repetitions.
func (p *Position) Key() uint64 {
	key := p.menKey ^ mix(uint64(p.castling)<<1|uint64(p.turn))
	if p.passer != nobody {
		key ^= Man{At: p.skipped}.key()
	}
	return key
}

func (m Man) key() uint64 {
	place := uint64(uint32(m.At.File))<<32 | uint64(uint32(m.At.Rank))
	return mix(mix(place) + uint64(m.At.DomainFile)<<16 + uint64(m.At.DomainRank)<<8 + uint64(m.Piece))
}

func mix(x uint64) uint64 {
	high, low := bits.Mul64(x^0x6a09e667f3bcc909, 0x9e3779b97f4a7c15)
	x = (high ^ low) * 0xbb67ae8584caa73b
	return x ^ x>>32
}

func (p *Position) manAt(s Square) int16 {
	for i := range p.men {
		if p.men[i].At == s && p.men[i].Piece != chess.NoPiece {
			return int16(i)
		}
	}
	return nobody
}

// replace puts a man in the place of another, and keeps the key.
func (p *Position) replace(i int16, man Man) {
	p.menKey ^= p.men[i].key()
	p.men[i] = man
	if man.Piece != chess.NoPiece {
		p.menKey ^= man.key()
	}
}

// Make plays a generated move, which may leave the mover in check.
func (p *Position) Make(m Move) Undo {
	undo := Undo{state: p.state, moved: p.men[m.man].Piece}
	piece := undo.moved
	p.halfmoves++
	if m.victim != nobody {
		undo.captured = p.men[m.victim].Piece
		p.halfmoves = 0
		p.replace(m.victim, Man{At: p.men[m.victim].At})
	}
	if m.Promotion != chess.NoKind {
		piece = chess.MakePiece(p.turn, m.Promotion)
	}
	p.replace(m.man, Man{m.To, piece})
	for right := 0; p.castling>>right != 0; right++ {
		c := &castlings[right]
		if p.castling>>right&1 != 0 && m.From == c.king && m.To == c.kingTo {
			rook := p.manAt(c.rook)
			p.replace(rook, Man{c.rookTo, p.men[rook].Piece})
		}
		if m.From == c.king || m.From == c.rook || m.To == c.rook {
			p.castling &^= 1 << right
		}
	}
	p.moveNumber += int(p.turn)
	p.turn = p.turn.Other()
	p.passer = nobody
	if undo.moved.Kind() == chess.Pawn {
		p.halfmoves = 0
		if by, v, _ := m.From.offset(m.To); v.length() == 2 && piece == undo.moved {
			skipped, _ := p.shift(m.From, by, vector{0, v.y / 2})
			p.offerEnPassant(m.man, skipped)
		}
	}
	return undo
}

// offerEnPassant keeps the skipped square only if the capture is legal, so that repetitions count as in chess.
func (p *Position) offerEnPassant(passer int16, skipped Square) {
	for i, man := range p.men {
		if man.Piece == chess.MakePiece(p.turn, chess.Pawn) && p.attacks(man, skipped) &&
			p.isLegal(Move{From: man.At, To: skipped, man: int16(i), victim: passer}) {
			p.passer = passer
			p.skipped = skipped
			return
		}
	}
}

// Unmake takes back the last move.
func (p *Position) Unmake(m Move, undo Undo) {
	p.state = undo.state
	p.men[m.man] = Man{m.From, undo.moved}
	if m.victim != nobody {
		p.men[m.victim].Piece = undo.captured
	}
	for right := 0; p.castling>>right != 0; right++ {
		if c := &castlings[right]; p.castling>>right&1 != 0 && m.From == c.king && m.To == c.kingTo {
			p.men[p.manAt(c.rookTo)].At = c.rook
		}
	}
}

func (p *Position) isLegal(m Move) bool {
	undo := p.Make(m)
	defer p.Unmake(m, undo)
	return !p.InCheck(undo.turn)
}

// InCheck tells whether the side's king is attacked.
func (p *Position) InCheck(side game.Color) bool { return p.isAttacked(p.men[side].At, side.Other()) }

func (p *Position) isAttacked(s Square, by game.Color) bool {
	for _, man := range p.men {
		if man.Piece != chess.NoPiece && man.Piece.Color() == by && p.attacks(man, s) {
			return true
		}
	}
	return false
}

// Checks tells whether the man that makes the move attacks the enemy king from where it lands.
func (p *Position) Checks(m Move) bool {
	return p.attacks(Man{m.To, p.men[m.man].Piece}, p.men[p.turn.Other()].At)
}

func (p *Position) attacks(man Man, target Square) bool {
	by, v, related := man.At.offset(target)
	if !related {
		return false
	}
	switch man.Piece.Kind() {
	case chess.Pawn:
		return v.y == forward(man.Piece.Color()) && v.x*v.x == 1
	case chess.Knight:
		return v.x*v.x+v.y*v.y == 5
	case chess.King:
		return v.length() == 1
	}
	step, distance, straight := v.ray()
	return straight && slides(man.Piece.Kind(), step) && !slices.ContainsFunc(p.men, func(other Man) bool {
		otherScale, way, related := man.At.offset(other.At)
		return related && otherScale == by && other.Piece != chess.NoPiece &&
			way.length() > 0 && way.length() < distance && way == step.times(way.length())
	})
}

func slides(kind chess.Kind, step vector) bool {
	return kind == chess.Queen || (kind == chess.Bishop) == (step.x != 0 && step.y != 0)
}

// CanMate tells whether the side has more than its king.
func (p *Position) CanMate(side game.Color) bool {
	return slices.ContainsFunc(p.men[2:], func(m Man) bool { return m.Piece != chess.NoPiece && m.Piece.Color() == side })
}

// IsDead tells whether only the kings are left.
func (p *Position) IsDead() bool { return !p.CanMate(game.White) && !p.CanMate(game.Black) }
