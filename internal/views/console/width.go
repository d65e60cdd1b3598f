package console

import (
	"fmt"
	"os"
	"strconv"

	"golang.org/x/term"

	"arbiter/internal/base/table"
	"arbiter/internal/base/text"
)

// narrowest is the least width that is believed.
const narrowest = 20

// Columns is the width that text for a file should fit: the terminal's, or else what COLUMNS says.
// It is 0 where there is neither, since a script wants each sentence on one line.
func Columns(out *os.File) int {
	if columns, _, err := term.GetSize(int(out.Fd())); err == nil && columns > 0 {
		return max(columns, narrowest)
	}
	if columns, err := strconv.Atoi(os.Getenv("COLUMNS")); err == nil && columns > 0 {
		return max(columns, narrowest)
	}
	if term.IsTerminal(int(out.Fd())) {
		return table.UsualColumns
	}
	return 0
}

// Say prints a message and a line break. The message may hold foreign text, and is broken between words.
func Say(out *os.File, message string) {
	fmt.Fprintln(out, table.Wrap(text.CleanLines(message), Columns(out)))
}
