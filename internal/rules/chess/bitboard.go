// Package chess is the board of standard chess and Chess960: positions, legal moves, FEN and SAN.
// The referee and the bundled engine share it. Move generation does not allocate.
package chess

import (
	"math/bits"

	"arbiter/internal/rules/game"
)

// Color is a side.
type Color = game.Color

// The two sides.
const (
	White = game.White
	Black = game.Black
)

// Square numbers the board by ranks: a1 is 0, h1 is 7 and h8 is 63.
type Square uint8

// NoSquare stands for the absence of a square.
const NoSquare Square = 64

// SquareAt returns the square on a file and rank, both counted from 0.
func SquareAt(file, rank int) Square { return Square(rank*8 + file) }

// File is 0 for the a-file.
func (s Square) File() int { return int(s & 7) }

// Rank is 0 for the first rank.
func (s Square) Rank() int { return int(s >> 3) }

// Bit is the set that holds this square alone.
func (s Square) Bit() Bitboard { return 1 << (s & 63) }

func (s Square) String() string { return string(s.appendTo(nil)) }

func (s Square) appendTo(text []byte) []byte {
	return append(text, 'a'+byte(s.File()), '1'+byte(s.Rank()))
}

func parseSquare(text string) (Square, bool) {
	if len(text) != 2 || text[0]-'a' > 7 || text[1]-'1' > 7 {
		return NoSquare, false
	}
	return SquareAt(int(text[0]-'a'), int(text[1]-'1')), true
}

// Bitboard is a set of squares.
type Bitboard uint64

// Sets of squares.
const (
	FileA       Bitboard = 0x0101010101010101
	FileH                = FileA << 7
	Rank1       Bitboard = 0xff
	Rank8                = Rank1 << 56
	DarkSquares Bitboard = 0xaa55aa55aa55aa55
)

// Has tells whether the square is in the set.
func (b Bitboard) Has(s Square) bool { return b&s.Bit() != 0 }

// Count is the size of the set.
func (b Bitboard) Count() int { return bits.OnesCount64(uint64(b)) }

// First is the lowest square of the set, or NoSquare.
func (b Bitboard) First() Square { return Square(bits.TrailingZeros64(uint64(b))) }

// Last is the highest square of a set that is not empty.
func (b Bitboard) Last() Square { return Square(63 - bits.LeadingZeros64(uint64(b))) }

// Pop removes the lowest square and returns it.
func (b *Bitboard) Pop() Square {
	s := b.First()
	*b &= *b - 1
	return s
}

// Forward shifts the set one rank toward the opponent of side.
func (b Bitboard) Forward(side Color) Bitboard {
	if side == White {
		return b << 8
	}
	return b >> 8
}

func backRank(side Color) Bitboard { return Rank1 << (56 * side) }

// Kind is a type of man.
type Kind uint8

// The kinds of men.
const (
	NoKind Kind = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

const (
	upperLetters = " PNBRQK"
	lowerLetters = " pnbrqk"
)

// Piece is a man of one colour. The zero value is an empty square.
type Piece uint8

// NoPiece is an empty square.
const NoPiece Piece = 0

// MakePiece returns the side's man of a kind. Pieces are below 16.
func MakePiece(side Color, kind Kind) Piece { return Piece(side)<<3 | Piece(kind) }

// Kind is the piece's type.
func (p Piece) Kind() Kind { return Kind(p & 7) }

// Color is the piece's side.
func (p Piece) Color() Color { return Color(p>>3) & 1 }

// Letter is the piece as FEN writes it.
func (p Piece) Letter() byte {
	if p.Color() == White {
		return upperLetters[p.Kind()]
	}
	return lowerLetters[p.Kind()]
}
