package writer

import (
	"time"

	"arbiter/internal/tournament/standings"
)

const (
	// smallField is the most engines for which every commit fits the ratings. A fit costs the cube of their number.
	smallField = 40
	// restPerFit is how many times as long as a fit took must pass before the next, in a larger field.
	restPerFit = 50
)

// summarise returns the figures of all games taken. In a large field the table may lag, but not at the last game.
func (w *Writer) summarise() *standings.Summary {
	run := w.config.Run
	start := time.Now()
	if len(run.Engines) > smallField && start.Before(w.refitAt) && w.stopped == nil {
		summary := w.config.Tally.Recount(run, w.committed)
		if summary.Games != summary.Planned {
			return summary
		}
	}
	summary := w.config.Tally.LiveSummary(run)
	w.refitAt = time.Now().Add(restPerFit * time.Since(start))
	return summary
}

// catchUp makes the figures exact. All games taken must have been committed.
func (w *Writer) catchUp() error {
	if w.committed.Lagging || w.committed.Tuning != nil {
		w.committed = w.config.Tally.Summary(w.config.Run)
	}
	return nil
}
