package pipe

import (
	"strings"

	"arbiter/internal/base/text"
)

const (
	// bytesKept is small, since a wide run has hundreds of transcripts.
	bytesKept  = 5 << 10
	chunksKept = 64
	chunkBytes = 2 << 10 // of a longer read or write, only the end is kept
	linesShown = 60
)

// transcript keeps the last reads and writes as raw bytes, in a ring. It is formatted only after a forfeit.
type transcript struct {
	ring    [bytesKept]byte
	written int // how many bytes have ever gone into the ring
	chunks  [chunksKept]chunk
	added   int // how many chunks
}

// chunk is one read or write.
type chunk struct {
	start  int // among all bytes ever written
	length int32
	mark   byte
	cut    bool // its start is missing
}

func (t *transcript) add(mark string, data []byte) {
	kept := data[max(0, len(data)-chunkBytes):]
	t.chunks[t.added%chunksKept] = chunk{
		start:  t.written,
		length: int32(len(kept)),
		mark:   mark[0],
		cut:    len(kept) < len(data),
	}
	t.added++
	beforeWrap := copy(t.ring[t.written%bytesKept:], kept)
	copy(t.ring[:], kept[beforeWrap:])
	t.written += len(kept)
}

// text is empty for a chunk that has been overwritten.
func (t *transcript) text(c chunk) string {
	if t.written-c.start > bytesKept {
		return ""
	}
	var data []byte
	if c.cut {
		data = append(data, "..."...)
	}
	for at := c.start; at < c.start+int(c.length); at++ {
		data = append(data, t.ring[at%bytesKept])
	}
	return string(data)
}

// String marks our lines with > and the engine's with <.
func (t *transcript) String() string {
	var lines []string
	for i := max(0, t.added-chunksKept); i < t.added; {
		mark := t.chunks[i%chunksKept].mark
		joined := ""
		for ; i < t.added && t.chunks[i%chunksKept].mark == mark; i++ {
			joined += t.text(t.chunks[i%chunksKept])
		}
		for line := range strings.Lines(joined) {
			line = text.Clip(strings.TrimRight(line, "\r\n"), chunkBytes)
			lines = append(lines, string(mark)+" "+text.Clean(line))
		}
	}
	return strings.Join(lines[max(0, len(lines)-linesShown):], "\n")
}
