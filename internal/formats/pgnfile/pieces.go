package pgnfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

// largestPiece is more than any game of ours. Of a longer piece only the start is looked at.
const largestPiece = 16 << 20

// piece is what looks like one game, whole or torn, with the empty lines after it.
type piece struct {
	start, end int64
	text       []byte
}

// eachPiece splits a file without parsing it, since it may hold anything. A piece starts at every Event tag,
// even in mid-line where a torn game ends, and wherever text follows the moves after an empty line.
func eachPiece(source io.Reader, visit func(piece) error) error {
	const event = `[Event "`
	reader := bufio.NewReaderSize(source, 256<<10)
	var current piece
	var inMoves, afterGap bool
	for {
		line, readErr := reader.ReadSlice('\n')
		for len(line) > 0 {
			part := line
			if next := bytes.Index(line[1:], []byte(event)); next >= 0 {
				part = line[:next+1]
			}
			blank := len(bytes.TrimSpace(part)) == 0
			isTag := part[0] == '['
			followsGame := inMoves && (afterGap || isTag) || afterGap && isTag
			if bytes.HasPrefix(part, []byte(event)) || !blank && followsGame {
				if err := visit(current); err != nil {
					return err
				}
				current = piece{start: current.end, end: current.end, text: current.text[:0]}
				inMoves = false
			}
			current.end += int64(len(part))
			if len(current.text) < largestPiece {
				current.text = append(current.text, part...)
			}
			inMoves = inMoves || !blank && !isTag
			afterGap = blank
			line = line[len(part):]
		}
		if errors.Is(readErr, io.EOF) {
			return visit(current)
		} else if readErr != nil && !errors.Is(readErr, bufio.ErrBufferFull) {
			return readErr
		}
	}
}
