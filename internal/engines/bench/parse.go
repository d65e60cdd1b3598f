package bench

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// largest is above any count or speed, and exact as a float.
const largest = 1e15

var (
	// token matches a number, a word, or one other character.
	token = regexp.MustCompile(`(?:\d{1,3}(?:[,_']\d{3})+|\d+)(?:\.\d+)?|[a-z][a-z\d]*|\S`)
	// colour matches what a program adds for a terminal.
	colour = regexp.MustCompile(`\x1b\[[\d;]*m`)
	// synonyms leave one word for each figure.
	synonyms = strings.NewReplacer(
		"nodes/second", "nps", "nodes/sec", "nps", "nodes/s", "nps", "nodes per second", "nps", "n/s", "nps",
		"nodes searched", "nodes", "node count", "nodes")
	separators = strings.NewReplacer(",", "", "_", "", "'", "")
)

// Parse finds the last node count and the last speed in a bench's output. Each is 0 if there is none.
// It reads "1234 nodes 5678 nps", as OpenBench asks for, and "Nodes searched: 1234", "NPS 5,678" and the like.
func Parse(output string) (nodes, nps int64) {
	output = synonyms.Replace(strings.ToLower(colour.ReplaceAllString(output, "")))
	for _, text := range slices.Backward(strings.FieldsFunc(output, isLineBreak)) {
		words := line(token.FindAllString(text, -1))
		if nodes == 0 {
			nodes = words.figure("nodes", 1)
		}
		if nps == 0 {
			nps = max(words.figure("nps", 1), words.figure("knps", 1e3), words.figure("mnps", 1e6))
		}
		if nodes == 0 && words.isSignature() {
			nodes = words.figure("bench", 1)
		}
	}
	return nodes, nps
}

func isLineBreak(r rune) bool { return r == '\n' || r == '\r' }

// line is the tokens of one line.
type line []string

// isSignature is true of "Bench: 1234", and not of a line that numbers a position or gives a time.
func (l line) isSignature() bool {
	return len(l) == 3 && l.is(0, "bench") && l.is(1, ":") && !strings.Contains(l[2], ".")
}

// figure returns the number that goes with a word, in that word's unit, or 0.
func (l line) figure(word string, unit float64) int64 {
	at := slices.Index(l, word)
	if at < 0 {
		return 0
	}
	place := at - 1
	switch {
	case l.is(at+1, ":") || l.is(at+1, "="):
		place = at + 2
	case l.isNumber(at+1) && (!l.isNumber(at-1) || l.namesComeFirst(at)):
		place = at + 1
	}
	if !l.isNumber(place) {
		return 0
	}
	value, err := strconv.ParseFloat(separators.Replace(l[place]), 64)
	if err != nil || value*unit > largest {
		return 0
	}
	return int64(value * unit)
}

// namesComeFirst decides for a word between two numbers, as in "time 5 nodes 1234" against "1234 nodes 5678 nps".
func (l line) namesComeFirst(at int) bool {
	if l.is(0, "info") && !l.is(1, "string") {
		return true
	}
	for l.isWord(at) && l.isNumber(at+1) {
		at += 2
	}
	return !l.isWord(at)
}

func (l line) is(at int, text string) bool { return at < len(l) && l[at] == text }

func (l line) isNumber(at int) bool { return l.startsIn(at, '0', '9') }

func (l line) isWord(at int) bool { return l.startsIn(at, 'a', 'z') }

func (l line) startsIn(at int, first, last byte) bool {
	return at >= 0 && at < len(l) && l[at][0] >= first && l[at][0] <= last
}
