package sparse

import (
	"arbiter/builtin-engine/internal/search"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/infinite"
)

// values is by kind. Sliders gain on knights, since these boards are wide.
var values = [...]int{
	chess.Pawn:   100,
	chess.Knight: 260,
	chess.Bishop: 360,
	chess.Rook:   560,
	chess.Queen:  1000,
	chess.King:   0,
}

// promise is what a pawn gains by its steps to promotion. Few men are near enough to stop one.
var promise = [...]int{1: 170, 2: 95, 3: 55, 4: 30, 5: 12, 6: 0}

const (
	// farAway is the distance beyond which all men are equally out of play.
	farAway = 24
	// mostScore keeps any heap of queens clear of the scores for mate.
	mostScore = 25_000
)

// evaluate scores material, pawns on their way, and men near the enemy king, for the side to move.
func evaluate(p *infinite.Position) search.Score {
	men := p.Men()
	var sums [2]int
	for _, man := range men[2:] {
		side := man.Piece.Color()
		kind := man.Piece.Kind()
		switch kind {
		case chess.NoKind:
		case chess.Pawn:
			sums[side] += values[kind] + promise[min(p.StepsToPromote(side, man.At), len(promise)-1)]
		default:
			sums[side] += values[kind] + closeness(man.At, men[side.Other()].At)
		}
	}
	lead := sums[p.Turn()] - sums[p.Turn().Other()]
	// The side that is well ahead wants its king in the hunt too.
	lead += lead / values[chess.Queen] * closeness(men[0].At, men[1].At) / 8
	return search.Score(max(-mostScore, min(lead, mostScore)))
}

func closeness(a, b infinite.Square) int {
	domains, places := a.Distance(b)
	return 2 * (farAway - min(domains+max(places, 2), farAway))
}
