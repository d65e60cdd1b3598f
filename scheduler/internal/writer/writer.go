// Package writer is the one place where a run's games are stored. It commits them, and only then shows them.
package writer

import (
	"errors"
	"fmt"
	"time"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/files"
	"arbiter/internal/formats/eco"
	"arbiter/internal/formats/pgnfile"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
	"arbiter/internal/tournament/tally"
	"arbiter/results"
)

const (
	// gatherFor lets fast games share one sync of the disk.
	gatherFor    = 100 * time.Millisecond
	largestBatch = 128
	// largestSpreadBatch is for workers' games, which can come in faster than the disk syncs.
	largestSpreadBatch = 512
	// backlog is how many deliveries may wait for the writer before play waits too.
	backlog = 64
)

// ErrEnough says that the run needs no more games. It is no failure.
var ErrEnough = errors.New("the run needs no more games")

// Config says where games go, and who hears of them. The functions are called from the writer's goroutine.
type Config struct {
	Ledger *results.Ledger
	Run    runs.Run
	Tally  *tally.Tally // with the games that the run already has
	// Format writes a game's PGN, and PGNFile, if not empty, gets it too.
	Format  func(*game.Record, eco.Opening) string
	PGNFile string
	// AwaitPGNFile, if not nil, returns when the file is free to be written.
	AwaitPGNFile func() error
	// PGNStream, if not nil, gets the games in place of the file.
	PGNStream *files.Stream
	// Lockstep commits each delivery by itself, and has Deliver wait until it has been shown.
	Lockstep bool
	// Check, if not nil, sees each game as it is counted. An error makes that game the last.
	Check func(*game.Record) error
	// Committed sees games that are safely stored. An error makes them the last.
	Committed func([]*game.Record, *standings.Summary) error
	// Stop is told once, with the reason, when the writer will take no more games.
	Stop func(reason error)
}

// Writer stores the games that are delivered to it.
type Writer struct {
	config     Config
	deliveries chan delivery
	closed     chan struct{}

	// These belong to the writer's goroutine until it has closed.
	batch     []results.Entry
	text      []byte // the batch's PGN
	committed *standings.Summary
	refitAt   time.Time // when a large field is next worth a fit
	stopped   error     // why no more games are taken
	broken    bool      // a write has failed
}

type delivery struct {
	records []*game.Record
	shown   chan struct{} // nil unless someone waits for it
}

// Start begins to take games. The summary is the run's as it stands. The caller must Close the writer.
func Start(config Config, summary *standings.Summary) *Writer {
	w := &Writer{
		config:     config,
		deliveries: make(chan delivery, backlog),
		closed:     make(chan struct{}),
		committed:  summary,
	}
	go w.serve()
	return w
}

// Deliver hands over games that are to be stored together. Any goroutine may call it, until Close.
// Games that come after the last are dropped, like those that are stopped in play.
func (w *Writer) Deliver(records []*game.Record) {
	if !w.config.Lockstep {
		w.deliveries <- delivery{records: records}
		return
	}
	shown := make(chan struct{})
	w.deliveries <- delivery{records, shown}
	<-shown
}

// Close stores what has been delivered. It returns the figures of all that is committed, and why the writer stopped
// taking games, if it did. The figures can be lagging only after a failure.
func (w *Writer) Close() (*standings.Summary, error) {
	close(w.deliveries)
	<-w.closed
	return w.committed, w.stopped
}

func (w *Writer) serve() {
	defer close(w.closed)
	var due <-chan time.Time // nil while the batch is empty
	for {
		select {
		case d, open := <-w.deliveries:
			if !open {
				w.attempt(w.commit)
				w.attempt(w.catchUp)
				return
			}
			w.receive(d)
		case <-due:
			w.attempt(w.commit)
		}
		if len(w.batch) == 0 {
			due = nil
		} else if due == nil {
			due = time.After(gatherFor)
		}
	}
}

func (w *Writer) receive(d delivery) {
	w.attempt(func() error {
		for _, record := range d.records {
			if w.stopped == nil {
				w.take(record)
			}
		}
		if w.config.Lockstep || w.stopped != nil || w.isBatchFull() {
			return w.commit()
		}
		return nil
	})
	if d.shown != nil {
		close(d.shown)
	}
}

func (w *Writer) isBatchFull() bool {
	if len(w.batch) < largestBatch {
		return false
	}
	return w.batch[0].Record.Worker == "" || len(w.batch) >= largestSpreadBatch
}

// attempt takes a step unless one has failed. A failure outranks any other reason to stop.
func (w *Writer) attempt(step func() error) {
	if w.broken {
		return
	}
	if err := guarded(step); err != nil {
		w.stop(err)
		w.stopped = err
		w.broken = true
		w.batch = nil
	}
}

func guarded(step func() error) (err error) {
	defer fail.Recover(&err)
	return step()
}

// stop does nothing for a nil reason, or after the first.
func (w *Writer) stop(reason error) {
	if reason != nil && w.stopped == nil {
		w.stopped = reason
		w.config.Stop(reason)
	}
}

// take counts a game, and adds it to the batch.
func (w *Writer) take(record *game.Record) {
	w.batch = append(w.batch, EntryOf(record, w.config.Run.Variant, w.config.Format))
	if record.Voided {
		w.config.Run.Replayed++
		return
	}
	w.text = append(w.text, record.PGN...)
	if record.Worker != "" {
		w.config.Tally.Arrived(record.Worker, time.Now(), record.Duration)
	}
	w.config.Tally.Add(record.Outcome())
	if w.config.Check != nil {
		w.stop(w.config.Check(record))
	}
	if w.config.Tally.TestOver() {
		w.stop(ErrEnough)
	}
}

// EntryOf names a game's opening and writes its PGN, unless it is voided.
func EntryOf(record *game.Record, rules variant.Name, format func(*game.Record, eco.Opening) string) results.Entry {
	entry := results.Entry{Record: record}
	if record.Voided {
		return entry
	}
	if rules == variant.Standard {
		entry.Opening = eco.Classify(record.StartFEN, record.Moves)
	}
	record.PGN = format(record, entry.Opening)
	return entry
}

func (w *Writer) commit() error {
	if len(w.batch) == 0 {
		return nil
	}
	summary := w.summarise()
	if err := w.config.Ledger.Commit(w.batch, summary); err != nil {
		return fmt.Errorf("%w; the same command resumes once that is mended", err)
	}
	w.committed = summary
	var fileErr error
	if w.config.PGNStream != nil {
		fileErr = pgnfile.Send(w.config.PGNStream, w.text)
	} else if w.config.PGNFile != "" {
		fileErr = w.appendPGN()
	}
	records := make([]*game.Record, len(w.batch))
	for i, entry := range w.batch {
		records[i] = entry.Record
	}
	clear(w.batch)
	w.batch = w.batch[:0]
	w.text = w.text[:0]
	w.stop(w.config.Committed(records, summary)) // they are stored, whatever became of the file
	return fileErr
}

func (w *Writer) appendPGN() error {
	if w.config.AwaitPGNFile != nil {
		if err := w.config.AwaitPGNFile(); err != nil {
			return err
		}
	}
	return pgnfile.Append(w.config.PGNFile, w.text)
}
