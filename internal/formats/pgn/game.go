package pgn

import (
	"bytes"
	"strconv"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/textfile"
	"arbiter/internal/rules/game"
)

// span is a part of a game's text.
type span struct{ start, end int32 }

type tagSpans struct{ name, value span }

type moveSpans struct{ text, comment span }

// Game is a game as a file has it. Its moves are words, not yet known to be legal.
type Game struct {
	Text   []byte // from its first tag or move to its end
	Offset int64  // of Text in the stream
	Line   int    // where Text starts
	// Marker is the result that ends the moves; it is empty if there is none.
	Marker game.Result
	// NullMoveLine is where a side first passes; 0 if none does.
	NullMoveLine int

	source string
	tags   []tagSpans
	moves  []moveSpans
	// firstTags holds the place in tags, counted from 1, of the first of each class.
	firstTags [tagClasses]uint16
}

func (g *Game) slice(s span) []byte { return g.Text[s.start:s.end] }

// RawTag is a tag's value as the file has it; nil if the tag is missing.
func (g *Game) RawTag(name string) []byte {
	first := g.firstTags[tagClass(name[0], len(name))]
	if first == 0 {
		return nil
	}
	for _, tag := range g.tags[first-1:] {
		if int(tag.name.end-tag.name.start) == len(name) && sameName(g.slice(tag.name), name) {
			return g.slice(tag.value)
		}
	}
	return nil
}

const tagClasses = 64

// tagClass sorts the names of tags, whatever their case, so that few of the usual ones share a class.
func tagClass(initial byte, length int) uint {
	return (uint(initial|0x20) + 11*uint(length)) % tagClasses
}

func (g *Game) addTag(class uint, tag tagSpans) {
	g.tags = append(g.tags, tag)
	if g.firstTags[class] == 0 {
		g.firstTags[class] = uint16(len(g.tags))
	}
}

func sameName(found []byte, name string) bool {
	return found[0]|0x20 == name[0]|0x20 && (string(found) == name || strings.EqualFold(string(found), name))
}

// Tag is a tag's value; empty if the tag is missing.
func (g *Game) Tag(name string) string { return TagValue(g.RawTag(name)) }

// TagValue decodes a raw value.
func TagValue(raw []byte) string {
	value := strings.TrimSpace(textfile.String(raw))
	if strings.Contains(value, `\`) {
		return strings.NewReplacer(`\"`, `"`, `\\`, `\`).Replace(value)
	}
	return value
}

// Plies counts the moves of the main line.
func (g *Game) Plies() int { return len(g.moves) }

// Move is the text of a move of the main line.
func (g *Game) Move(ply int) []byte { return g.slice(g.moves[ply].text) }

// Comment is the last comment after a move.
func (g *Game) Comment(ply int) []byte { return bytes.TrimSpace(g.slice(g.moves[ply].comment)) }

// BookPlies counts the leading moves that are commented as book moves.
func (g *Game) BookPlies() (plies int) {
	for plies < len(g.moves) && marksBookMove(g.Comment(plies)) {
		plies++
	}
	return plies
}

func marksBookMove(comment []byte) bool {
	return string(comment) == "book" || bytes.HasPrefix(comment, []byte("book,"))
}

// Errorf is an error in the input, at the game's first line.
func (g *Game) Errorf(format string, args ...any) error { return g.errorAt(span{}, format, args...) }

// Origin is the file and line where the game starts.
func (g *Game) Origin() string { return g.originOf(span{}) }

func (g *Game) originOf(s span) string {
	return g.source + ":" + strconv.Itoa(g.Line+bytes.Count(g.Text[:s.start], []byte("\n")))
}

func (g *Game) errorAt(s span, format string, args ...any) error {
	return fail.At(g.originOf(s), format, args...)
}

func (g *Game) errorAtTag(name, format string, args ...any) error {
	for _, tag := range g.tags {
		if sameName(g.slice(tag.name), name) {
			return g.errorAt(tag.name, format, args...)
		}
	}
	return g.Errorf(format, args...)
}
