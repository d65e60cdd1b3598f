package pgn

import (
	"math"
	"strings"
	"time"

	"arbiter/internal/rules/game"
)

// syntax is a way to write a score in a comment.
type syntax uint8

const (
	noSyntax syntax = iota
	slashed         // +0.31/12 1.5s
	keyed           // d=12, mt=1500, wv=0.31
	embedded        // [%eval 0.31,12]
)

// note is what the comments on a move say, as they write it. What the score means is for a convention to say.
type note struct {
	syntax      syntax // noSyntax if there is no score
	score       number
	mate        byte // 'M' or '#' if the score is the distance to mate
	depth       int32
	hasDepth    bool
	spent, left duration
	nodes       int64
	lineFirst   bool // a variation in brackets comes before the figures
	moveLast    bool // a move in brackets comes after them
	wordy       bool // words follow a score that has no time
	book        bool
	endsBook    bool // it says that the book ends here
}

// number is a decimal number, with the way in which it is written.
type number struct {
	value    float64
	sign     byte // '+', '-' or 0
	decimals int
}

// duration is a time, with the way in which it is written.
type duration struct {
	time.Duration
	given, hasUnit, hasFraction bool
}

// read adds the figures of a comment, and returns its prose.
func (n *note) read(comment string) (prose string) {
	rest := n.readCommands(strings.TrimSpace(comment))
	if n.readBookMark(rest) {
		_, prose, _ = strings.Cut(rest, ",")
		return prose
	}
	return n.readKeys(n.readSlashed(rest))
}

// readBookMark knows the marks on a move from a book, and those on the last such move.
func (n *note) readBookMark(comment string) bool {
	if comment == "" || comment[0] < 'A' {
		return false
	}
	mark, _, _ := strings.Cut(comment, ",")
	mark = strings.TrimSuffix(strings.TrimSuffix(mark, " 0s"), " 0")
	switch strings.ToLower(strings.Join(strings.Fields(mark), " ")) {
	case "book", "book move", "b/0":
		n.book = true
	case "book exit", "last book move", "both last book move", "end of book", "end of opening":
		n.endsBook = true
	default:
		return false
	}
	return true
}

// readSlashed reads "(line) score/depth time nodes (move)", any part of which may be missing, and returns the rest.
func (n *note) readSlashed(comment string) string {
	read := *n
	rest := comment
	if strings.HasPrefix(rest, "(") {
		_, rest, read.lineFirst = strings.Cut(rest, ")")
	}
	word, after := cutWord(withDecimalPoint(strings.TrimSpace(rest)))
	if !read.readScoreAndDepth(word) {
		return n.readLoneFigure(comment, word, after)
	}
	rest = read.readEffort(after)
	read.moveLast = strings.HasPrefix(rest, "(")
	read.wordy = !read.spent.given && !read.moveLast && !endsClause(rest)
	// "1/2 point" and "2.5/3 so far" are prose. Engines' scores have a sign or two decimals.
	plain := read.mate == 0 && (read.score.decimals == 0 || read.score.decimals == 1 && read.score.sign == 0)
	if plain && !read.spent.hasUnit && (rest != "" || read.score.decimals == 1 && !read.spent.given) {
		return comment
	}
	*n = read
	return rest
}

// readLoneFigure reads a score without a depth, or the time of an engine that gave no score. It returns the rest.
func (n *note) readLoneFigure(comment, word, after string) string {
	if word == "/0" {
		word, after = cutWord(after)
	}
	if !endsClause(after) {
		return comment
	}
	if spent, ok := parseDuration(word, time.Second); ok && spent.hasUnit {
		n.spent = spent
		return after
	}
	read := *n
	if n.syntax == noSyntax && after == "" && read.readScore(word, slashed) && read.score.decimals == 2 {
		*n = read
		return ""
	}
	return comment
}

func (n *note) readScoreAndDepth(word string) bool {
	score, depths, found := strings.Cut(word, "/")
	depth, selective, hasSelective := strings.Cut(depths, "/")
	if !found || !n.readDepth(depth) {
		return false
	}
	if _, ok := parseCount(selective); hasSelective && !ok {
		return false
	}
	return n.readScore(score, slashed)
}

