package table

import (
	"regexp"
	"strings"
)

// Wrap breaks each line between words to fit so many columns, and never inside a figure such as "+12.3 +/- 4.5".
// A word that is wider than that, such as a path, stays whole. With 0 columns, the text stays as it is.
func Wrap(s string, columns int) string {
	if columns <= 0 {
		return s
	}
	lines := strings.Split(s, "\n")
	for i, line := range lines {
		if Width(line) > columns {
			lines[i] = wrapLine(line, columns)
		}
	}
	return strings.Join(lines, "\n")
}

// wrapLine gives every part of the line its indentation.
func wrapLine(line string, columns int) string {
	content := strings.TrimLeft(line, " ")
	indent := line[:len(line)-len(content)]
	var lines []string
	current := ""
	for _, phrase := range phrases(content, columns-len(indent)) {
		switch {
		case current == "":
			current = phrase
		case len(indent)+Width(current)+1+Width(phrase) <= columns:
			current += " " + phrase
		default:
			lines = append(lines, indent+strings.TrimRight(current, " "))
			current = phrase
		}
	}
	return strings.Join(append(lines, indent+current), "\n")
}

// phrases splits a line where it may be broken. Words that belong together are parted only if no line can hold them.
func phrases(line string, columns int) []string {
	words := strings.Split(line, " ")
	found := []string{words[0]}
	for i := 1; i < len(words); i++ {
		joined := found[len(found)-1] + " " + words[i]
		if belongTogether(words[i-1], words[i]) && Width(joined) <= columns {
			found[len(found)-1] = joined
		} else {
			found = append(found, words[i])
		}
	}
	return found
}

var (
	number = regexp.MustCompile(`^[(\[]?[<>]?[+-]?\d[\d.%]*[)\],;:.]*$`)
	label  = regexp.MustCompile(`^\(?(n?Elo|LOS|LLR|H[01]|[Rr]un|[Gg]ame|[Ss]eed|alpha|beta|pentanomial|forfeits)$`)
	unit   = regexp.MustCompile(`^((n|Bayes)?Elo|games?|pairs?|forfeits?|nodes?|ms|s|min|h|days)[),;:.]*$`)
)

func belongTogether(before, after string) bool {
	switch {
	case before == "+/-" || after == "+/-":
		return true
	case number.MatchString(before) && number.MatchString(after):
		return true // a list of counts
	case number.MatchString(after):
		return label.MatchString(before)
	case number.MatchString(before):
		return unit.MatchString(after)
	}
	return after == "accepted:"
}
