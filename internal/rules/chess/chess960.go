package chess

import "strings"

// StartPositions is how many Chess960 start positions there are.
const StartPositions = 960

// BackRank returns White's pieces, from the a-file, for a number from 0 to 959 in Scharnagl's scheme.
// Its digits, in mixed bases, place the bishops, the queen and the knights; rook, king and rook fill the rest.
func BackRank(number int) string {
	var rank [8]byte
	placeOnFree := func(piece byte, skip int) {
		for file := range rank {
			if rank[file] == 0 {
				skip--
				if skip < 0 {
					rank[file] = piece
					return
				}
			}
		}
	}
	rank[number%4*2+1] = 'B'
	rank[number/4%4*2] = 'B'
	placeOnFree('Q', number/16%6)
	first := 0
	gap := number / 96
	for gap >= 4-first {
		gap -= 4 - first
		first++
	}
	placeOnFree('N', first)
	placeOnFree('N', first+gap)
	for _, piece := range []byte("RKR") {
		placeOnFree(piece, 0)
	}
	return string(rank[:])
}

// Chess960FEN is the start position with the numbered back ranks. They differ in double Chess960.
func Chess960FEN(white, black int) string {
	return strings.ToLower(BackRank(black)) + "/pppppppp/8/8/8/8/PPPPPPPP/" + BackRank(white) + " w KQkq - 0 1"
}
