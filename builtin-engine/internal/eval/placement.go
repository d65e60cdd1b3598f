package eval

import "arbiter/internal/chess"

// placement holds each man's value with the bonus for its square, seen from White's side.
var placement = newPlacement()

func newPlacement() (table [8][64]tapered) {
	for kind := chess.Pawn; kind <= chess.King; kind++ {
		for s := range chess.NoSquare {
			table[kind][s] = squareBonus(kind, s)
			table[kind][s].add(tapered{1, 1}, Value(kind))
		}
	}
	return table
}

func squareBonus(kind chess.Kind, s chess.Square) tapered {
	file, rank, central := fromEdge(s.File()), s.Rank(), centrality(s)-3
	undeveloped := 0
	if rank == 0 {
		undeveloped = 10
	}
	switch kind {
	case chess.Pawn:
		// Advancing gains space in the centre, and on the wings only loosens the position.
		return tapered{min(rank-1, 2) * (2*file*file - 4), 10 + 4*(rank-1)}
	case chess.Knight:
		return tapered{6*central - undeveloped, 5 * central}
	case chess.Bishop:
		return tapered{2*central - undeveloped, 3 * central}
	case chess.Rook:
		if rank == 6 {
			return tapered{20, 30}
		}
		return tapered{3*file - 4*min(rank, 2), 15}
	case chess.Queen:
		// A queen that leaves early is chased about.
		return tapered{-6 * min(rank, 3), 4 * central}
	default:
		return tapered{-25*min(rank, 4) - 25*max(file-1, 0), 8 * central}
	}
}

// fromEdge is a file's or rank's distance from the nearer edge, 0 to 3.
func fromEdge(line int) int { return min(line, 7-line) }

// centrality runs from 0 in a corner to 6 in the centre.
func centrality(s chess.Square) int { return fromEdge(s.File()) + fromEdge(s.Rank()) }

func fromOwnSide(side chess.Color, s chess.Square) chess.Square { return s ^ chess.Square(56*side) }
