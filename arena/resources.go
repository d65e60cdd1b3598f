package arena

import (
	"errors"
	"os"
	"regexp"

	"arbiter/internal/base/fail"
	"arbiter/internal/formats/polyglot"
	"arbiter/internal/tournament/spec"
)

// resources are the files and patterns that a tournament's games need besides its engines.
type resources struct {
	books    map[int]*polyglot.Book // by player
	stderrs  map[int]*os.File       // by player
	patterns []*regexp.Regexp       // of the info lines to keep
	files    []*os.File
}

func (r *resources) open(t *spec.Tournament) error {
	r.books, r.stderrs = map[int]*polyglot.Book{}, map[int]*os.File{}
	for _, expression := range t.Checks.Lines {
		pattern, err := regexp.Compile(expression)
		if err != nil {
			return fail.Input(err)
		}
		r.patterns = append(r.patterns, pattern)
	}
	for player, e := range t.Engines {
		var err error
		if e.Book != "" {
			if r.books[player], err = r.openBook(e.Book); err != nil {
				return fail.At(e.Origin, "the book of engine %q, %s: %w", e.Name, e.Book, fail.Cause(err))
			}
		}
		if e.Stderr != "" {
			if r.stderrs[player], err = os.OpenFile(e.Stderr, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666); err != nil {
				return fail.At(e.Origin, "cannot write %s: %w", e.Stderr, fail.Cause(err))
			}
			r.files = append(r.files, r.stderrs[player])
		}
	}
	return nil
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
	if n, _ := file.ReadAt(head, 0); !polyglot.Recognise(head[:n]) {
		return nil, errors.New("it is not in the Polyglot format; other books go under openings")
	}
	return polyglot.Open(file, info.Size())
}

// stderrOf is nil unless the player's error output goes to a file.
func (r *resources) stderrOf(player int) func([]byte) {
	file := r.stderrs[player]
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
