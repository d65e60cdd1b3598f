package pgn

import (
	"strconv"
	"time"

	"arbiter/internal/game"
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
