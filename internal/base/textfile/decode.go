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

	"arbiter/internal/base/fail"
)

// BOM is UTF-8's byte order mark. Joined files have one at the start of each part.
const BOM = "\ufeff"

const sniffed = 4096

// decode turns UTF-16 into UTF-8 and lone carriage returns into line feeds. It tells whether it changes anything.
func decode(source *bufio.Reader) (decoded *bufio.Reader, changed bool) {
	head, _ := source.Peek(sniffed) // the caller meets any error again when it reads
	if order, ok := utf16Order(head); ok {
		source, changed = bufio.NewReader(unicode.UTF16(order, unicode.UseBOM).NewDecoder().Reader(source)), true
		head, _ = source.Peek(sniffed)
	}
	if at := bytes.IndexByte(head, '\r'); at >= 0 && at < sniffed-1 && !bytes.ContainsAny(head, "\n\x00") {
		return bufio.NewReader(returnsToFeeds{source}), true
	}
	return source, changed
}

// utf16Order recognises UTF-16 by its mark, or else by ASCII letters that alternate with zero bytes.
func utf16Order(head []byte) (unicode.Endianness, bool) {
	alternates := func(letter int) bool {
		for i := 0; i+1 < min(len(head), 16); i += 2 {
			if head[i+letter] == 0 || head[i+1-letter] != 0 {
				return false
			}
		}
		return len(head) >= 4
	}
	if bytes.HasPrefix(head, []byte{0xff, 0xfe}) || alternates(0) {
		return unicode.LittleEndian, true
	}
	return unicode.BigEndian, bytes.HasPrefix(head, []byte{0xfe, 0xff}) || alternates(1)
}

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
	var s strings.Builder
	for _, b := range data {
		s.WriteRune(charmap.Windows1252.DecodeByte(b))
	}
	return s.String()
}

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
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(strings.TrimRight(text, "\x1a\x00")), nil
}
