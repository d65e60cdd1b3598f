package xboard

import (
	"strconv"
	"strings"

	"arbiter/internal/rules/game"
)

// takeLatest lets any line of thinking output that has a variation replace all before it, even one of depth 0.
func (p *Player) takeLatest(line string) {
	const numbers = 4
	reply := &p.search.reply
	words := strings.Fields(line)
	if len(words) <= numbers || words[0][0] < '0' || words[0][0] > '9' || strings.Contains(words[0], ".") {
		return
	}
	depth, _ := strconv.Atoi(strings.TrimRight(words[0], "&+-"))
	reply.Depth = int32(min(max(0, depth), mostPlies))
	reply.Score = game.Score{}
	value, err := strconv.ParseInt(words[1], 10, 32)
	switch {
	case err != nil:
	case p.setup.WhiteScores && p.side == game.Black: // a mate's length is read from the mover's side
		reply.Score = scoreByThousands(-value)
		reply.Score.Value = -reply.Score.Value
	default:
		reply.Score = scoreByThousands(value)
	}
	reply.Score.Bound = err == nil && isBound(words[numbers:])
}

// scoreByThousands takes any large score just below a whole thousand for a mate in so many plies.
func scoreByThousands(value int64) game.Score {
	const leastMate = 9900
	size, sign := int32(min(max(value, -value), mostCentipawns)), int32(1)
	if value < 0 {
		sign = -1
	}
	if moves := size - standardMate; moves > 0 && moves <= longestOldMate/2+max(sign, 0) {
		return game.Score{Kind: game.MateIn, Value: sign * moves}
	}
	plies := 1000 - size%1000
	switch {
	case size <= leastMate || plies > longestOldMate:
		return game.Score{Kind: game.Centipawns, Value: sign * size}
	case (plies%2 == 1) == (sign > 0):
		return game.Score{Kind: game.MateIn, Value: sign * ((plies + 1) / 2)}
	}
	// No number of moves comes to these plies for this side.
	return game.Score{Kind: game.Centipawns, Value: sign * (mostCentipawns - plies)}
}
