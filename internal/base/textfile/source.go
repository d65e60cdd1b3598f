package textfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"

	"arbiter/internal/base/fail"
)

// Stdin is the name that stands for standard input.
const Stdin = "-"

const longestStream = 2 << 30

var errLongStream = fmt.Errorf("a stream may have %d GB; save it as a file, or compress it", longestStream>>30)

// store holds bytes that can be read in any order.
type store interface {
	io.ReaderAt
	// Size is how many have arrived.
	Size() int64
	// complete waits for the rest.
	complete() error
}

type fixed struct{ *io.SectionReader }

func (fixed) complete() error { return nil }

// Source gives the same text as often as it is asked, even from a pipe, or from a file that grows meanwhile.
type Source struct {
	Name string // for messages

	file *os.File
	kept store
}

// OpenSource opens a file, a pipe or Stdin.
func OpenSource(name string) (*Source, error) {
	s := &Source{Name: name}
	if err := s.open(); err != nil {
		s.Close()
		return nil, s.unreadable(err)
	}
	return s, nil
}

func (s *Source) open() (err error) {
	if s.Name == Stdin {
		s.Name = "stdin"
		s.kept, err = newSpool(os.Stdin, longestStream)
		return err
	}
	if s.file, err = os.Open(s.Name); err != nil {
		return err
	}
	info, err := s.file.Stat()
	if err != nil {
		return err
	}
	if info.Mode().IsRegular() {
		s.kept = fixed{io.NewSectionReader(s.file, 0, info.Size())}
		return nil
	}
	s.kept, err = newSpool(s.file, longestStream)
	return err
}

// Text starts at the beginning, as Open would.
func (s *Source) Text(limit int64) (*File, error) {
	f := &File{release: func() {}}
	if err := f.unpackFrom(io.NewSectionReader(s.kept, 0, math.MaxInt64), s.kept, limit); err != nil {
		f.Close()
		return nil, s.unreadable(err)
	}
	return f, nil
}

func (s *Source) unreadable(err error) error {
	return fail.Inputf("cannot read %s: %w", s.Name, fail.Cause(err))
}

// Close releases the file and any copy of it.
func (s *Source) Close() {
	if copied, isStream := s.kept.(*spool); isStream {
		copied.close()
	}
	if s.file != nil {
		_ = s.file.Close() // it was only read
	}
}

// spool copies a stream to a temporary file, but only as far as it is read, so that nonsense is refused at once.
type spool struct {
	stream      io.Reader
	copied      *os.File
	removed     bool
	size, limit int64
	ended       bool
}

func newSpool(stream io.Reader, limit int64) (store, error) {
	copied, err := os.CreateTemp("", "arbiter-input-")
	if err != nil {
		return nil, noRoom(err)
	}
	// Where an open file can be removed, not even a kill leaves it behind.
	removed := os.Remove(copied.Name()) == nil
	return &spool{stream: stream, copied: copied, removed: removed, limit: limit}, nil
}

// noRoom does not wrap the error, whose path would be dropped as the stream's.
func noRoom(err error) error {
	return fmt.Errorf("it needs a temporary file (%s); set TMPDIR to a folder with room", err.Error())
}

func (s *spool) Size() int64 { return s.size }

func (s *spool) ReadAt(buffer []byte, offset int64) (int, error) {
	if err := s.fill(offset + int64(len(buffer))); err != nil {
		return 0, err
	}
	return s.copied.ReadAt(buffer, offset)
}

func (s *spool) complete() error { return s.fill(math.MaxInt64) }

func (s *spool) fill(size int64) error {
	if !s.ended && size > s.size {
		n, err := io.CopyN(io.NewOffsetWriter(s.copied, s.size), s.stream, min(size, s.limit+1)-s.size)
		s.size += n
		s.ended = errors.Is(err, io.EOF)
		if failed, ok := errors.AsType[*fs.PathError](err); ok && failed.Path == s.copied.Name() {
			return noRoom(err)
		}
		if err != nil && !s.ended {
			return err
		}
	}
	if s.size > s.limit {
		return errLongStream
	}
	return nil
}

func (s *spool) close() {
	_ = s.copied.Close() // nothing in it is wanted
	if !s.removed {
		_ = os.Remove(s.copied.Name())
	}
}
