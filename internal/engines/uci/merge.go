package uci

import (
	"math"
	"slices"
	"strconv"

	"arbiter/internal/rules/game"
)

// merge takes in newer lines, given oldest first. It keeps the last depth, score and node count of the main line,
// whichever lines they stand on, even if the score is a bound.
func (p *progress) merge(lines [][]byte) {
	var newest infoLine
	for _, words := range slices.Backward(lines) {
		newest.fillFrom(parseFields(words))
		if newest.Depth != 0 && newest.scored() && newest.nodes != 0 {
			break
		}
	}
	newest.fillFrom(infoLine{Info: p.Info, nodes: p.nodes})
	p.Info = Info{Score: newest.Score, Depth: max(0, newest.Depth)}
	p.nodes = newest.nodes
}

func (l *infoLine) fillFrom(older infoLine) {
	if l.Depth == 0 {
		l.Depth = older.Depth
	}
	if !l.scored() {
		l.Score = older.Score
	}
	if l.nodes == 0 {
		l.nodes = older.nodes
	}
}

// parseFields reads the words after "info" as keywords, each with the words up to the next.
func parseFields(text []byte) (line infoLine) {
	word, rest := nextWord(text)
	if string(word) == "string" {
		return line
	}
	var room [8][]byte
	for len(word) > 0 {
		keyword, values := word, room[:0]
		for word, rest = nextWord(rest); len(word) > 0 && !isKeyword(word); word, rest = nextWord(rest) {
			if len(values) < len(room) {
				values = append(values, word)
			}
		}
		if len(values) == 0 {
			continue
		}
		switch string(keyword) {
		case "multipv":
			if numberOrZero(values[0], mostPlies) > 1 {
				return infoLine{}
			}
		case "depth":
			line.Depth = int32(numberOrZero(values[0], mostPlies))
		case "nodes":
			line.nodes = max(0, numberOrZero(values[0], math.MaxInt64))
		case "score":
			line.Score = scoreIn(values)
		}
	}
	return line
}

func isKeyword(word []byte) bool {
	switch string(word) {
	case "depth", "seldepth", "time", "nodes", "pv", "multipv", "score", "currmove", "currmovenumber", "hashfull",
		"nps", "tbhits", "cpuload", "string", "refutation", "currline":
		return true
	}
	return false
}

// scoreIn reads the words two by two, so the mark of a bound voids the score only if another word follows it.
func scoreIn(words [][]byte) game.Score {
	score := game.Score{Kind: game.Centipawns}
	bound := slices.ContainsFunc(words, isBoundMark)
	for ; len(words) >= 2; words = words[2:] {
		switch kind := words[0]; {
		case string(kind) == "cp":
			score = game.Score{Kind: game.Centipawns, Value: int32(numberOrZero(words[1], math.MaxInt32))}
		case string(kind) == "mate":
			score = game.Score{Kind: game.MateIn, Value: int32(numberOrZero(words[1], mostPlies))}
		case isBoundMark(kind):
			return game.Score{}
		}
	}
	if score.Value == 0 {
		score.Kind = game.Centipawns
	}
	score.Bound = bound
	score.Value = max(-mostCentipawns, min(score.Value, mostCentipawns))
	return score
}

func isBoundMark(word []byte) bool {
	return string(word) == "lowerbound" || string(word) == "upperbound"
}

func numberOrZero(word []byte, most int64) int64 {
	n, err := strconv.ParseInt(string(word), 10, 64)
	if err != nil || n > most || n < -most {
		return 0
	}
	return n
}
