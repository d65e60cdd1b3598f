package pgn

import (
	"bufio"
	"errors"
	"io"
	"strconv"

	"arbiter/internal/base/fail"
)

const (
	largestGame = 16 << 20
	mostTags    = 1000
	mostPlies   = 250_000 // more than any config lets a game have
)

// Reader reads games from a stream without allocating for each. It takes PGN as people write it:
// tags, results and move numbers may be missing, and comments, variations and annotations are passed over.
type Reader struct {
	source *bufio.Reader
	game   Game
	rest   []byte // the unread part of the current line
	long   []byte // holds a line that is longer than the source's buffer
	line   int
	offset int64 // of the end of the current line

	comment, variation int   // the lines on which an open comment and the outermost open variation began
	depth              int   // of variations
	gap                bool  // an empty line came after the last tag
	badTag             bool  // the last error was in a tag
	failure            error // of the source, after which nothing can be read
}

// NewReader reads from a source, whose name appears in errors.
func NewReader(source *bufio.Reader, name string) *Reader {
	return &Reader{source: source, game: Game{source: name}}
}

// Resume tells the reader that its source now stands at the start of a game, on the given line.
func (r *Reader) Resume(offset int64, line int) {
	r.rest = nil
	r.offset = offset
	r.line = line - 1
}

// Next returns the next game, which stays valid until the next call, or io.EOF.
func (r *Reader) Next() (*Game, error) {
	g := &r.game
	g.Text = g.Text[:0]
	g.tags = g.tags[:0]
	g.moves = g.moves[:0]
	clear(g.firstTags[:])
	g.Marker = ""
	g.NullMoveLine = 0
	r.comment = 0
	r.badTag = false
	start := r.Offset()
	r.depth = 0
	r.gap = false
	for {
		if len(r.rest) == 0 {
			r.takePlainTags()
			if err := r.readLine(); err != nil {
				return r.atEnd(err)
			}
		}
		if g.isEmpty() && r.comment == 0 {
			g.Text = g.Text[:0]
			g.Line = r.line
			g.Offset = r.Offset()
			if g.Offset-start > largestGame {
				return nil, r.errorAt(r.line, "the %d MB before this line hold no game; check that it is PGN",
					largestGame>>20)
			}
		}
		if len(g.Text)+len(r.rest) > largestGame {
			r.rest = nil
			return nil, r.errorAt(g.Line, "this game is longer than %d MB; look for a comment that is not closed",
				largestGame>>20)
		}
		used, ended, err := r.scanLine(r.rest, int32(len(g.Text)))
		g.Text = append(g.Text, r.rest[:used]...)
		r.rest = r.rest[used:]
		if err != nil {
			return nil, err
		}
		if ended {
			return g, nil
		}
	}
}

// Offset is how much of the stream has been read.
func (r *Reader) Offset() int64 { return r.offset - int64(len(r.rest)) }

func (g *Game) isEmpty() bool { return len(g.tags) == 0 && len(g.moves) == 0 }

func (r *Reader) readLine() error {
	line, err := r.source.ReadSlice('\n')
	if err != nil && errors.Is(err, bufio.ErrBufferFull) {
		r.long = append(r.long[:0], line...)
		for errors.Is(err, bufio.ErrBufferFull) && len(r.long) <= largestGame {
			line, err = r.source.ReadSlice('\n')
			r.long = append(r.long, line...)
		}
		line = r.long
	}
	if err != nil && (len(line) == 0 || !errors.Is(err, io.EOF) && !errors.Is(err, bufio.ErrBufferFull)) {
		return err
	}
	r.rest = line
	r.line++
	r.offset += int64(len(line))
	return nil
}

func (r *Reader) atEnd(err error) (*Game, error) {
	if !errors.Is(err, io.EOF) {
		return nil, r.failed(err)
	}
	if err := r.unclosed(); err != nil {
		return nil, err
	}
	if r.game.isEmpty() {
		return nil, io.EOF
	}
	return &r.game, nil
}

func (r *Reader) failed(err error) error {
	r.failure = fail.Inputf("cannot read %s: %w", r.game.source, fail.Cause(err))
	return r.failure
}

func (r *Reader) unclosed() error {
	switch {
	case r.comment != 0:
		return r.errorAt(r.comment, "the comment that starts here is never closed; add its }")
	case r.depth > 0:
		return r.errorAt(r.variation, "the variation that starts here is never closed; add its )")
	}
	return nil
}

func (r *Reader) errorAt(line int, format string, args ...any) error {
	return fail.At(r.game.source+":"+strconv.Itoa(line), format, args...)
}
