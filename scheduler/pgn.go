package scheduler

import (
	"context"
	"errors"
	"fmt"
	"os"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/files"
	"arbiter/internal/base/text"
)

// openPGNStream opens the run's PGN output if it is a stream, such as a pipe, which may mean waiting for its reader.
func (r *Runner) openPGNStream() error {
	path := r.tournament.PGN
	if !files.IsStream(path) {
		return nil
	}
	// The stream outlives a halt, since the games that decide a test are written after it.
	ctx, giveUp := context.WithCancel(r.lifetime)
	opened := make(chan struct{})
	defer close(opened)
	go func() {
		select {
		case <-r.options.Drain: // there are no games to wait for yet
			giveUp()
		case <-opened:
		}
	}()
	var err error
	r.pgnStream, err = files.OpenStream(ctx, path, r.options.Observer.Note)
	if err != nil && !errors.Is(err, context.Canceled) {
		return fail.Inputf("cannot write %s: %w", path, fail.Cause(err))
	}
	return err
}

// noteUnsent says that a stream does not get the games that a run already has.
func (r *Runner) noteUnsent(c *claim) {
	if path := r.tournament.PGN; c.run.Games > 0 && path != os.DevNull {
		r.options.Observer.Note(fmt.Sprintf("%s cannot be read back, so it gets only new games, and not the %s stored; "+
			"arbiter export %d writes them all.", path, text.Count(c.run.Games, "game"), c.run.ID))
	}
}

// remindOfReader explains a wait that outlasts the time cap. To end it would keep finished games from the reader.
func (r *Runner) remindOfReader() {
	r.pgnStream.Remind(fmt.Sprintf("The time cap is reached, and no more games are played. The run ends when the reader "+
		"of %s has taken the finished ones. Ctrl-C twice, or SIGTERM, gives up; arbiter export writes all that are stored.",
		r.tournament.PGN))
}
