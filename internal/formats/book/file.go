package book

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/textfile"
	"arbiter/internal/formats/polyglot"
)

const (
	mostUnpacked = 4 << 30
	keptInMemory = 4 << 20
	// checkedWhole is the size up to which a book is checked before the first game; it takes under 0.1 s.
	checkedWhole = 2 << 20
	// sampled is how many openings of a larger book are checked, to find one that is for another variant.
	sampled = 50
)

// content is a book's text, readable at any offset.
type content struct {
	*io.SectionReader
	name string
}

func (b *Book) openFile() (err error) {
	name := b.settings.Book
	file, err := textfile.Open(name, mostUnpacked)
	if err != nil {
		return fail.At(b.settings.Origin, "%w", err)
	}
	b.close = file.Close
	defer func() {
		if err != nil {
			b.Close()
		}
	}()
	text, err := b.seekable(file)
	if err != nil {
		return fail.Inputf("cannot read %s: %w", name, fail.Cause(err))
	}
	digest := sha256.New()
	hashed := make(chan error, 1)
	go func() {
		_, err := io.CopyBuffer(digest, io.NewSectionReader(text, 0, text.Size()), make([]byte, 256<<10))
		hashed <- err
	}()
	if err := errors.Join(b.index(content{text, name}), <-hashed); err != nil {
		return err
	}
	if b.Len == 0 {
		return fail.Inputf("%s: the book is empty; add openings or name another book", name)
	}
	b.Digest = fmt.Sprintf("%x", digest.Sum(nil))
	if file.Verbatim {
		if err := b.guardAgainstEdits(file.Raw); err != nil {
			return err
		}
	}
	if text.Size() <= checkedWhole {
		return b.Check()
	}
	return b.checkEvery(1 + b.Len/sampled)
}

// position matches the start of a FEN, however wrong, or of a position in Infinite Chess.
var position = regexp.MustCompile(`^"?(?:[^\s\[{(]*/[^\s]*/|[A-Za-z1-8]{3,}/|\d+x\d+\s)`)

// index recognises the format. A text is PGN unless one of its first lines starts with a position,
// before any tag or comment.
func (b *Book) index(text content) error {
	head := make([]byte, min(text.Size(), 4096))
	if n, err := text.ReadAt(head, 0); n < len(head) {
		return err
	}
	if polyglot.Recognise(head) {
		return b.indexPolyglot(text)
	}
	scanner := &lineScanner{text: text, reader: bufio.NewReader(nil)}
	scanner.seek(mark{line: 1})
	for range 10 {
		line, err := scanner.scan()
		if err != nil || line[0] == '[' || line[0] == '{' {
			break
		}
		if position.Match(line) {
			return b.indexLines(text)
		}
	}
	return b.indexGames(text)
}

// seekable returns the file's own bytes if it can, and else its text in memory or in a temporary file.
func (b *Book) seekable(file *textfile.File) (*io.SectionReader, error) {
	if file.Verbatim {
		info, err := file.Raw.Stat()
		if err != nil {
			return nil, err
		}
		return io.NewSectionReader(file.Raw, 0, info.Size()), nil
	}
	head, err := io.ReadAll(io.LimitReader(file, keptInMemory))
	if err != nil || len(head) < keptInMemory {
		return io.NewSectionReader(bytes.NewReader(head), 0, int64(len(head))), err
	}
	spool, err := os.CreateTemp("", "arbiter-book-")
	if err != nil {
		return nil, err
	}
	// Where an open file can be removed, not even a kill leaves it behind.
	removed := os.Remove(spool.Name()) == nil
	b.close = func() {
		file.Close()
		_ = spool.Close()
		if !removed {
			_ = os.Remove(spool.Name())
		}
	}
	size, err := io.Copy(spool, io.LimitReader(io.MultiReader(bytes.NewReader(head), file), mostUnpacked+1))
	if err == nil && size > mostUnpacked {
		err = fmt.Errorf("it is larger than the limit of %d GB", mostUnpacked>>30)
	}
	return io.NewSectionReader(spool, 0, size), err
}

// guardAgainstEdits refuses to read on from a file that is rewritten in place, since the index no longer fits it.
func (b *Book) guardAgainstEdits(file *os.File) error {
	before, err := file.Stat()
	read := b.read
	b.read = func(index int) (entry, error) {
		if now, err := file.Stat(); err != nil || now.Size() != before.Size() || !now.ModTime().Equal(before.ModTime()) {
			return entry{}, fmt.Errorf("%s changed while it was in use; restore it and run again to resume",
				file.Name())
		}
		return read(index)
	}
	return err
}
