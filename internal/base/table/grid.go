package table

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"arbiter/internal/base/text"
)

const noteIndent = "    "

// grid is a table on its way to fitting. Its first row is the header.
type grid struct {
	rows         [][]string
	left         []bool
	gap          int
	above, below map[int]string // lines that go with a row
}

func gridOf(t *Table) *grid {
	g := &grid{left: t.left, gap: 2, above: map[int]string{}, below: map[int]string{}}
	for _, row := range append([][]string{t.header}, t.rows...) {
		cells := make([]string, len(t.header))
		for i, cell := range row {
			cells[i] = text.Clean(cell)
		}
		g.rows = append(g.rows, cells)
	}
	return g
}

func (g *grid) clone() *grid {
	other := *g
	other.rows = nil
	for _, row := range g.rows {
		other.rows = append(other.rows, slices.Clone(row))
	}
	return &other
}

func (g *grid) widths() []int {
	widths := make([]int, len(g.left))
	for _, row := range g.rows {
		for i := range widths {
			widths[i] = max(widths[i], Width(row[i]))
		}
	}
	return widths
}

func (g *grid) width() int { return g.span(g.widths()) }

// span is the width of columns side by side.
func (g *grid) span(widths []int) int {
	total := -g.gap
	for _, width := range widths {
		total += g.gap + width
	}
	return total
}

func (g *grid) firstName() int {
	for i, left := range g.left {
		if left && g.rows[0][i] != "" {
			return i
		}
	}
	return 0
}

func (g *grid) moveNotesBelow() {
	last := len(g.left) - 1
	if !g.left[last] || last == g.firstName() {
		return
	}
	for i := 1; i < len(g.rows); i++ {
		g.below[i] = g.rows[i][last]
	}
	g.left = g.left[:last]
}

func (g *grid) shortenTitles(widest int) {
	header := g.rows[0]
	short := shorten(slices.Compact(slices.Sorted(slices.Values(header))), widest)
	for i, title := range header {
		header[i] = short[title]
	}
}

func (g *grid) moveNamesAbove(widest int) {
	column := g.firstName()
	for i, row := range g.rows {
		if Width(row[column]) > widest {
			g.above[i] = row[column]
			row[column] = ""
		}
	}
}

// tightened is nil if the grid cannot be made to fit in one block.
func (g *grid) tightened(shortTitles map[string]string, columns int) *grid {
	if g.width() <= columns {
		return g
	}
	tight := g.clone()
	tight.gap = 1
	if tight.width() <= columns {
		return tight
	}
	for i, title := range tight.rows[0] {
		tight.rows[0][i] = cmp.Or(shortTitles[title], title)
	}
	// Names may lose a little, to spare the reader a second block.
	widths := tight.widths()
	for widest := columns; widest >= max(shortestName, columns*3/10); widest-- {
		for i, left := range g.left {
			if left {
				widths[i] = min(widths[i], widest)
			}
		}
		if tight.span(widths) <= columns {
			return tight.shortened(widest)
		}
	}
	return nil
}

// shortened has no name or title that is wider than so many columns.
func (g *grid) shortened(widest int) *grid {
	other := g.clone()
	var cells []*string
	names := map[string]bool{}
	for r, row := range other.rows {
		for i, left := range g.left {
			if left || r == 0 {
				cells = append(cells, &row[i])
				names[row[i]] = true
			}
		}
	}
	short := shorten(slices.Collect(maps.Keys(names)), widest)
	for _, cell := range cells {
		*cell = short[*cell]
	}
	return other
}

func (g *grid) blocks(columns int) string {
	widths := g.widths()
	keys := g.firstName() + 1
	var blocks []string
	for from := keys; from < len(widths) || blocks == nil; {
		to := min(from+1, len(widths))
		for to < len(widths) && g.span(slices.Concat(widths[:keys], widths[from:to+1])) <= columns {
			to++
		}
		block := &grid{left: slices.Concat(g.left[:keys], g.left[from:to]), gap: g.gap, above: g.above}
		if from == keys {
			block.below = g.below
		}
		for _, row := range g.rows {
			block.rows = append(block.rows, slices.Concat(row[:keys], row[from:to]))
		}
		blocks = append(blocks, block.text(columns))
		from = to
	}
	return strings.Join(blocks, "\n")
}

func (g *grid) text(columns int) string {
	widths := g.widths()
	var out strings.Builder
	for r, row := range g.rows {
		if name := g.above[r]; name != "" {
			out.WriteString(Wrap(name, columns) + "\n")
		}
		cells := make([]string, len(widths))
		for i, width := range widths {
			if g.left[i] {
				cells[i] = terminal.FillRight(row[i], width)
			} else {
				cells[i] = terminal.FillLeft(row[i], width)
			}
		}
		out.WriteString(strings.TrimRight(strings.Join(cells, strings.Repeat(" ", g.gap)), " ") + "\n")
		if note := g.below[r]; note != "" {
			out.WriteString(Wrap(noteIndent+note, columns) + "\n")
		}
	}
	return out.String()
}
