package xboard

import (
	"strconv"
	"strings"
	"time"

	"arbiter/internal/rules/game"
)

const (
	// Scores, depths and times beyond these are an engine's overflow, not its opinion.
	mostCentipawns   = 1_000_000
	mostPlies        = 100_000
	mostCentiseconds = 1 << 30

	// standardMate plus N is the protocol's way to say "mate in N moves".
	standardMate = 100_000
	longestMate  = 1000
	// longestOldMate is in plies.
	longestOldMate = 99
)

// thought is a line of thinking output.
type thought struct {
	depth int32
	score game.Score
	time  time.Duration
	nodes int64
}

// parseThought reads "DEPTH SCORE CENTISECONDS NODES VARIATION".
func parseThought(words []string) (t thought, ok bool) {
	var numbers [4]int64
	if len(words) < len(numbers) {
		return t, false
	}
	for i := range numbers {
		word := words[i]
		if i == 0 {
			word = strings.TrimRight(word, ".&+-") // old engines mark the state of the iteration so
		}
		var err error
		numbers[i], err = strconv.ParseInt(word, 10, 64)
		if err != nil {
			return t, false
		}
	}
	depth, score, centiseconds, nodes := numbers[0], numbers[1], numbers[2], numbers[3]
	if depth <= 0 || depth > mostPlies {
		return t, true // a book move comes with depth 0 and a dummy score
	}
	t.depth = int32(depth)
	t.time = time.Duration(min(max(0, centiseconds), mostCentiseconds)) * centisecond
	t.nodes = max(0, nodes)
	t.score = scoreOf(score)
	t.score.Bound = t.score.Kind != game.NoScore && isBound(words[len(numbers):])
	return t, true
}

// scoreOf knows the protocol's mate scores, and the older habit of counting plies down from a round number.
func scoreOf(value int64) game.Score {
	if value < -mostCentipawns || value > mostCentipawns {
		return game.Score{}
	}
	size, sign := int32(value), int32(1)
	if value < 0 {
		size, sign = -size, -1
	}
	if moves := size - standardMate; moves > 0 && moves <= longestMate {
		return game.Score{Kind: game.MateIn, Value: sign * moves}
	}
	for _, mate := range [...]int32{10_000, 30_000, 32_000, 32_768, 100_000, 1_000_000} {
		plies := mate - size
		switch {
		case plies <= 0 || plies > longestOldMate:
		case sign > 0:
			return game.Score{Kind: game.MateIn, Value: (plies + 1) / 2}
		default:
			return game.Score{Kind: game.MateIn, Value: -max(1, plies/2)}
		}
	}
	return game.Score{Kind: game.Centipawns, Value: int32(value)}
}

// isBound looks for the marks of a search that has failed high or low.
func isBound(variation []string) bool {
	if len(variation) == 0 {
		return false
	}
	switch variation[0] {
	case "(+)", "(-)", "++", "--":
		return true
	}
	last := variation[len(variation)-1]
	return strings.HasSuffix(last, "!") || strings.HasSuffix(last, "?")
}
