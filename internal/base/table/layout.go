package table

import "cmp"

const (
	// UsualColumns is what a table fits where there is no terminal to ask.
	UsualColumns = 80
	// A name is never shortened to fewer columns than this.
	shortestName = 12
)

// Layout fits tables to a width without cutting or wrapping a figure.
//
// It takes a last column that is aligned left for notes, and the other such columns for names. It tries these
// in turn: notes below their rows, narrow gaps, short titles, names a little shorter, and several blocks.
// Each block repeats the columns up to the first name.
type Layout struct {
	Columns int               // 0: the usual 80
	Short   map[string]string // titles for where room is scarce
	// WholeNames puts a first name that is too long on a line of its own, rather than shorten it.
	// Long titles are shortened to make room for it.
	WholeNames bool
}

// Text is the table in lines that fit.
func (l Layout) Text(t *Table) string {
	columns := cmp.Or(l.Columns, UsualColumns)
	g := gridOf(t)
	if g.width() <= columns {
		return g.text(columns)
	}
	g.moveNotesBelow()
	if g.width() <= columns {
		return g.text(columns)
	}
	if l.WholeNames {
		g.shortenTitles(max(shortestName, columns/5))
		g.moveNamesAbove(max(shortestName, columns-g.width()+g.widths()[g.firstName()]))
	}
	if tight := g.tightened(l.Short, columns); tight != nil {
		return tight.text(columns)
	}
	return g.shortened(max(shortestName, columns*2/5)).blocks(columns)
}
