// Package pgn writes and reads Portable Game Notation.
package pgn

import (
	"strconv"
	"strings"

	"arbiter/internal/base/text"
	"arbiter/internal/base/textfile"
	"arbiter/internal/rules/game"
)

// lineWidth is the longest line that the export format allows.
const lineWidth = 79

// Tag is a tag pair.
type Tag struct{ Name, Value string }

// Writer builds the text of one game: first its tags, then its moves, then its result.
type Writer struct {
	text      []byte
	lineStart int
	turn      game.Color
	number    int
	resumed   bool // a Black move here needs its number
}

// Begin starts a game with its tags, the side to move and the first move's number.
func (w *Writer) Begin(tags []Tag, turn game.Color, number int) {
	w.text = append(appendTags(w.text[:0], tags), '\n')
	w.lineStart = len(w.text)
	w.turn = turn
	w.number = number
	w.resumed = true
}

// TagLines writes tags, for a caller that lays out the moves itself.
func TagLines(tags []Tag) string { return string(appendTags(nil, tags)) }

func appendTags(lines []byte, tags []Tag) []byte {
	for _, tag := range tags {
		lines = append(lines, '[')
		lines = append(lines, tag.Name...)
		lines = append(lines, ` "`...)
		for _, b := range []byte(text.Clean(tag.Value)) {
			if b == '"' || b == '\\' {
				lines = append(lines, '\\')
			}
			lines = append(lines, b)
		}
		lines = append(lines, "\"]\n"...)
	}
	return lines
}

// Move adds a move, with its number where one is due.
func (w *Writer) Move(notation string) {
	start := w.open()
	if w.turn == game.White {
		w.text = append(strconv.AppendInt(w.text, int64(w.number), 10), ". "...)
	} else if w.resumed {
		w.text = append(strconv.AppendInt(w.text, int64(w.number), 10), "... "...)
	}
	w.text = append(w.text, notation...)
	w.wrap(start)
	w.number += int(w.turn)
	w.turn = w.turn.Other()
	w.resumed = false
}

// Comment adds a comment, which is never broken across lines. Foreign text must pass through CommentText.
func (w *Writer) Comment(comment []byte) {
	start := w.open()
	w.text = append(w.text, '{')
	w.text = append(w.text, comment...)
	w.text = append(w.text, '}')
	w.wrap(start)
	w.resumed = true
}

// longComment adds a comment that may be broken between its words. No line starts with % or [, which mean more there.
func (w *Writer) longComment(words []string) {
	start := 0
	for i, word := range words {
		at := w.open()
		if i == 0 || word[0] != '%' && word[0] != '[' {
			start = at
		}
		if i == 0 {
			w.text = append(w.text, '{')
		}
		w.text = append(w.text, text.Clean(textfile.String([]byte(word)))...)
		if i == len(words)-1 {
			w.text = append(w.text, '}')
		}
		w.wrap(start)
		w.resumed = true
	}
}

// End adds the result and returns the game, followed by an empty line.
func (w *Writer) End(result game.Result) string {
	start := w.open()
	w.text = append(w.text, result...)
	w.wrap(start)
	w.text = append(w.text, "\n\n"...)
	return string(w.text)
}

// open separates a new token from the last, and returns where it starts.
func (w *Writer) open() int {
	if len(w.text) > w.lineStart {
		w.text = append(w.text, ' ')
	}
	return len(w.text)
}

// wrap moves the token that starts at start to a new line if it does not fit.
func (w *Writer) wrap(start int) {
	if len(w.text)-w.lineStart > lineWidth && start > w.lineStart {
		w.text[start-1] = '\n'
		w.lineStart = start
	}
}

// CommentText makes foreign text safe inside a comment, where PGN has no escapes.
func CommentText(s string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || r > '~' || r == '{' || r == '}' {
			return '?'
		}
		return r
	}, s)
}
