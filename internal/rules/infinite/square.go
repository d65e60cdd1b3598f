// Package infinite is the rules of Tony Thomas's Infinite Chess: boards, called domains, in a matrix that is
// itself laid out like a chessboard. A position is a list of men, so nothing in it depends on distance.
package infinite

import (
	"cmp"

	"arbiter/internal/rules/game"
)

const (
	// MostDomains bounds the files and the ranks of a matrix.
	MostDomains = 26
	// Limit is the largest size of a coordinate. Squares beyond it do not exist.
	Limit = 1_000_000_000
)

// Square is a place in a domain. All coordinates count from 0, so file -a and rank -1 are -1.
type Square struct {
	File, Rank             int32
	DomainFile, DomainRank int8
}

// Geometry is the shape of a board.
type Geometry struct {
	Files, Ranks int8 // of the matrix
	Bounded      bool // each domain is 8×8
}

// scale is the level at which a move is made.
type scale uint8

const (
	short scale = iota // inside a domain
	long               // across the matrix, keeping the place
)

// vector is wide enough for products of the distances between any squares.
type vector struct{ x, y int64 }

func (v vector) times(n int64) vector { return vector{v.x * n, v.y * n} }

func (v vector) length() int64 { return max(v.x, -v.x, v.y, -v.y) }

// ray splits a vector along a file, rank or diagonal into a step and a distance.
func (v vector) ray() (step vector, distance int64, ok bool) {
	ok = (v.x == 0) != (v.y == 0) || v.x != 0 && (v.x == v.y || v.x == -v.y)
	return vector{int64(cmp.Compare(v.x, 0)), int64(cmp.Compare(v.y, 0))}, v.length(), ok
}

func (s Square) sameDomain(t Square) bool {
	return s.DomainFile == t.DomainFile && s.DomainRank == t.DomainRank
}

func (s Square) placeOffset(t Square) vector {
	return vector{int64(t.File) - int64(s.File), int64(t.Rank) - int64(s.Rank)}
}

func (s Square) domainOffset(t Square) vector {
	return vector{int64(t.DomainFile - s.DomainFile), int64(t.DomainRank - s.DomainRank)}
}

// offset is the way to another square. There is none if both domain and place differ.
func (s Square) offset(t Square) (scale, vector, bool) {
	if s.sameDomain(t) {
		return short, s.placeOffset(t), true
	}
	return long, s.domainOffset(t), s.File == t.File && s.Rank == t.Rank
}

// Distance counts a king's steps to another square, across the matrix and inside a domain.
func (s Square) Distance(t Square) (domains, places int) {
	return int(s.domainOffset(t).length()), int(s.placeOffset(t).length())
}

// shift moves a square, and tells whether it is still on the board.
func (g Geometry) shift(s Square, by scale, v vector) (Square, bool) {
	if by == long {
		x, y := int64(s.DomainFile)+v.x, int64(s.DomainRank)+v.y
		s.DomainFile, s.DomainRank = int8(x), int8(y)
		return s, x >= 0 && y >= 0 && x < int64(g.Files) && y < int64(g.Ranks)
	}
	x, y := int64(s.File)+v.x, int64(s.Rank)+v.y
	s.File, s.Rank = int32(x), int32(y)
	if g.Bounded {
		return s, min(x, y) >= 0 && max(x, y) < 8
	}
	return s, min(x, y) >= -Limit && max(x, y) < Limit
}

func (g Geometry) single() bool { return g.Files == 1 && g.Ranks == 1 }

func forward(side game.Color) int64 { return 1 - 2*int64(side) }

// StepsToPromote counts a pawn's single steps by the quicker way. It is 0 or less on or past its promotion rank.
func (g Geometry) StepsToPromote(side game.Color, s Square) int {
	inside := 7 - int(s.Rank)
	across := int(g.Ranks - 1 - s.DomainRank)
	if side == game.Black {
		inside = int(s.Rank)
		across = int(s.DomainRank)
	}
	if g.Ranks == 1 {
		return inside
	}
	return min(inside, across)
}

// isHome tells whether a pawn on the square has its double step.
func (g Geometry) isHome(side game.Color, s Square) bool {
	if side == game.White {
		return s.Rank == 1 && (g.Ranks == 1 || s.DomainRank == 1)
	}
	return s.Rank == 6 && (g.Ranks == 1 || s.DomainRank == g.Ranks-2)
}

func compareSquares(a, b Square) int {
	return cmp.Or(cmp.Compare(a.DomainFile, b.DomainFile), cmp.Compare(a.DomainRank, b.DomainRank),
		cmp.Compare(a.File, b.File), cmp.Compare(a.Rank, b.Rank))
}
