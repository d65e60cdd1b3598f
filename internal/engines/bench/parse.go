package bench

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// largest is above any count or speed, and exact as a float.
const largest = 1e15

// number may have its thousands marked, and an exponent or a letter for its size.
const number = `(?:\d{1,3}(?:[,_'\x{a0}\x{202f}]\d{3})+|\d{1,3}(?: \d{3}\b)+|\d{1,3}(?:\.\d{3}){2,}|\d+)` +
	`(?:\.\d+)?(?:e\+?\d+|[kmg]\b)?`

var (
	// token matches a number, a word, or one other character.
	token = regexp.MustCompile(number + `|[a-z][a-z\d]*|\S`)
	// dotted matches thousands as much of Europe writes them. No speed is so low as to need three decimals.
	dotted = regexp.MustCompile(`^\d{1,3}(\.\d{3})+$`)
	// colour matches what a program adds for a terminal.
	colour = regexp.MustCompile(`\x1b\[[\d;]*m`)
	// synonyms leave one word for each figure.
	synonyms = strings.NewReplacer(
		"nodes/second", "nps", "nodes/sec", "nps", "nodes/s", "nps", "nodes per second", "nps", "n/s", "nps",
		"nodes searched", "nodes", "node count", "nodes", "q-nodes", "qnodes")
	// partial are the words that make a count one of some nodes only.
	partial    = []string{"q", "qs", "qsearch", "quiescence", "leaf", "tb", "pv"}
	separators = strings.NewReplacer(",", "", "_", "", "'", "", " ", "", "\u00a0", "", "\u202f", "")
	sizes      = strings.NewReplacer("k", "e3", "m", "e6", "g", "e9")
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
	at := l.find(word)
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
	digits := sizes.Replace(separators.Replace(l[place]))
	if unit == 1 && dotted.MatchString(digits) {
		digits = strings.ReplaceAll(digits, ".", "")
	}
	value, err := strconv.ParseFloat(digits, 64)
	isRoundedCount := word == "nodes" && strings.ContainsAny(digits, ".e") // it could not show a change in the search
	if err != nil || value*unit > largest || isRoundedCount {
		return 0
	}
	return int64(value * unit)
}

// find returns the place of a word, or -1.
func (l line) find(word string) int {
	for at := range l {
		isPartial := at > 0 && slices.Contains(partial, l[at-1])
		if l[at] == word && !isPartial {
			return at
		}
	}
	return -1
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
