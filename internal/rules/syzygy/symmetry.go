package syzygy

import (
	"slices"
	"sync"

	"arbiter/internal/rules/chess"
)

func transform(squares []chess.Square, applies bool, image func(chess.Square) chess.Square) {
	for i := 0; applies && i < len(squares); i++ {
		squares[i] = image(squares[i])
	}
}

func mirrorFiles(s chess.Square) chess.Square { return s ^ 7 }

func mirrorRanks(s chess.Square) chess.Square { return s ^ 56 }

func transpose(s chess.Square) chess.Square { return chess.SquareAt(s.Rank(), s.File()) }

func edgeDistance(s chess.Square) int { return min(s.File(), 7-s.File()) }

// pawnRank orders the 48 pawn squares from 47 down: by distance from the edge, then by rank, then queenside first.
func pawnRank(s chess.Square) int { return 47 - 12*edgeDistance(s) - 2*(s.Rank()-1) - s.File()/4 }

func leadingPawn(pawns chess.Bitboard) chess.Square {
	leader := pawns.Pop()
	for pawns != 0 {
		if s := pawns.Pop(); pawnRank(s) > pawnRank(leader) {
			leader = s
		}
	}
	return leader
}

// pawnPlacementsBelow counts the placements of so many pawns whose leader is on the file, below the rank.
func pawnPlacementsBelow(file, rank, pawns int) (count uint64) {
	for lower := 1; lower < rank; lower++ {
		count += choose(pawnRank(chess.SquareAt(file, lower)), pawns-1)
	}
	return count
}

// indexPawns brings the leading pawn to the queenside, and numbers the placement of its side's pawns.
func indexPawns(squares []chess.Square, pawns int) uint64 {
	transform(squares, squares[0].File() > 3, mirrorFiles)
	index := pawnPlacementsBelow(squares[0].File(), squares[0].Rank(), pawns)
	followers := squares[1:pawns]
	slices.SortFunc(followers, func(a, b chess.Square) int { return pawnRank(a) - pawnRank(b) })
	for i, s := range followers {
		index += choose(pawnRank(s), i+1)
	}
	return index
}

func onDiagonal(s chess.Square) bool { return s.File() == s.Rank() }

// triangle is a1-d1-d4 in the format's order: first the squares off the diagonal.
var triangle = [...]chess.Square{1, 2, 3, 10, 11, 19, 0, 9, 18, 27}

// belowDiagonal numbers the 28 squares below a1-h8, rank by rank.
func belowDiagonal(s chess.Square) int { return s.Rank()*(15-s.Rank())/2 + s.File() - s.Rank() - 1 }

// indexPieces brings the first man into the triangle, and the first leader that is off the diagonal below it.
// It then numbers the leaders' placement.
func indexPieces(squares []chess.Square, leaders int) uint64 {
	transform(squares, squares[0].File() > 3, mirrorFiles)
	transform(squares, squares[0].Rank() > 3, mirrorRanks)
	off := slices.IndexFunc(squares[:leaders], func(s chess.Square) bool { return !onDiagonal(s) })
	transform(squares, off >= 0 && squares[off].Rank() > squares[off].File(), transpose)
	a, b := squares[0], squares[1]
	if leaders == 2 {
		return uint64(kingPairs()[a][b])
	}
	// The placements with no, one, two and three leading men on the diagonal follow each other.
	const afterNone, afterOne, afterTwo = 6 * 63 * 62, 6*63*62 + 4*28*62, 6*63*62 + 4*28*62 + 4*7*28
	c := squares[2]
	anywhere := skipping(int(c), c, squares[:2])
	alongDiagonal := 7*a.Rank() + skipping(b.Rank(), b, squares[:1])
	switch off {
	case 0:
		return uint64((63*slices.Index(triangle[:], a)+skipping(int(b), b, squares[:1]))*62 + anywhere)
	case 1:
		return uint64(afterNone + (28*a.Rank()+belowDiagonal(b))*62 + anywhere)
	case 2:
		return uint64(afterOne + 28*alongDiagonal + belowDiagonal(c))
	}
	return uint64(afterTwo + 6*alongDiagonal + skipping(c.Rank(), c, squares[:2]))
}

// kingPairs numbers the legal placements of two kings; those with both on the diagonal come last.
var kingPairs = sync.OnceValue(func() *[64][64]uint16 {
	var numbers [64][64]uint16
	var next uint16
	for _, bothOnDiagonal := range []bool{false, true} {
		for _, a := range triangle {
			for b := range chess.NoSquare {
				mirrored := onDiagonal(a) && b.Rank() > b.File()
				apart := a != b && !chess.KingAttacks(a).Has(b)
				if apart && !mirrored && bothOnDiagonal == (onDiagonal(a) && onDiagonal(b)) {
					numbers[a][b] = next
					next++
				}
			}
		}
	}
	return &numbers
})
