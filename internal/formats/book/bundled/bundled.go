// Package bundled holds the opening book that ships in the binary: 50,000 level openings of eight plies
// from the standard start, each ending in a different position. The command builtin-engine/internal/makebook makes it.
package bundled

import (
	"compress/gzip"
	_ "embed"
	"io"
	"strings"
)

//go:embed openings.txt.gz
var packed string

// Lines unpacks the book: one opening a line, as UCI moves separated by spaces, in sorted order.
func Lines() []byte {
	var text []byte
	r, err := gzip.NewReader(strings.NewReader(packed))
	if err == nil {
		text, err = io.ReadAll(r)
	}
	if err != nil {
		panic("the embedded opening book is damaged: " + err.Error())
	}
	return text
}
