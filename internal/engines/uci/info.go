package uci

import "arbiter/internal/rules/game"

// Scores and depths beyond these are an engine's overflow, not its opinion.
const (
	mostCentipawns = 1_000_000
	mostPlies      = 100_000
)

// Info is what an info line says about the main line.
type Info struct {
	Score game.Score
	Depth int32
}

// nextWord splits off the first word. Any run of white space separates words.
func nextWord(line []byte) (word, rest []byte) {
	start := 0
	for start < len(line) && isSpace(line[start]) {
		start++
	}
	end := start
	for end < len(line) && !isSpace(line[end]) {
		end++
	}
	return line[start:end], line[end:]
}

func isSpace(b byte) bool { return b <= ' ' && (b == ' ' || b >= '\t' && b <= '\r') }

// nextNumber splits off the first word and reads it as a number of at most the given size.
func nextNumber(line []byte, limit int64) (n int64, rest []byte, ok bool) {
	word, rest := nextWord(line)
	sign := int64(1)
	if len(word) > 0 && (word[0] == '-' || word[0] == '+') {
		if word[0] == '-' {
			sign = -1
		}
		word = word[1:]
	}
	if len(word) == 0 || len(word) > 18 {
		return 0, rest, false
	}
	for _, digit := range word {
		if digit-'0' > 9 {
			return 0, rest, false
		}
		n = n*10 + int64(digit-'0')
	}
	if n > limit {
		return 0, rest, false
	}
	return sign * n, rest, true
}

// parseInfo reads the words after "info". It reports false unless they give a usable score of the main line.
func parseInfo(line []byte) (info Info, ok bool) {
	for {
		var word []byte
		var n int64
		switch word, line = nextWord(line); string(word) {
		case "", "string":
			return info, info.Score.Kind != game.NoScore
		case "multipv":
			if n, line, ok = nextNumber(line, mostPlies); !ok || n > 1 {
				return Info{}, false
			}
		case "depth":
			n, line, _ = nextNumber(line, mostPlies)
			info.Depth = int32(max(n, 0))
		case "cp":
			if n, line, ok = nextNumber(line, mostCentipawns); ok {
				info.Score.Kind, info.Score.Value = game.Centipawns, int32(n)
			}
		case "mate":
			// "mate 0" would mean that the game is over, which is for the referee to say.
			if n, line, ok = nextNumber(line, mostPlies); ok && n != 0 {
				info.Score.Kind, info.Score.Value = game.MateIn, int32(n)
			}
		case "lowerbound", "upperbound":
			info.Score.Bound = true
		}
	}
}

// latest updates the info from newer lines, given oldest first. Unless bounds are taken, none replaces an exact score.
// It reads from the end, so that a chatty engine costs one parsed line a move.
func (info *Info) latest(lines [][]byte, takeBounds bool) {
	tookBound := false
	for i := len(lines) - 1; i >= 0; i-- {
		next, ok := parseInfo(lines[i])
		switch {
		case !ok:
		case next.Score.Exact() || takeBounds:
			*info = next
			return
		case !tookBound && !info.Score.Exact():
			*info, tookBound = next, true
		}
	}
}
