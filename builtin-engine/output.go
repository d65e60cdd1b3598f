package engine

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"
)

// Info lines this early in a search wait for a later line, so that a quick move costs one write.
const quietStart = 20 * time.Millisecond

// output keeps whole the lines of the command loop and the search. After a failed write, every flush fails.
type output struct {
	mu sync.Mutex
	w  *bufio.Writer
}

func newOutput(w io.Writer) *output { return &output{w: bufio.NewWriter(w)} }

func (o *output) line(text string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	fmt.Fprintln(o.w, text)
}

func (o *output) flush() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.w.Flush()
}

func (o *output) complain(err error) { o.line("info string " + err.Error()) }

func (o *output) progress(a analysis) {
	nps := uint64(float64(a.Nodes) / max(a.Elapsed, time.Microsecond).Seconds())
	text := fmt.Sprintf("info depth %d seldepth %d", a.Depth, a.SelDepth)
	if a.Line > 0 {
		text += fmt.Sprintf(" multipv %d", a.Line)
	}
	text += fmt.Sprintf(" score %v nodes %d nps %d time %d", a.Score, a.Nodes, nps, a.Elapsed.Milliseconds())
	if len(a.pv) > 0 {
		text += " pv " + strings.Join(a.pv, " ")
	}
	o.line(text)
	if a.Elapsed >= quietStart {
		_ = o.flush()
	}
}

func (o *output) bestMove(a analysis, ponders bool) {
	move := "0000"
	if len(a.pv) > 0 {
		move = a.pv[0]
	}
	if ponders && len(a.pv) > 1 {
		move += " ponder " + a.pv[1]
	}
	o.line("bestmove " + move)
	_ = o.flush()
}
