package scheduler

import (
	"context"
	"errors"
	"time"

	"arbiter/internal/eco"
	"arbiter/internal/fail"
	"arbiter/internal/game"
	"arbiter/internal/pgn"
	"arbiter/internal/standings"
	"arbiter/internal/variant"
	"arbiter/results"
)

const (
	// gatherFor lets fast games share one sync of the disk.
	gatherFor    = 100 * time.Millisecond
	largestBatch = 256
)

// writer commits finished games, and only then shows them.
type writer struct {
	*Runner
	ledger    *results.Ledger
	file      *pgnFile
	formatter pgn.Formatter
	run       standings.Run
	tally     *standings.Tally
	batch     []results.Entry
	committed *standings.Summary
}

func newWriter(r *Runner, ledger *results.Ledger, file *pgnFile) *writer {
	w := &writer{Runner: r, ledger: ledger, file: file, run: ledger.Run()}
	w.formatter = pgn.Formatter{Tournament: r.tournament, RunKey: w.run.Key}
	w.tally = standings.NewTally(&w.run)
	w.committed = w.tally.Summary(w.run)
	return w
}

// drain stores games until the slots have stopped, and returns why the run stopped early, if it did.
func (w *writer) drain(finished <-chan *game.Record) error {
	err := w.store(finished)
	if err == nil {
		return context.Cause(w.playing)
	}
	w.halt(err)
	for range finished { // the slots must not block while they stop
	}
	return err
}

func (w *writer) store(finished <-chan *game.Record) (err error) {
	defer fail.Recover(&err)
	var due <-chan time.Time
	for {
		select {
		case record, open := <-finished:
			if !open {
				return w.commit()
			}
			if w.tally.TestOver() {
				continue // it ended after the verdict, like the games that were stopped
			}
			if w.add(record); len(w.batch) == 1 {
				due = time.After(gatherFor)
			}
			if w.tally.TestOver() {
				w.halt(errTestOver)
			} else if len(w.batch) < largestBatch {
				continue
			}
		case <-due:
		}
		due = nil
		if err := w.commit(); err != nil {
			return err
		}
	}
}

func (w *writer) add(record *game.Record) {
	entry := results.Entry{Record: record}
	if w.tournament.Variant == variant.Standard {
		entry.Opening = eco.Classify(record.StartFEN, record.Moves)
	}
	entry.PGN = w.formatter.Format(record, entry.Opening)
	w.batch = append(w.batch, entry)
	w.tally.Add(record.Outcome())
}

func (w *writer) commit() error {
	if len(w.batch) == 0 {
		return nil
	}
	summary := w.tally.Summary(w.run)
	if err := w.ledger.Commit(w.batch, summary); err != nil {
		return err
	}
	if summary.Repeats > 0 && w.committed.Repeats == 0 {
		defer w.options.Observer.Warn("games are repeating earlier ones move for move; they are scored, but add no evidence")
	}
	w.committed = summary
	if err := w.file.append(w.batch); err != nil {
		return err
	}
	records := make([]*game.Record, len(w.batch))
	for i, entry := range w.batch {
		records[i] = entry.Record
	}
	w.options.Observer.Committed(records, summary)
	clear(w.batch)
	w.batch = w.batch[:0]
	return nil
}

// finish records how the run ended.
func (w *writer) finish(stop error) (*standings.Summary, error) {
	summary := *w.committed
	switch {
	case stop == nil || errors.Is(stop, errTestOver):
		summary.Status, stop = standings.Finished, nil
	case errors.Is(stop, errTimeCap):
		summary.Status, summary.Note, stop = standings.Finished, stop.Error(), nil
	case errors.Is(stop, context.Canceled):
		summary.Status = standings.Interrupted
	default:
		summary.Status, summary.Note = standings.Failed, stop.Error()
	}
	if err := w.ledger.Commit(nil, &summary); err != nil && summary.Status != standings.Failed {
		summary.Status, stop = standings.Failed, err
	}
	return &summary, stop
}
