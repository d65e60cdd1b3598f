// Package pgnfile keeps a run's PGN file in agreement with the database. Other runs and tools may use the same file.
package pgnfile

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/filelock"
	"arbiter/internal/base/files"
)

// lockPatience covers another run's mending of a large file.
const lockPatience = 5 * time.Minute

// Append adds whole games to the end of a file, or else nothing. It creates the file if need be.
func Append(path string, games []byte) error { return failure(path, Extend(path, games)) }

// Extend is Append for games that no database holds.
func Extend(path string, games []byte) error {
	file, err := filelock.Open(path, os.O_RDWR|os.O_CREATE, lockPatience)
	if err == nil {
		err = errors.Join(appendTo(file, games), file.Close())
	}
	return err
}

// Send passes whole games on to a stream, such as a pipe.
func Send(stream *files.Stream, games []byte) error {
	_, err := stream.Write(games)
	if err == nil {
		err = stream.Flush()
	}
	if err != nil {
		return fmt.Errorf("%w; the games are safe in the database, arbiter export writes them, "+
			"and the same command resumes", err)
	}
	return nil
}

func failure(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("writing %s: %w; the games are safe in the database, and the same command resumes",
		path, fail.Cause(err))
}

func appendTo(file *os.File, games []byte) error {
	info, err := file.Stat()
	if err != nil || len(games) == 0 {
		return err
	}
	if !info.Mode().IsRegular() {
		_, err = file.Write(games)
		return err
	}
	// A tool that takes no lock may be appending too, so the write itself must append.
	end, err := files.OpenAppend(file.Name())
	if err != nil {
		return err
	}
	if missing := separatorAfter(file, info.Size()); missing != "" {
		games = append([]byte(missing), games...)
	}
	written, err := end.Write(games)
	if now, statErr := file.Stat(); err != nil && statErr == nil && now.Size() == info.Size()+int64(written) {
		_ = file.Truncate(info.Size()) // if this fails too, resuming mends the torn game
	}
	return errors.Join(err, end.Close())
}

// separatorAfter is what the file lacks of the empty line that must come before a game.
func separatorAfter(file *os.File, size int64) string {
	tail := make([]byte, min(size, 4))
	if _, err := file.ReadAt(tail, size-int64(len(tail))); err != nil || size == 0 {
		return ""
	}
	text := strings.ReplaceAll(string(tail), "\r", "")
	present := len(text) - len(strings.TrimRight(text, "\n"))
	return strings.Repeat("\n", max(0, 2-present))
}