// readEffort reads the time after a score, and the nodes after that.
func (n *note) readEffort(text string) (rest string) {
	word, rest := cutWord(text)
	spent, ok := parseDuration(word, time.Second)
	if !ok {
		return text
	}
	n.spent = spent
	next, after := cutWord(rest)
	if nodes, ok := parseCount(next); ok {
		n.nodes = nodes
		if !spent.hasUnit && !spent.hasFraction { // BanksiaGUI, which counts milliseconds
			n.spent, _ = parseDuration(word, time.Millisecond)
		}
		return after
	}
	return rest
}

// readKeys reads a leading list of key=value, as of TCEC and fastchess, and returns the rest.
func (n *note) readKeys(text string) string {
	for {
		text = strings.TrimLeft(text, ",; \t\r\n")
		item, rest, _ := strings.Cut(text, ",")
		key, value, found := strings.Cut(item, "=")
		if !found || strings.ContainsAny(key, " \t\r\n") {
			return text
		}
		text = rest
		switch value = strings.TrimSpace(value); key {
		case "wv":
			n.readScore(value, keyed)
		case "d":
			n.readDepth(value)
		case "mt":
			n.spent, _ = parseDuration(value, time.Millisecond)
		case "tl":
			n.left, _ = parseDuration(value, time.Millisecond)
		case "n":
			n.nodes, _ = parseCount(value)
		}
	}
}

// readCommands reads the commands of the form [%name value], and returns the comment without them.
func (n *note) readCommands(comment string) string {
	if !strings.Contains(comment, "[%") {
		return comment
	}
	var others strings.Builder
	for comment != "" {
		before, opened, _ := strings.Cut(comment, "[%")
		others.WriteString(before)
		var command string
		command, comment, _ = strings.Cut(opened, "]")
		name, value := cutWord(command)
		switch value = strings.TrimSpace(value); name {
		case "eval":
			score, depth, _ := strings.Cut(value, ",")
			if n.readScore(score, embedded) {
				n.readDepth(strings.TrimSpace(depth))
			}
		case "emt":
			n.spent, _ = parseDuration(value, time.Second)
		case "clk":
			n.left, _ = parseDuration(value, time.Second)
		}
	}
	return strings.TrimSpace(others.String())
}

func (n *note) readDepth(word string) bool {
	const deepest = 9999
	depth, ok := parseCount(word)
	if !ok || depth > deepest {
		return false
	}
	n.depth = int32(depth)
	n.hasDepth = true
	return true
}

// readScore takes a number, or a mate with its sign on either side of the letter: -M3, M-3, #-3.
func (n *note) readScore(word string, in syntax) bool {
	const largest = math.MaxInt32 / 100
	var mate byte
	sign, word := cutSign(word)
	if word != "" && (word[0] == 'M' || word[0] == '#') {
		mate, word = word[0], word[1:]
		if sign == 0 {
			sign, word = cutSign(word)
		}
	}
	score, ok := parseNumber(word)
	if !ok || score.value > largest || mate != 0 && score.decimals > 0 {
		return false
	}
	score.sign = sign
	if sign == '-' {
		score.value = -score.value
	}
	n.syntax, n.score, n.mate = in, score, mate
	return true
}

// isPlaceholder tells whether the figures only fill the place of a search that was not made.
func (n *note) isPlaceholder() bool {
	isZero := n.syntax != noSyntax && n.mate == 0 && n.score.value == 0
	isShallow := n.hasDepth && (n.depth == 0 || n.depth == 1 && n.score.decimals > 0)
	return isZero && isShallow && n.spent.Duration == 0 && n.nodes == 0
}

// fill gives a move the figures that need no convention.
func (n *note) fill(move *game.Move) {
	move.Book = n.book
	move.Depth = n.depth
	move.Elapsed = n.spent.Duration
	move.Instant = n.spent.given && n.spent.Duration == 0
	move.Left = n.left.Duration
	move.Nodes = n.nodes
}
