package uci

import "strings"

// history remembers enough of what an engine was really sent to reproduce a forfeit. It copies no position command,
// since each is a start of the latest.
type history struct {
	setup, gameOptions string

	searched  sentPosition // of the last search
	goLine    []byte       // empty before the game's first search
	ponderEnd string       // the ponderhit or stop that followed

	latest  sentPosition
	pending bool // the latest position has had no go
}

type sentPosition struct {
	length   int    // of the position command without the expected move
	expected string // when pondering
}

func (h *history) beginGame(options string) {
	*h = history{setup: h.setup, gameOptions: options, goLine: h.goLine[:0]}
}

func (h *history) position(length int, expected string) {
	h.latest = sentPosition{length, expected}
	h.pending = true
}

func (h *history) search(goLine []byte) {
	h.searched = h.latest
	h.pending = false
	h.goLine = append(h.goLine[:0], goLine...)
	h.ponderEnd = ""
}

// commands are the options, the last search, and a position after it if the engine got no further.
func (h *history) commands(position []byte) string {
	lines := h.setup + h.gameOptions
	if len(h.goLine) > 0 {
		lines += h.searched.line(position) + string(h.goLine) + h.ponderEnd
	}
	if h.pending {
		lines += h.latest.line(position) + "isready\n"
	}
	return strings.TrimSuffix(lines, "\n")
}

// line needs no "moves" before an expected move, since an engine ponders only after a move of its own.
func (s sentPosition) line(position []byte) string {
	return strings.TrimSpace(string(position[:s.length])+" "+s.expected) + "\n"
}
