package pipe

import (
	"strings"

	"arbiter/internal/base/text"
)

const (
	chunksKept = 32
	chunkBytes = 2 << 10
	linesShown = 60
)

// transcript keeps the last reads and writes as raw bytes. It is formatted only after a forfeit.
type transcript struct {
	chunks [chunksKept]struct {
		mark string
		data []byte
	}
	next int
}

func (t *transcript) add(mark string, data []byte) {
	chunk := &t.chunks[t.next%chunksKept]
	t.next++
	chunk.mark = mark
	chunk.data = chunk.data[:0]
	if len(data) > chunkBytes {
		chunk.data = append(chunk.data, "..."...)
		data = data[len(data)-chunkBytes:]
	}
	chunk.data = append(chunk.data, data...)
}

// String marks our lines with > and the engine's with <.
func (t *transcript) String() string {
	var lines []string
	for i := max(0, t.next-chunksKept); i < t.next; {
		mark := t.chunks[i%chunksKept].mark
		joined := ""
		for ; i < t.next && t.chunks[i%chunksKept].mark == mark; i++ {
			joined += string(t.chunks[i%chunksKept].data)
		}
		for line := range strings.Lines(joined) {
			lines = append(lines, mark+" "+text.Clean(text.Clip(strings.TrimRight(line, "\r\n"), chunkBytes)))
		}
	}
	return strings.Join(lines[max(0, len(lines)-linesShown):], "\n")
}
