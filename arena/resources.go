package arena

import (
	"errors"
	"os"
	"regexp"
	"slices"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/files"
	"arbiter/internal/formats/polyglot"
	"arbiter/internal/tournament/spec"
)

// resources are the files and patterns that a tournament's games need besides its engines.
type resources struct {
	books    map[int]*polyglot.Book // by the engine's index
	stderrs  map[int]*os.File       // by the engine's index
	patterns []*regexp.Regexp       // of the info lines to keep
	files    []*os.File
}

func (r *resources) open(t *spec.Tournament) error {
	r.books = map[int]*polyglot.Book{}
	r.stderrs = map[int]*os.File{}
	for _, expression := range t.Checks.Lines {
		pattern, err := regexp.Compile(expression)
		if err != nil {
			return fail.Input(err)
		}
		r.patterns = append(r.patterns, pattern)
	}
	for index, e := range t.Engines {
		if e.Book != "" {
			book, err := r.openBook(e.Book)
			if err != nil {
				return fail.At(e.Origin, "the book of engine %q, %s: %w", e.Name, e.Book, fail.Cause(err))
			}
			r.books[index] = book
		}
		if e.Stderr != "" {
			file, err := files.OpenAppend(e.Stderr)
			if err != nil {
				return fail.At(e.Origin, "cannot write %s: %w", e.Stderr, fail.Cause(err))
			}
			r.stderrs[index] = file
			r.files = append(r.files, file)
		}
	}
	return nil
}

func (r *resources) keepsLine(line string) bool {
	return slices.ContainsFunc(r.patterns, func(pattern *regexp.Regexp) bool { return pattern.MatchString(line) })
}

func (r *resources) openBook(path string) (*polyglot.Book, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	r.files = append(r.files, file)
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	head := make([]byte, 4096)
	n, _ := file.ReadAt(head, 0) // a small book is shorter
	if !polyglot.Recognise(head[:n]) {
		return nil, errors.New("it is not in the Polyglot format; other books go under openings")
	}
	return polyglot.Open(file, info.Size())
}

// stderrOf is nil unless the engine's error output goes to a file.
func (r *resources) stderrOf(index int) func([]byte) {
	file := r.stderrs[index]
	if file == nil {
		return nil
	}
	return func(data []byte) { _, _ = file.Write(data) } // a full disk is no fault of the engine
}

func (r *resources) close() {
	for _, file := range r.files {
		_ = file.Close() // none is buffered
	}
}
