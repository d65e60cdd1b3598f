package console

import (
	"fmt"
	"os"
	"strings"

	"golang.org/x/term"

	"arbiter/internal/base/table"
)

// screen keeps a few lines at the bottom of a terminal up to date.
type screen struct {
	out    *os.File
	colour bool
	lines  int // how many are on display
}

// newScreen returns nil where plain lines are wanted.
func newScreen(out *os.File) *screen {
	inCI := os.Getenv("CI") != "" && os.Getenv("CI") != "false"
	if !term.IsTerminal(int(out.Fd())) || os.Getenv("TERM") == "dumb" || inCI {
		return nil
	}
	return &screen{out: out, colour: os.Getenv("NO_COLOR") == ""}
}

func (s *screen) eraser() string {
	if s.lines == 0 {
		return ""
	}
	return fmt.Sprintf("\r\x1b[%dA\x1b[J", s.lines)
}

func (s *screen) erase() {
	fmt.Fprint(s.out, s.eraser())
	s.lines = 0
}

// draw replaces the display. Lines are cut to the terminal, since one that wraps or scrolls could not be erased.
func (s *screen) draw(share float64, pace, details string) {
	columns, rows, err := term.GetSize(int(s.out.Fd()))
	if err != nil || columns < 10 || rows < 3 {
		columns, rows = 80, 24
	}
	width := min(30, max(5, columns-len(pace)-4))
	filled := int(share * float64(width))
	bar := strings.Repeat("█", filled)
	if s.colour {
		bar = "\x1b[32m" + bar + "\x1b[0m"
	}
	lines := []string{bar + strings.Repeat("░", width-filled) + " " + table.Fit(pace, columns-width-2)}
	for line := range strings.Lines(details) {
		if len(lines) < rows-2 {
			lines = append(lines, table.Fit(strings.TrimSuffix(line, "\n"), columns-1))
		}
	}
	fmt.Fprint(s.out, s.eraser()+strings.Join(lines, "\n")+"\n")
	s.lines = len(lines)
}
