package pgn

import (
	"math"
	"regexp"
	"strconv"
	"time"

	"arbiter/internal/rules/game"
)

// AppendMoveStats writes score, depth and time as cutechess does: "+0.38/13 0.11s". A bound is not a score.
func AppendMoveStats(comment []byte, move *game.Move) []byte {
	if move.Score.Exact() {
		comment = AppendScore(comment, move.Score)
		comment = append(comment, '/')
		comment = strconv.AppendInt(comment, int64(move.Depth), 10)
		comment = append(comment, ' ')
	}
	return appendSeconds(comment, move.Elapsed)
}

// AppendScore writes pawns from the mover's side, or the distance to mate in plies.
func AppendScore(comment []byte, score game.Score) []byte {
	size := int64(score.Value)
	if size > 0 {
		comment = append(comment, '+')
	} else if size < 0 {
		comment = append(comment, '-')
		size = -size
	}
	if score.Kind == game.Centipawns {
		return appendHundredths(comment, size)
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
		comment = append(comment, '0', '.', '0', digit(ms/10), digit(ms))
	case ms < 1000:
		comment = appendHundredths(comment, (ms+5)/10)
	case ms < 10_000:
		comment = appendTenths(comment, (ms+50)/100)
	default:
		comment = strconv.AppendInt(comment, (ms+500)/1000, 10)
	}
	return append(comment, 's')
}

func appendTenths(comment []byte, n int64) []byte {
	comment = strconv.AppendInt(comment, n/10, 10)
	return append(comment, '.', digit(n))
}

func appendHundredths(comment []byte, n int64) []byte {
	comment = strconv.AppendInt(comment, n/100, 10)
	return append(comment, '.', digit(n/10), digit(n))
}

// digit is the last digit of a number that is not negative.
func digit(n int64) byte { return byte('0' + n%10) }

var moveStats = regexp.MustCompile(`^\s*` +
	`(?:([+-]?)(M?)(\d{1,4}(?:\.\d+)?)/(\d{1,4}))?(?:/0)?\s*` + // sign, mate, score and depth
	`(?:(\d{1,7}(?:\.\d+)?)s)?`) // seconds

// readMoveStats takes score, depth and time from a comment, as far as it starts with them.
func readMoveStats(comment []byte, move *game.Move) {
	const sign, mate, score, depth, seconds = 1, 2, 3, 4, 5
	parts := moveStats.FindSubmatch(comment)
	number := func(part int) float64 {
		n, _ := strconv.ParseFloat(string(parts[part]), 64) // an absent part is 0
		return n
	}
	move.Depth = int32(number(depth))
	move.Elapsed = time.Duration(math.Round(number(seconds)*1000)) * time.Millisecond
	isMate := len(parts[mate]) > 0
	switch {
	case isMate && number(score) >= 1:
		move.Score = game.Score{Kind: game.MateIn, Value: (int32(number(score)) + 1) / 2}
	case !isMate && len(parts[score]) > 0:
		move.Score = game.Score{Kind: game.Centipawns, Value: int32(math.Round(100 * number(score)))}
	}
	if string(parts[sign]) == "-" {
		move.Score.Value = -move.Score.Value
	}
}
