package textfile

import (
	"archive/zip"
	"bufio"
	"bytes"
	"compress/bzip2"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"

	"arbiter/internal/base/fail"
)

const (
	readSize = 256 << 10
	// mostExpansion is far above real use: chess text packs 5 to 50 times, and 200 times if all games are alike.
	mostExpansion = 500
	// alwaysUnpacked is what any archive may unpack to, however well it packs.
	alwaysUnpacked = 256 << 20
	largestWindow  = 128 << 20
)

// File is the text of a file, unpacked and decoded as its content requires.
type File struct {
	*bufio.Reader
	// Raw is the file on disk; nil for the text of a Source.
	Raw *os.File
	// Verbatim tells that the text is Raw's own bytes, so that Raw can be read at any offset in its place.
	Verbatim bool

	release func()
}

// Open reads a plain, zip, gzip, bzip2 or Zstandard file. An archive may unpack to at most limit bytes.
func Open(name string, limit int64) (*File, error) {
	raw, err := os.Open(name)
	if err != nil {
		return nil, fail.Inputf("cannot read %s: %w", name, fail.Cause(err))
	}
	f := &File{Raw: raw, release: func() {}}
	if err := f.unpack(limit); err != nil {
		f.Close()
		return nil, fail.Inputf("cannot read %s: %w", name, fail.Cause(err))
	}
	return f, nil
}

// Close releases the file.
func (f *File) Close() {
	f.release()
	if f.Raw != nil {
		_ = f.Raw.Close() // it was only read
	}
}

func (f *File) unpack(limit int64) error {
	info, err := f.Raw.Stat()
	if err != nil {
		return err
	}
	if info.Mode().IsRegular() {
		return f.unpackFrom(f.Raw, fixed{io.NewSectionReader(f.Raw, 0, info.Size())}, limit)
	}
	err = f.unpackFrom(f.Raw, nil, limit)
	f.Verbatim = false
	return err
}

// unpackFrom reads raw bytes, which are also those of the store unless that is nil.
func (f *File) unpackFrom(raw io.Reader, kept store, limit int64) error {
	source := bufio.NewReaderSize(raw, readSize)
	if _, err := source.Peek(1); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	allowed := func() int64 {
		if kept == nil {
			return limit
		}
		return min(limit, max(alwaysUnpacked, mostExpansion*kept.Size()))
	}
	unpacked, err := f.unpacker(source, kept, allowed)
	if err != nil {
		return err
	}
	if unpacked != nil {
		source = bufio.NewReaderSize(&bounded{source: unpacked, limit: allowed}, readSize)
	}
	var decoded bool
	f.Reader, decoded = decode(source)
	f.Verbatim = unpacked == nil && !decoded
	return nil
}

// unpacker returns nil for a file that is not an archive.
func (f *File) unpacker(source *bufio.Reader, kept store, limit func() int64) (io.Reader, error) {
	head, _ := source.Peek(6) // a shorter file is no archive
	starts := func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) }
	switch {
	case starts("\x1f\x8b"):
		reader, err := gzip.NewReader(source)
		return reader, damaged(err)
	case starts("BZh") && len(head) == 6 && string(head[4:]) == "1A":
		return bzip2.NewReader(source), nil
	case starts("\x28\xb5\x2f\xfd"), starts("\x50\x2a\x4d\x18"):
		decoder, err := zstd.NewReader(source, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(largestWindow))
		if err == nil {
			f.release = decoder.Close
		}
		return decoder, damaged(err)
	case starts("PK\x03\x04"), starts("PK\x05\x06"):
		if kept == nil {
			return nil, errors.New("a zip archive cannot be read from a pipe; name the file, or unpack it")
		}
		if err := kept.complete(); err != nil {
			return nil, err
		}
		return unzip(kept, kept.Size(), limit())
	case starts("\xfd7zXZ"), starts("7z\xbc\xaf"), starts("Rar!"):
		return nil, errors.New("xz, 7z and rar archives are not read; unpack it, or use zip, gzip, bzip2 or zstd")
	}
	return nil, nil
}

// unzip opens the one file of an archive, apart from the litter that desktops add and notes such as a README.
func unzip(raw io.ReaderAt, size, limit int64) (io.Reader, error) {
	archive, err := zip.NewReader(raw, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is extracted, so paths do not matter
		return nil, damaged(err)
	}
	var members []*zip.File
	for _, member := range archive.File {
		base := strings.ToLower(path.Base(member.Name))
		isNote := strings.HasPrefix(base, "readme") || strings.HasPrefix(base, "licen") || base == "thumbs.db"
		if !member.FileInfo().IsDir() && !strings.HasPrefix(base, ".") && !isNote {
			members = append(members, member)
		}
	}
	if len(members) != 1 {
		return nil, fmt.Errorf("the archive holds %d files and must hold one; unpack the one you want", len(members))
	}
	if members[0].UncompressedSize64 > uint64(limit) {
		return nil, tooLarge(limit)
	}
	reader, err := members[0].Open()
	return reader, damaged(err)
}

func damaged(err error) error {
	if err == nil || errors.Is(err, errLongStream) {
		return err
	}
	return fmt.Errorf("the archive is damaged or cut short (%s); get it again", err.Error())
}

func tooLarge(limit int64) error {
	return fmt.Errorf("the archive unpacks to more than the limit of %d MB; if that is intended, unpack it first",
		limit>>20)
}

// bounded fails, rather than ends, at its limit. Its error is final, so that a peek cannot swallow it.
type bounded struct {
	source io.Reader
	limit  func() int64 // that of a stream grows as it arrives
	read   int64
	err    error
}

func (b *bounded) Read(buffer []byte) (n int, err error) {
	if b.err != nil {
		return 0, b.err
	}
	n, b.err = b.source.Read(buffer)
	b.read += int64(n)
	if limit := b.limit(); b.read > limit {
		b.err = tooLarge(limit)
	} else if !errors.Is(b.err, io.EOF) {
		b.err = damaged(b.err)
	}
	return n, b.err
}
