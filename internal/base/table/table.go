// Package table lays rows of text out for a terminal, for Markdown and for CSV, and breaks lines to fit.
package table

import (
	"strings"

	"github.com/mattn/go-runewidth"

	"arbiter/internal/base/text"
)

// Table is a header and rows of the same length.
type Table struct {
	header []string
	left   []bool
	rows   [][]string
}

// New starts a table. A column is aligned right, unless its title starts with "<", which is dropped.
func New(titles ...string) *Table {
	t := &Table{}
	for _, title := range titles {
		title, left := strings.CutPrefix(title, "<")
		t.header = append(t.header, title)
		t.left = append(t.left, left)
	}
	return t
}

// Add appends a row.
func (t *Table) Add(cells ...string) { t.rows = append(t.rows, cells) }

// Text aligns the columns with spaces, however wide that makes them.
func (t *Table) Text() string { return gridOf(t).text(0) }

// Markdown writes a table in GitHub's dialect.
func (t *Table) Markdown() string {
	var out strings.Builder
	for i, row := range append([][]string{t.header}, t.rows...) {
		for _, cell := range row {
			out.WriteString("| " + text.Markdown(cell) + " ")
		}
		out.WriteString("|\n")
		if i == 0 {
			for _, left := range t.left {
				if left {
					out.WriteString("|:---")
				} else {
					out.WriteString("|---:")
				}
			}
			out.WriteString("|\n")
		}
	}
	return out.String()
}

// terminal measures text. The library's own default follows the locale, and a table should not differ by that.
var terminal = &runewidth.Condition{StrictEmojiNeutral: true}

// Width is how many terminal columns the text takes.
func Width(s string) int { return terminal.StringWidth(s) }

// Fit cuts the text to so many terminal columns, between characters.
func Fit(s string, columns int) string { return terminal.Truncate(s, columns, "") }

// Cell is a cell with its alignment, for other layouts.
type Cell struct {
	Text string
	Left bool
}

// Grid returns the header and then the rows.
func (t *Table) Grid() (grid [][]Cell) {
	for _, row := range append([][]string{t.header}, t.rows...) {
		cells := make([]Cell, len(row))
		for i, content := range row {
			cells[i] = Cell{content, t.left[i]}
		}
		grid = append(grid, cells)
	}
	return grid
}
