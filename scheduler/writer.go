package scheduler

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"arbiter/internal/base/fail"
	"arbiter/internal/formats/eco"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/formats/pgnfile"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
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
	*claim
	format    func(*game.Record, eco.Opening) string
	enough    bool // the guest wants no more
	forfeits  forfeitWatch
	batch     []results.Entry
	text      []byte // the batch's PGN
	committed *standings.Summary
	fatal     error // a forfeit that ends the run
}

func newWriter(r *Runner, c *claim) *writer {
	w := &writer{
		Runner: r, claim: c, committed: c.tally.Summary(c.run),
		format:   (&pgn.Formatter{Tournament: r.tournament, RunKey: c.run.Key}).Format,
		forfeits: forfeitWatch{tournament: r.tournament, strict: r.options.Strict, idle: map[int]int{}},
	}
	if r.options.Guest != nil {
		w.format = r.options.Guest.Format
	}
	return w
}

// drain stores games until the slots have stopped, and returns why the run stopped early, if it did.
func (w *writer) drain(finished <-chan []*game.Record) error {
	err := w.store(finished)
	switch {
	case err == nil && (w.complete() || w.enough):
		return w.fatal
	case err == nil:
		return cmp.Or(w.fatal, w.causeOf(context.Canceled)) // with no other cause, the slots were drained
	}
	w.halt(err)
	for range finished { // the slots must not block while they stop
	}
	return err
}

func (w *writer) store(finished <-chan []*game.Record) (err error) {
	defer fail.Recover(&err)
	var due <-chan time.Time
	for {
		select {
		case records, open := <-finished:
			if !open {
				return w.commit()
			}
			if w.settled() {
				continue
			}
			for i := 0; i < len(records) && !w.settled(); i++ {
				w.take(records[i])
			}
			if due == nil {
				due = time.After(gatherFor)
			}
			if w.settled() {
				w.halt(cmp.Or(w.fatal, errTestOver))
			} else if len(w.batch) < largestBatch && w.options.Guest == nil {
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

func (w *writer) take(record *game.Record) {
	entry := results.Entry{Record: record}
	if record.Voided {
		w.run.Replayed++
		w.batch = append(w.batch, entry)
		return
	}
	if w.tournament.Variant == variant.Standard {
		entry.Opening = eco.Classify(record.StartFEN, record.Moves)
	}
	record.PGN = w.format(record, entry.Opening)
	w.batch, w.text = append(w.batch, entry), append(w.text, record.PGN...)
	if record.Worker != "" {
		w.tally.Arrived(record.Worker, time.Now(), record.Duration)
	}
	if w.add(record.Outcome()); w.options.Guest == nil {
		w.fatal = w.forfeits.check(record)
	}
}

// settled tells whether the run has its last game. Those that end later are dropped, like those that are stopped.
func (w *writer) settled() bool { return w.tally.TestOver() || w.fatal != nil || w.enough }

func (w *writer) commit() (err error) {
	if len(w.batch) == 0 {
		return nil
	}
	summary := w.tally.Summary(w.run)
	if err := w.ledger.Commit(w.batch, summary); err != nil {
		return fmt.Errorf("%w; the same command resumes once that is mended", err)
	}
	if w.tournament.PGN != "" {
		err = pgnfile.Append(w.tournament.PGN, w.text)
	}
	records := make([]*game.Record, len(w.batch))
	for i, entry := range w.batch {
		if records[i] = entry.Record; w.tournament.Format.Staged() && !entry.Record.Voided {
			w.feed.learn(entry.Record.Outcome())
		}
	}
	w.options.Observer.Committed(records, summary)
	if summary.Repeats > 0 && w.committed.Repeats == 0 {
		w.options.Observer.Warn("games are repeating earlier ones move for move; they are scored, but add no evidence")
	}
	if guest := w.options.Guest; guest != nil {
		if w.enough = guest.Enough(); w.enough {
			w.halt(errTestOver)
		} else {
			w.shown <- struct{}{}
		}
	}
	clear(w.batch)
	w.committed, w.batch, w.text = summary, w.batch[:0], w.text[:0]
	return err
}

// finish records how the run ended.
func (w *writer) finish(stop error) (*standings.Summary, error) {
	summary := *w.committed
	switch {
	case stop == nil:
		summary.Status = runs.Finished
	case errors.Is(stop, errTimeCap):
		summary.Status, summary.Note, stop = runs.Finished, stop.Error(), nil
	case errors.Is(stop, context.Canceled):
		summary.Status = runs.Interrupted
	default:
		summary.Status, summary.Note = runs.Failed, stop.Error()
	}
	if err := w.ledger.Commit(nil, &summary); err != nil && summary.Status != runs.Failed {
		summary.Status, stop = runs.Failed, err
	}
	return &summary, stop
}
