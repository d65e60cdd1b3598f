// Package textfile reads text as people save it: with byte order marks, in UTF-16 or Latin-1, with any line ends.
package textfile

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"arbiter/internal/base/fail"
)

// BOM is UTF-8's byte order mark. Joined files have one at the start of each part.
const BOM = "\ufeff"

// headSize is how much of a text is looked at to tell its encoding and its line ends.
const headSize = 4096

// decode turns UTF-16 into UTF-8 and lone carriage returns into line feeds. It tells whether it changes anything.
// A UTF-8 mark stays: it counts in a book's digest, and the text can then be read in place.
func decode(source *bufio.Reader) (decoded *bufio.Reader, changed bool) {
	head, _ := source.Peek(headSize) // the caller meets any error again when it reads
	if decoder := utf16Decoder(head); decoder != nil {
		source = bufio.NewReader(transform.NewReader(source, decoder))
		changed = true
		head, _ = source.Peek(headSize)
	}
	if endsLinesWithReturns(head) {
		return bufio.NewReader(returnsToFeeds{source}), true
	}
	return source, changed
}

// utf16Decoder is nil unless the text is UTF-16, by its mark or by ASCII letters that alternate with zero bytes.
func utf16Decoder(head []byte) transform.Transformer {
	switch {
	case bytes.HasPrefix(head, []byte("\xff\xfe")), bytes.HasPrefix(head, []byte("\xfe\xff")):
		return unicode.BOMOverride(transform.Nop)
	case zerosAlternate(head, 1):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	case zerosAlternate(head, 0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	}
	return nil
}

// zerosAlternate tells whether the first pairs of bytes each have a zero at the given place, and only there.
func zerosAlternate(head []byte, place int) bool {
	for i := 0; i+1 < min(len(head), 16); i += 2 {
		if head[i+place] != 0 || head[i+1-place] == 0 {
			return false
		}
	}
	return len(head) >= 4
}

func endsLinesWithReturns(head []byte) bool {
	first := bytes.IndexByte(head, '\r')
	// A return in the head's last byte may have its line feed just beyond.
	return first >= 0 && first < headSize-1 && !bytes.ContainsAny(head, "\n\x00")
}

// returnsToFeeds works on bytes, since a transformer of runes would destroy text in Windows-1252.
type returnsToFeeds struct{ source io.Reader }

func (r returnsToFeeds) Read(buffer []byte) (int, error) {
	n, err := r.source.Read(buffer)
	for i, b := range buffer[:n] {
		if b == '\r' {
			buffer[i] = '\n'
		}
	}
	return n, err
}

// String reads bytes as UTF-8 if they are valid as that, and otherwise as Windows-1252, which covers Latin-1.
func String(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	decoded, _ := charmap.Windows1252.NewDecoder().Bytes(data) // every byte decodes to something
	return string(decoded)
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// ReadAll returns the text of a small file, with plain line feeds and no marks.
func ReadAll(path string, limit int64) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", fail.Inputf("cannot read %s: %w", path, fail.Cause(err))
	}
	defer file.Close()
	decoded, _ := decode(bufio.NewReader(file))
	data, err := io.ReadAll(io.LimitReader(decoded, limit+1))
	if err == nil && int64(len(data)) > limit {
		err = fmt.Errorf("it is larger than the limit of %d KB", limit>>10)
	}
	if err != nil {
		return "", fail.Inputf("cannot read %s: %w", path, fail.Cause(err))
	}
	text := String(bytes.ReplaceAll(data, []byte(BOM), nil))
	text = strings.TrimRight(text, "\x1a\x00") // the end-of-file mark of DOS, and padding
	return lineEnds.Replace(text), nil
}
