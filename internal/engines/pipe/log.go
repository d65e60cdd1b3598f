package pipe

import (
	"bytes"
	"sync"

	"arbiter/internal/base/text"
	"arbiter/internal/engines/player"
)

// trafficLog joins the pieces that reads bring into whole lines. It is safe for concurrent use.
type trafficLog struct {
	mutex   sync.Mutex
	write   func(mark string, lines []string)
	partial map[string][]byte // by mark: the start of a line whose end has not come
}

func newTrafficLog(write func(mark string, lines []string)) *trafficLog {
	return &trafficLog{write: write, partial: map[string][]byte{}}
}

// alsoStderr returns an observer of error output that logs it, and passes it on to another that may be nil.
func (l *trafficLog) alsoStderr(other func([]byte)) func([]byte) {
	return func(data []byte) {
		l.add(player.Stderr, data)
		if other != nil {
			other(data)
		}
	}
}

func (l *trafficLog) add(mark string, data []byte) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	var lines []string
	line := l.partial[mark]
	for piece := range bytes.Lines(data) {
		kept := piece
		if mark != player.Sent {
			kept = piece[:min(len(piece), MaxLine-len(line))]
		}
		line = append(line, kept...)
		if bytes.HasSuffix(piece, []byte("\n")) {
			lines = append(lines, printable(line))
			line = line[:0]
		}
	}
	l.partial[mark] = line
	if len(lines) > 0 {
		l.write(mark, lines)
	}
}

// flush writes the lines that an engine never ended.
func (l *trafficLog) flush() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for mark, line := range l.partial {
		if len(line) > 0 {
			l.write(mark, []string{printable(line)})
		}
	}
	clear(l.partial)
}

func printable(line []byte) string { return text.Clean(string(bytes.TrimRight(line, "\r\n"))) }
