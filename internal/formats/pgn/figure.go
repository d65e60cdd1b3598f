package pgn

import (
	"math"
	"strconv"
	"strings"
	"time"
)

// cutWord splits off the first word, which ends at a space, a comma or a semicolon. Space around it is dropped.
func cutWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	end := 0
	for end < len(text) && text[end] > ' ' && text[end] != ',' && text[end] != ';' {
		end++
	}
	return text[:end], strings.TrimSpace(text[end:])
}

// withDecimalPoint mends a leading score such as 0,35/18, which GUIs write where the language has a decimal comma.
func withDecimalPoint(text string) string {
	const longestWhole, decimals = len("-327"), 2
	comma := strings.IndexByte(text[:min(len(text), longestWhole+1)], ',')
	if comma < 1 || strings.IndexByte(text, '/') != comma+decimals+1 {
		return text
	}
	return text[:comma] + "." + text[comma+1:]
}

func endsClause(rest string) bool { return rest == "" || rest[0] == ',' || rest[0] == ';' }

func cutSign(word string) (sign byte, rest string) {
	if word != "" && (word[0] == '+' || word[0] == '-') {
		return word[0], word[1:]
	}
	return 0, word
}

// parseCount reads digits and nothing else.
func parseCount(word string) (int64, bool) {
	if word == "" || word[0] < '0' || word[0] > '9' {
		return 0, false
	}
	count, err := strconv.ParseInt(word, 10, 64)
	if err != nil {
		return 0, false
	}
	return count, true
}

// parseNumber reads digits, which may have a decimal point between them.
func parseNumber(word string) (number, bool) {
	whole, fraction, hasPoint := strings.Cut(word, ".")
	units, ok := parseCount(whole)
	if !ok || !hasPoint {
		return number{value: float64(units)}, ok
	}
	parts, ok := parseCount(fraction)
	return number{value: float64(units) + float64(parts)/math.Pow10(len(fraction)), decimals: len(fraction)}, ok
}

// parseDuration reads 1.5s, 1500ms, 1:02 or 0:01:02.5, or a bare number of some unit.
func parseDuration(word string, unit time.Duration) (duration, bool) {
	const longest = 1000 * 24 * time.Hour
	d := duration{given: true}
	if bare, found := strings.CutSuffix(word, "ms"); found {
		word, unit, d.hasUnit = bare, time.Millisecond, true
	} else if bare, found := strings.CutSuffix(word, "s"); found {
		word, unit, d.hasUnit = bare, time.Second, true
	} else if strings.Contains(word, ":") {
		unit = time.Second
	}
	total := 0.0
	for field := range strings.SplitSeq(word, ":") {
		n, ok := parseNumber(field)
		if !ok {
			return duration{}, false
		}
		total = 60*total + n.value
		d.hasFraction = n.decimals > 0
	}
	if total*float64(unit) > float64(longest) {
		return duration{}, false
	}
	d.Duration = time.Duration(total * float64(unit)).Round(time.Microsecond)
	return d, true
}
