package uci

import "strings"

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
	const mostDigits = 18 // any more could overflow
	word, rest := nextWord(line)
	sign := int64(1)
	if len(word) > 0 && (word[0] == '-' || word[0] == '+') {
		if word[0] == '-' {
			sign = -1
		}
		word = word[1:]
	}
	if len(word) == 0 || len(word) > mostDigits {
		return 0, rest, false
	}
	for _, digit := range word {
		if digit < '0' || digit > '9' {
			return 0, rest, false
		}
		n = n*10 + int64(digit-'0')
	}
	if n > limit {
		return 0, rest, false
	}
	return sign * n, rest, true
}

// IsMove tells whether a word has the form of a move in chess.
func IsMove(word string) bool {
	if len(word) == 5 && strings.ContainsRune("nbrq", rune(word[4])) {
		word = word[:4]
	}
	return len(word) == 4 && isSquare(word[:2]) && isSquare(word[2:])
}

func isSquare(name string) bool {
	return name[0] >= 'a' && name[0] <= 'h' && name[1] >= '1' && name[1] <= '8'
}
