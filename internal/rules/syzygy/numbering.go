package syzygy

import (
	"slices"

	"arbiter/internal/rules/chess"
)

// numbering gives each placement of some men its index in a table. The men fall into groups: a leading one,
// whose placement is reduced by symmetry, and then runs of like men. Each group is a digit of the index.
type numbering struct {
	men    []chess.Piece
	groups []group
	size   uint64
}

type group struct {
	start, count int
	weight       uint64
}

// The placements of the leading group without pawns: of three distinct men, or of just the kings.
const (
	trioPlacements = 31332
	kingPlacements = 462
	noOrder        = 15
)

// newNumbering takes the digit positions of the leading group and of the other side's pawns; the rest fill up in order.
func newNumbering(men []chess.Piece, file, leadOrder, pawnOrder int) numbering {
	n := numbering{men: men, size: 1}
	leaders := leadingMen(men)
	for i := range men {
		if i == 0 || i >= leaders && men[i] != men[i-1] {
			n.groups = append(n.groups, group{start: i})
		}
		n.groups[len(n.groups)-1].count++
	}
	require(leadOrder < len(n.groups))
	next := 1
	if pawnOrder != noOrder {
		next = 2
	}
	for digit := range n.groups {
		var g *group
		var placements uint64
		switch digit {
		case leadOrder:
			g = &n.groups[0]
			placements = n.leadPlacements(file)
		case pawnOrder:
			g = &n.groups[1]
			placements = choose(48-n.groups[1].start, n.groups[1].count)
		default:
			g = &n.groups[next]
			placements = choose(64-n.groups[next].start, n.groups[next].count)
			next++
		}
		g.weight = n.size
		n.size *= placements
	}
	return n
}

// leadingMen is the least size of the leading group:
// a pawn, or three men if any but the kings is the only one of its kind.
func leadingMen(men []chess.Piece) int {
	if men[0].Kind() == chess.Pawn {
		return 1
	}
	var counts [16]int
	for _, man := range men {
		counts[man]++
	}
	if slices.ContainsFunc(men, func(man chess.Piece) bool { return man.Kind() != chess.King && counts[man] == 1 }) {
		return 3
	}
	return 2
}

func (n *numbering) leadPlacements(file int) uint64 {
	switch count := n.groups[0].count; {
	case n.men[0].Kind() == chess.Pawn:
		return pawnPlacementsBelow(file, 7, count)
	case count == 3:
		return trioPlacements
	}
	return kingPlacements
}

func (n *numbering) index(squaresOf func(chess.Piece) chess.Bitboard) uint64 {
	squares := make([]chess.Square, len(n.men))
	var placed chess.Bitboard
	for i, man := range n.men {
		squares[i] = (squaresOf(man) &^ placed).First()
		if i == 0 && man.Kind() == chess.Pawn {
			squares[i] = leadingPawn(squaresOf(man))
		}
		placed |= squares[i].Bit()
	}
	lead := n.groups[0]
	var index uint64
	if n.men[0].Kind() == chess.Pawn {
		index = lead.weight * indexPawns(squares, lead.count)
	} else {
		index = lead.weight * indexPieces(squares, lead.count)
	}
	for _, g := range n.groups[1:] {
		members := squares[g.start:][:g.count]
		slices.Sort(members)
		for i, square := range members {
			place := skipping(int(square), square, squares[:g.start])
			if n.men[g.start].Kind() == chess.Pawn {
				place -= 8
			}
			index += g.weight * choose(place, i+1)
		}
	}
	return index
}

// skipping lowers a square's place by one for each lower square that is taken.
func skipping(place int, square chess.Square, taken []chess.Square) int {
	for _, other := range taken {
		if other < square {
			place--
		}
	}
	return place
}

func choose(n, k int) uint64 {
	if n < k {
		return 0
	}
	ways := uint64(1)
	for i := range k {
		ways = ways * uint64(n-i) / uint64(i+1)
	}
	return ways
}
