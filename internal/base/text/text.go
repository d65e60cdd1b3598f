// Package text prepares words for people: it defuses foreign text, suggests spellings and counts things.
package text

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hbollon/go-edlib"
)

// Clean makes foreign text safe for a terminal or a one-line field.
// Tabs and line breaks become spaces; other control characters and invalid bytes become question marks.
func Clean(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\n' || r == '\r':
			return ' '
		case r == utf8.RuneError || isControl(r):
			return '?'
		}
		return r
	}, s)
}

// CleanLines is Clean for text that keeps its line breaks.
func CleanLines(s string) string {
	var cleaned strings.Builder
	cleaned.Grow(len(s))
	for line := range strings.Lines(s) {
		content, ended := strings.CutSuffix(line, "\n")
		cleaned.WriteString(Clean(strings.TrimSuffix(content, "\r")))
		if ended {
			cleaned.WriteByte('\n')
		}
	}
	return cleaned.String()
}

// HasControl tells whether the text holds a line break or another control character.
func HasControl(s string) bool { return strings.ContainsFunc(s, isControl) }

func isControl(r rune) bool {
	return unicode.IsControl(r) || r > 0xff && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Clip shortens text to about limit bytes, and marks the cut.
func Clip(s string, limit int) string {
	if len(s) <= limit {
		return s
	}
	for limit > 0 && !utf8.RuneStart(s[limit]) {
		limit--
	}
	return s[:limit] + "..."
}

// Markdown makes foreign text stay text in a line or table cell of Markdown.
func Markdown(s string) string { return markdownEscaper.Replace(Clean(s)) }

var markdownEscaper = strings.NewReplacer(
	`\`, `\\`, "|", `\|`, "*", `\*`, "_", `\_`, "`", "\\`", "[", `\[`, "]", `\]`, "~", `\~`, "$", `\$`, "#", `\#`,
	"<", "&lt;", ">", "&gt;", "&", "&amp;", "@", "&#64;",
)

// Words splits a command line at white space outside single or double quotes.
func Words(line string) (words []string, err error) {
	var word strings.Builder
	var quote rune
	inWord := false
	for _, r := range line + " " {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote = r
			inWord = true
		case quote != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			inWord = true
		case inWord:
			words = append(words, word.String())
			inWord = false
			word.Reset()
		}
	}
	if quote != 0 {
		return nil, fmt.Errorf("the quote %c is never closed", quote)
	}
	return words, nil
}

// Count writes "1 game" or "2 games".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Suggest finishes the message for an unknown word: with the nearest known word, or else with the choices.
func Suggest(word string, known []string) string {
	const mostListed = 30
	if near := Nearest(word, known); near != "" {
		return fmt.Sprintf("did you mean %q?", near)
	}
	switch {
	case len(known) == 0:
		return "there are none to choose from"
	case len(known) > mostListed:
		return "choose from " + strings.Join(known[:mostListed], ", ") + " and more"
	}
	return "choose from " + strings.Join(known, ", ")
}

// Nearest returns the known word that was probably meant, or nothing.
func Nearest(word string, known []string) (best string) {
	word = strings.ToLower(Clip(word, 200))
	limit := min(1+len(word)/4, 3)
	bestDistance := limit + 1
	for _, candidate := range known {
		lower := strings.ToLower(candidate)
		distance := edlib.OSADamerauLevenshteinDistance(word, lower) // a swap of neighbours counts as one edit
		if min(len(word), len(lower)) >= 4 && (strings.Contains(lower, word) || strings.Contains(word, lower)) {
			distance = min(distance, limit)
		}
		if distance < bestDistance {
			best = candidate
			bestDistance = distance
		}
	}
	return best
}
