package arena

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/files"
	"arbiter/internal/engines/player"
	"arbiter/internal/formats/polyglot"
	"arbiter/internal/tournament/spec"
)

// resources are the files and patterns that a tournament's games need besides its engines.
type resources struct {
	books    map[int]*polyglot.Book // by the engine's index
	stderrs  map[int]func([]byte)   // by the engine's index
	patterns []*regexp.Regexp       // of the info lines to keep
	closers  []func()
}

// open opens each file once, however many engines share it.
func (r *resources) open(ctx context.Context, t *spec.Tournament, warn func(string)) error {
	r.books = map[int]*polyglot.Book{}
	r.stderrs = map[int]func([]byte){}
	for _, expression := range t.Checks.Lines {
		pattern, err := regexp.Compile(expression)
		if err != nil {
			return fail.Input(err)
		}
		r.patterns = append(r.patterns, pattern)
	}
	books := map[string]*polyglot.Book{}
	stderrs := map[string]func([]byte){}
	for index, e := range t.Engines {
		var err error
		if e.Book != "" && books[e.Book] == nil {
			if books[e.Book], err = r.openBook(e.Book); err != nil {
				return fail.At(e.Origin, "the book of engine %q, %s: %w", e.Name, e.Book, fail.Cause(err))
			}
		}
		if e.Stderr != "" && stderrs[e.Stderr] == nil {
			if stderrs[e.Stderr], err = r.openStderr(ctx, e.Stderr, warn); err != nil {
				return fail.At(e.Origin, "cannot write %s: %w", e.Stderr, fail.Cause(err))
			}
		}
		r.books[index] = books[e.Book]
		r.stderrs[index] = stderrs[e.Stderr]
	}
	return nil
}

// openStderr returns what writes to the file. A failure is no fault of the engine, and costs no game.
func (r *resources) openStderr(ctx context.Context, path string, warn func(string)) (func([]byte), error) {
	output, err := files.OpenOutput(ctx, path, warn)
	if err != nil {
		return nil, err
	}
	check := func(err error) {
		if err != nil && !errors.Is(err, os.ErrClosed) && !errors.Is(err, context.Canceled) {
			warn(fmt.Sprintf("engines' error output is being lost, since %s cannot be written: %v", path, fail.Cause(err)))
		}
	}
	r.closers = append(r.closers, func() { check(output.Close()) })
	return func(data []byte) {
		_, err := output.Write(data)
		check(err)
	}, nil
}

func (r *resources) keepsLine(line string) bool {
	return slices.ContainsFunc(r.patterns, func(pattern *regexp.Regexp) bool { return pattern.MatchString(line) })
}

// lastMatches has, for each pattern, the last line that matches it.
func (r *resources) lastMatches(reports []player.Report) (lines []string) {
	for _, pattern := range r.patterns {
		for _, report := range slices.Backward(reports) {
			if pattern.MatchString(report.Line) {
				lines = append(lines, report.Line)
				break
			}
		}
	}
	return lines
}

func (r *resources) openBook(path string) (*polyglot.Book, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	r.closers = append(r.closers, func() { _ = file.Close() }) // it is only read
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
func (r *resources) stderrOf(index int) func([]byte) { return r.stderrs[index] }

func (r *resources) close() {
	for _, closeFile := range r.closers {
		closeFile()
	}
}
