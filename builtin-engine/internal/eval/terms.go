package eval

import "arbiter/internal/rules/chess"

// Term numbers a weight. A group of terms is named by its first.
type Term int

// Each group starts where the one before it ends. Groups by kind of man have a place for each value of chess.Kind.
const (
	material          Term = 0                   // by kind
	pawnSquares            = material + 6        // mirrored, so that the own king is on the right
	pieceSquares           = pawnSquares + 64    // by kind from the knight, rank, and distance from the edge
	knightMobility         = pieceSquares + 5*32 // by safe squares, as the next three
	bishopMobility         = knightMobility + 9
	rookMobility           = bishopMobility + 14
	queenMobility          = rookMobility + 15
	phalanx                = queenMobility + 28 // by rank, as the next five
	supported              = phalanx + 8
	passed                 = supported + 8
	passedBlocked          = passed + 8
	passedFree             = passedBlocked + 8
	passedUnstoppable      = passedFree + 8
	passedOwnKing          = passedUnstoppable + 8 // by distance, as the next
	passedEnemyKing        = passedOwnKing + 8
	isolated               = passedEnemyKing + 8
	doubled                = isolated + 1
	exposedPawn            = doubled + 1
	bishopPair             = exposedPawn + 1
	bishopPawns            = bishopPair + 1
	rookFile               = bishopPawns + 1 // half open, open
	outpost                = rookFile + 2    // knight, bishop
	behindPawn             = outpost + 2
	shelter                = behindPawn + 1     // beside or on the king's file, by the pawn's rank; 0 for none
	storm                  = shelter + 16       // free or blocked, by the enemy pawn's rank
	kingAttacks            = storm + 16         // by kind
	kingAttackers          = kingAttacks + 6    // without or with a queen, by their number
	safeCheck              = kingAttackers + 10 // by kind
	weakNearKing           = safeCheck + 6
	kingOpenness           = weakNearKing + 1
	pawnThreat             = kingOpenness + 1 // by victim, as the next two
	minorThreat            = pawnThreat + 6
	rookThreat             = minorThreat + 6
	hanging                = rookThreat + 6 // pawn, piece
	pushThreat             = hanging + 2
	tempo                  = pushThreat + 1
	// Terms is how many there are.
	Terms = tempo + 1
)

// Weight is a term's worth in the middlegame and in the endgame.
type Weight struct{ Middle, End int32 }

// Untuned returns the round guesses from which tuning starts, and toward which it pulls terms that are seldom seen.
func Untuned() (weights [Terms]Weight) {
	for kind := chess.Pawn; kind < chess.King; kind++ {
		weights[material+Term(kind)] = Weight{int32(Value(kind)) * 9 / 10, int32(Value(kind)) * 11 / 10}
	}
	for first, count := range map[Term]int32{knightMobility: 9, bishopMobility: 14, rookMobility: 15, queenMobility: 28} {
		for squares := range count {
			weights[first+Term(squares)] = Weight{(2*squares - count) * 20 / count, (2*squares - count) * 30 / count}
		}
	}
	for rank := range int32(7) {
		weights[passed+Term(rank)] = Weight{rank * rank, 3 * rank * rank}
	}
	weights[isolated] = Weight{-10, -10}
	weights[doubled] = Weight{-10, -20}
	weights[bishopPair] = Weight{25, 45}
	weights[tempo] = Weight{15, 10}
	return weights
}
