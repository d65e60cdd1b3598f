package xboard

import (
	"slices"
	"strconv"
	"strings"

	"arbiter/internal/base/text"
	"arbiter/internal/rules/game"
)

const (
	longestMove   = 80
	longestQuote  = 200
	byteOrderMark = "\ufeff"
)

// kind is what a line from an engine is about.
type kind int

const (
	chatter kind = iota
	features
	pong
	thinking
	move
	resignation
	result
	refusal // of a move or a command
)

// The ways to announce a move. Some engines use two for each.
const (
	plainStyle    = "move"
	numberedStyle = "1. ..."
	sentenceStyle = "My move is"
)

// message is a line that has been read.
type message struct {
	kind kind
	// text is the features, the pong's number, the move, or what is refused if the line names that.
	text    string
	style   string // of a move
	result  game.Result
	thought thought
}

// parseLine knows the forms of version 2, and the older ones that cannot be mistaken for chatter.
func parseLine(line string) message {
	line = strings.TrimSpace(strings.TrimPrefix(line, byteOrderMark))
	words := strings.Fields(line)
	if len(words) == 0 || line[0] == '#' || strings.HasPrefix(line, "tell") {
		return message{}
	}
	if t, ok := parseThought(words); ok {
		return message{kind: thinking, thought: t}
	}
	if m, ok := parseMove(words); ok {
		return m
	}
	if m, ok := parseClaim(line); ok {
		return m
	}
	if words[0] == "pong" && len(words) == 2 {
		return message{kind: pong, text: words[1]}
	}
	if named, ok := parseRefusal(line); ok {
		return message{kind: refusal, text: named}
	}
	// A prompt may stand before the first of them.
	if _, pairs, found := strings.Cut(" "+line, " feature "); found && strings.Contains(pairs, "=") {
		return message{kind: features, text: pairs}
	}
	return message{}
}

func parseMove(words []string) (m message, ok bool) {
	switch {
	case words[0] == "move" && len(words) == 1:
		m.style = plainStyle
	case words[0] == "move" && (len(words) == 2 || strings.ContainsAny(words[1], "012345678O")):
		m.style, m.text = plainStyle, words[1]
	case len(words) == 3 && words[1] == "..." && isMoveNumber(words[0]):
		m.style, m.text = numberedStyle, words[2]
	case len(words) > 3 && strings.EqualFold(words[0], "my") && words[1] == "move" && strings.HasPrefix(words[2], "is"):
		m.style, m.text = sentenceStyle, words[len(words)-1]
		if words[3] != ":" {
			m.text = words[3]
		}
	default:
		return m, false
	}
	m.kind = move
	m.text = text.Clip(m.text, longestMove)
	return m, true
}

func isMoveNumber(word string) bool {
	_, err := strconv.ParseUint(strings.TrimSuffix(word, "."), 10, 16)
	return err == nil
}

func parseClaim(line string) (message, bool) {
	statement, _, _ := strings.Cut(strings.ToLower(line), "{")
	words := strings.Fields(strings.TrimRight(statement, ".! "))
	if len(words) == 0 {
		return message{}, false
	}
	switch claimed := game.Result(words[0]); claimed {
	case game.WhiteWins, game.BlackWins, game.Draw:
		return message{kind: result, result: claimed}, true
	}
	switch strings.Join(words, " ") {
	case "resign", "resigns", "computer resigns":
		return message{kind: resignation}, true
	case "white mates", "black resigns":
		return message{kind: result, result: game.WhiteWins}, true
	case "black mates", "white resigns":
		return message{kind: result, result: game.BlackWins}, true
	case "game is a draw":
		return message{kind: result, result: game.Draw}, true
	}
	return message{}, false
}

// parseRefusal reads "Illegal move (why): MOVE", "Error (why): COMMAND" and their like.
func parseRefusal(line string) (named string, ok bool) {
	for _, start := range []string{"illegal move", "invalid move", "unknown command", "error"} {
		if len(line) < len(start) || !strings.EqualFold(line[:len(start)], start) {
			continue
		}
		rest := line[len(start):]
		if _, afterReason, found := strings.Cut(rest, ")"); found && strings.HasPrefix(strings.TrimSpace(rest), "(") {
			rest = afterReason
		}
		words := strings.FieldsFunc(rest, func(r rune) bool { return strings.ContainsRune(" \t:.!'\"", r) })
		words = slices.DeleteFunc(words, func(word string) bool { return word == "usermove" })
		if len(words) == 0 {
			return "", strings.HasSuffix(start, "move")
		}
		return words[0], true
	}
	return "", false
}

// quote makes an engine's words safe to print.
func quote(line string) string { return text.Clean(text.Clip(strings.TrimSpace(line), longestQuote)) }
