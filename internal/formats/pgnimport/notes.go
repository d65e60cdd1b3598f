package pgnimport

import (
	"fmt"
	"strconv"
	"strings"

	"arbiter/internal/base/text"
	"arbiter/internal/formats/pgn"
)

// mostNamed is how many games of a kind a warning points to.
const mostNamed = 10

// Notes are what a user must be told of a file's games.
type Notes struct {
	bad sample[error]
	// The lines of games that are skipped.
	unfinished, nameless, otherVariant sample[int]
	// The lines of games that are taken, but with a doubt.
	unmarked, sameName, nullMove, onlyOtherVariants sample[int]

	visited   int
	anyMarked bool // some game ends with its result, so that one which does not is suspect
}

// sample counts things, and keeps the first few.
type sample[T any] struct {
	count int
	first []T
}

func (s *sample[T]) add(thing T) {
	s.count++
	if len(s.first) < mostNamed {
		s.first = append(s.first, thing)
	}
}

// NoteSameName notes a game in which both sides have one name.
func (n *Notes) NoteSameName(g *pgn.Game) { n.sameName.add(g.Line) }

// Warnings describes the notes on a file.
func (n *Notes) Warnings(file string) (warnings []string) {
	add := func(lines sample[int], noun, format string) {
		if lines.count > 0 {
			warnings = append(warnings, file+": "+fmt.Sprintf(format, text.Count(lines.count, noun), describe(lines)))
		}
	}
	if n.bad.count > 0 {
		warnings = append(warnings, fmt.Sprintf("%s: skipped %s", file, text.Count(n.bad.count, "bad game")))
	}
	for _, err := range n.bad.first {
		warnings = append(warnings, "skipped "+err.Error())
	}
	add(n.unfinished, "unfinished game", "skipped %s (%s)")
	add(n.nameless, "game", "skipped %s without both players' names (%s)")
	add(n.otherVariant, "game", "skipped %s of another variant (%s)")
	add(n.onlyOtherVariants, "game", "rated %s of a variant that Arbiter does not play (%s)")
	add(n.nullMove, "game", "rated %s with a null move (%s)")
	add(n.sameName, "game", "no rating counts %s between two players of one name (%s); give each side its own name")
	if n.anyMarked {
		add(n.unmarked, "game", "took the Result tag of %s with no result after the moves, perhaps cut short (%s)")
	}
	return warnings
}

func describe(lines sample[int]) string {
	var numbers []string
	for _, line := range lines.first {
		numbers = append(numbers, strconv.Itoa(line))
	}
	listed := strings.Join(numbers, ", ")
	switch {
	case lines.count == 1:
		return "line " + listed
	case lines.count > len(numbers):
		return "lines " + listed + " and more"
	}
	return "lines " + listed
}
