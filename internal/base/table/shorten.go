package table

import (
	"slices"
	"strconv"
	"strings"
)

// shorten maps each of some distinct names to one of at most so many columns, and keeps them distinct.
func shorten(names []string, columns int) map[string]string {
	// The cut goes in the middle, unless that hides where two names differ.
	for step := range columns {
		head := (columns/2 + step) % columns
		short := map[string]string{}
		taken := map[string]bool{}
		for _, name := range names {
			short[name] = cut(name, head, columns)
			taken[short[name]] = true
		}
		if len(taken) == len(names) {
			return short
		}
	}
	return numbered(names, columns)
}

// numbered tells names apart that no one cut can.
func numbered(names []string, columns int) map[string]string {
	short := map[string]string{}
	for i, name := range slices.Sorted(slices.Values(names)) {
		short[name] = name
		if Width(name) > columns {
			mark := "~" + strconv.Itoa(i+1)
			room := columns - len(mark)
			short[name] = cut(name, room/2, room) + mark
		}
	}
	return short
}

// cut keeps so many columns of the start of a name that is too wide, and fills the rest with its end.
func cut(name string, head, columns int) string {
	if Width(name) <= columns {
		return name
	}
	start := Fit(name, head) + "…"
	tail := columns - Width(start)
	end := terminal.TruncateLeft(name, Width(name)-tail, "")
	return start + strings.TrimLeft(end, " ") // half of a wide character becomes a space
}
