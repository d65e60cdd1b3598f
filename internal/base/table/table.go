// Package table lays rows of text out for a terminal, for Markdown and for CSV.
package table

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"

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
		t.header, t.left = append(t.header, title), append(t.left, left)
	}
	return t
}

// Add appends a row.
func (t *Table) Add(cells ...string) { t.rows = append(t.rows, cells) }

// Text aligns the columns with spaces.
func (t *Table) Text() string {
	all := append([][]string{t.header}, t.rows...)
	widths := make([]int, len(t.header))
	for _, row := range all {
		for i, cell := range row {
			widths[i] = max(widths[i], Width(text.Clean(cell)))
		}
	}
	var out strings.Builder
	for _, row := range all {
		cells := make([]string, len(row))
		for i, cell := range row {
			cell = text.Clean(cell)
			if padding := strings.Repeat(" ", widths[i]-Width(cell)); t.left[i] {
				cells[i] = cell + padding
			} else {
				cells[i] = padding + cell
			}
		}
		out.WriteString(strings.TrimRight(strings.Join(cells, "  "), " ") + "\n")
	}
	return out.String()
}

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
				out.WriteString(map[bool]string{true: "|:---", false: "|---:"}[left])
			}
			out.WriteString("|\n")
		}
	}
	return out.String()
}

// Width is how many terminal columns the text takes.
func Width(s string) (columns int) {
	for _, r := range s {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.Is(unicode.Mn, r):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			columns += 2
		default:
			columns++
		}
	}
	return columns
}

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
