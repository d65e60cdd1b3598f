package pgn

import (
	"math"
	"regexp"
	"strconv"
	"time"

	"arbiter/internal/rules/game"
)

// AppendThought writes score, depth and time as cutechess does: "+0.38/13 0.11s". A bound is not a score.
func AppendThought(comment []byte, move *game.Move) []byte {
	if move.Score.Exact() {
		comment = AppendScore(comment, move.Score)
		comment = append(strconv.AppendInt(append(comment, '/'), int64(move.Depth), 10), ' ')
	}
	return appendSeconds(comment, move.Elapsed)
}

// AppendScore writes pawns from the mover's side, or the distance to mate in plies.
func AppendScore(comment []byte, score game.Score) []byte {
	size := int64(score.Value)
	if size > 0 {
		comment = append(comment, '+')
	} else if size < 0 {
		comment, size = append(comment, '-'), -size
	}
	if score.Kind == game.Centipawns {
		return appendFixed(comment, size, 2)
	}
	plies := 2 * size
	if score.Value > 0 {
		plies--
	}
	return strconv.AppendInt(append(comment, 'M'), plies, 10)
}

// appendSeconds keeps about two significant digits.
func appendSeconds(comment []byte, elapsed time.Duration) []byte {
	switch ms := elapsed.Milliseconds(); {
	case ms == 0:
		comment = append(comment, '0')
	case ms < 100:
		comment = appendFixed(comment, ms, 3)
	case ms < 1000:
		comment = appendFixed(comment, (ms+5)/10, 2)
	case ms < 10_000:
		comment = appendFixed(comment, (ms+50)/100, 1)
	default:
		comment = strconv.AppendInt(comment, (ms+500)/1000, 10)
	}
	return append(comment, 's')
}

// appendFixed writes n, which is not negative, with its last digits after a decimal point.
func appendFixed(comment []byte, n int64, decimals int) []byte {
	unit := [...]int64{1, 10, 100, 1000}[decimals]
	comment = append(strconv.AppendInt(comment, n/unit, 10), '.')
	for unit /= 10; unit > 0; unit /= 10 {
		comment = append(comment, byte('0'+n/unit%10))
	}
	return comment
}

var thought = regexp.MustCompile(`^\s*(?:([+-]?)(M?)(\d{1,4}(?:\.\d+)?)/(\d{1,4}))?(?:/0)?\s*(?:(\d{1,7}(?:\.\d+)?)s)?`)

// readThought takes score, depth and time from a comment, as far as it starts with them.
func readThought(comment []byte, move *game.Move) {
	parts := thought.FindSubmatch(comment)
	number := func(part int) float64 {
		n, _ := strconv.ParseFloat(string(parts[part]), 64) // an absent part is 0
		return n
	}
	move.Depth, move.Elapsed = int32(number(4)), time.Duration(math.Round(number(5)*1000))*time.Millisecond
	switch {
	case len(parts[2]) > 0 && number(3) >= 1:
		move.Score = game.Score{Kind: game.MateIn, Value: (int32(number(3)) + 1) / 2}
	case len(parts[2]) == 0 && len(parts[3]) > 0:
		move.Score = game.Score{Kind: game.Centipawns, Value: int32(math.Round(100 * number(3)))}
	}
	if string(parts[1]) == "-" {
		move.Score.Value = -move.Score.Value
	}
}
