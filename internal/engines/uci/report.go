package uci

import (
	"math"
	"strings"
	"time"

	"arbiter/internal/rules/game"
)

// Report is an info line in full.
type Report struct {
	Info
	game.Detail
	// Main tells whether it gives a usable score of the main line.
	Main bool
	// Scored tells whether it tries to give a score at all.
	Scored bool
}

// ParseReport reads a whole info line.
func ParseReport(line string) (r Report) {
	_, rest := nextWord([]byte(line))
	r.Info, r.Main = parseInfo(rest)
	var milliseconds int64
	inVariation := false
	for {
		var word []byte
		var number *int64
		switch word, rest = nextWord(rest); string(word) {
		case "", "string":
			r.Time = time.Duration(milliseconds) * time.Millisecond
			return r
		case "nodes":
			number = &r.Nodes
		case "nps":
			number = &r.NPS
		case "tbhits":
			number = &r.TableHits
		case "seldepth":
			number = &r.SelDepth
		case "hashfull":
			number = &r.HashFull
		case "time":
			number = &milliseconds
		case "score":
			r.Scored = true
		}
		if inVariation = inVariation && IsMove(string(word)); inVariation {
			r.Variation = append(r.Variation, string(word))
		}
		if inVariation = inVariation || string(word) == "pv"; number != nil {
			*number, rest, _ = nextNumber(rest, math.MaxInt64/int64(time.Millisecond))
		}
	}
}

// IsMove tells whether a word has the form of a move in chess.
func IsMove(word string) bool {
	if len(word) == 5 && strings.ContainsRune("nbrq", rune(word[4])) {
		word = word[:4]
	}
	return len(word) == 4 && word[0]-'a' < 8 && word[1]-'1' < 8 && word[2]-'a' < 8 && word[3]-'1' < 8
}
