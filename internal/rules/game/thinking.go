package game

import (
	"strings"
	"time"
)

// Thinking is how long one side thought in a game, and over how many moves. Moves from a book are no part of it.
type Thinking struct {
	Time  time.Duration // in whole microseconds, as databases hold it
	Moves int
}

// thinking adds the moves up, by colour.
func (r *Record) thinking() (sides [2]Thinking) {
	first := turnIn(r.StartFEN)
	for ply := max(0, r.BookPlies); ply < len(r.Moves); ply++ {
		move := &r.Moves[ply]
		if move.Book {
			continue
		}
		side := &sides[first^Color(ply&1)]
		side.Time += move.Elapsed
		side.Moves++
	}
	for color := range sides {
		sides[color].Time = sides[color].Time.Truncate(time.Microsecond)
	}
	return sides
}

// turnIn is the side to move. Variants differ in how many fields come before it.
func turnIn(fen string) Color {
	for field := range strings.FieldsSeq(fen) {
		switch field {
		case "w":
			return White
		case "b":
			return Black
		}
	}
	return White
}
