package chess

import "errors"

// Move is a move in some position. Castling goes from the king to its rook, in every variant.
type Move uint16

// NoMove is never legal.
const NoMove Move = 0

// The top four bits hold one of these, or the kind of a promotion.
const (
	castlingFlag  Move = 8 << 12
	enPassantFlag Move = 9 << 12
	flagMask      Move = 15 << 12
)

// ErrIllegal refuses a move that is malformed or not legal in its position.
var ErrIllegal = errors.New("illegal move")

func newMove(from, to Square) Move { return Move(from) | Move(to)<<6 }

// From is the square that the man leaves.
func (m Move) From() Square { return Square(m & 63) }

// To is the square that the man reaches; for castling, the rook's square.
func (m Move) To() Square { return Square(m >> 6 & 63) }

// IsCastling tells whether the move castles.
func (m Move) IsCastling() bool { return m&flagMask == castlingFlag }

// IsEnPassant tells whether the move captures en passant.
func (m Move) IsEnPassant() bool { return m&flagMask == enPassantFlag }

// Promotion is what a pawn becomes, or NoKind.
func (m Move) Promotion() Kind {
	if m >= castlingFlag {
		return NoKind
	}
	return Kind(m >> 12)
}

// IsCapture tells whether a legal move takes a man.
func (p *Position) IsCapture(m Move) bool {
	return m.IsEnPassant() || p.OfColor(p.turn.Other()).Has(m.To())
}

func castlingTargets(king, rook Square) (kingTo, rookTo Square) {
	if rook > king {
		return SquareAt(6, king.Rank()), SquareAt(5, king.Rank())
	}
	return SquareAt(2, king.Rank()), SquareAt(3, king.Rank())
}

// uciTarget differs from To in standard chess, where castling names the king's destination.
func (p *Position) uciTarget(m Move) Square {
	if m.IsCastling() && !p.chess960 {
		king, _ := castlingTargets(m.From(), m.To())
		return king
	}
	return m.To()
}

// UCI writes a move as engines do: castling is e1g1 in standard chess and e1h1 in Chess960.
func (p *Position) UCI(m Move) string {
	text := p.uciTarget(m).appendTo(m.From().appendTo(make([]byte, 0, 5)))
	if kind := m.Promotion(); kind != NoKind {
		text = append(text, lowerLetters[kind])
	}
	return string(text)
}

// ParseUCI finds the legal move that the text names, in this variant's notation and no other.
func (p *Position) ParseUCI(text string) (Move, error) {
	if len(text) != 4 && len(text) != 5 {
		return NoMove, ErrIllegal
	}
	from, fromOK := parseSquare(text[:2])
	to, toOK := parseSquare(text[2:4])
	if !fromOK || !toOK {
		return NoMove, ErrIllegal
	}
	promotion := NoKind
	if len(text) == 5 {
		promotion = kindOf(text[4])
		if promotion == NoKind {
			return NoMove, ErrIllegal
		}
	}
	var buffer [mostMovesToSquare]Move
	candidates := p.movesTo(buffer[:0], to)
	if from == p.King(p.turn) && !p.InCheck() {
		candidates = p.appendCastling(candidates)
	}
	for _, m := range candidates {
		if m.From() == from && p.uciTarget(m) == to && m.Promotion() == promotion {
			return m, nil
		}
	}
	return NoMove, ErrIllegal
}

// kindOf reads a piece letter in either case.
// CastlingNamed finds the legal castling that is written as the king's move to its rook, or to where the king lands.
// A step of one square to where it lands is a plain move, and no castling.
func (p *Position) CastlingNamed(text string) (Move, bool) {
	for _, m := range p.LegalMoves(nil) {
		if !m.IsCastling() {
			continue
		}
		landing, _ := castlingTargets(m.From(), m.To())
		isStep := landing == m.From()+1 || landing == m.From()-1
		if text == m.From().String()+m.To().String() || text == m.From().String()+landing.String() && !isStep {
			return m, true
		}
	}
	return NoMove, false
}

func kindOf(letter byte) Kind {
	for kind := Pawn; kind <= King; kind++ {
		if letter == upperLetters[kind] || letter == lowerLetters[kind] {
			return kind
		}
	}
	return NoKind
}
