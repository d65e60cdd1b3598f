package results

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"strings"
	"time"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/filelock"
	"arbiter/internal/base/text"
)

// RequestSetAside has the games of some workers set aside at a user's wish, and refuses a name that the run does not
// know. It stores the request, and waits for the process that plays the run to carry it out. If there is none, or
// none any more, it does so itself, and returns the run's ledger for the caller to release; else the ledger is nil.
// If the context ends first, the request stays for whoever plays the run.
func (s *Store) RequestSetAside(ctx context.Context, run Run, workers []string) (*Ledger, error) {
	const lookEvery = 50 * time.Millisecond
	if err := s.checkWorkers(run.ID, workers); err != nil {
		return nil, err
	}
	s, err := s.writable()
	if err != nil {
		return nil, err
	}
	if err := s.write(func(tx *sql.Tx) error { return insertRequests(tx, run.ID, workers) }); err != nil {
		return nil, err
	}
	isOurs := func(request Suspension) bool { return slices.Contains(workers, request.Worker) }
	for {
		ledger, err := s.carryOutRequests(run)
		if !errors.Is(err, filelock.ErrHeld) {
			return ledger, err
		}
		pending, err := s.requested(run.ID)
		if err != nil || !slices.ContainsFunc(pending, isOurs) {
			return nil, err
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(lookEvery):
		}
	}
}

func (s *Store) checkWorkers(run int64, workers []string) error {
	const query = `SELECT worker FROM outcomes WHERE run = ?1 AND worker IS NOT NULL
		UNION SELECT worker FROM set_aside_games WHERE run = ?1 AND worker IS NOT NULL
		UNION SELECT worker FROM suspensions WHERE run = ?1 ORDER BY 1`
	known, err := collect(s, scanValue[string], query, run)
	if err != nil {
		return err
	}
	if len(known) == 0 {
		return fail.Inputf("no game of run %d was played by a worker; arbiter list shows the other runs", run)
	}
	for _, worker := range workers {
		if slices.Contains(known, worker) {
			continue
		}
		advice := "its workers are " + strings.Join(known, ", ")
		if nearest := text.Nearest(worker, known); nearest != "" {
			advice = "did you mean " + nearest + "? Its workers are " + strings.Join(known, ", ")
		}
		return fail.Inputf("run %d has no worker %q; %s", run, worker, text.Clean(advice))
	}
	return nil
}

// insertRequests leaves out the workers that are suspended already and have no games left in the run.
func insertRequests(tx *sql.Tx, run int64, workers []string) error {
	const statement = `INSERT OR IGNORE INTO suspension_requests (run, worker) SELECT ?1, ?2
		WHERE NOT EXISTS (SELECT 1 FROM suspensions WHERE run = ?1 AND worker = ?2)
		OR EXISTS (SELECT 1 FROM outcomes WHERE run = ?1 AND worker = ?2)`
	for _, worker := range workers {
		if _, err := tx.Exec(statement, run, worker); err != nil {
			return err
		}
	}
	return nil
}

// carryOutRequests fails with filelock.ErrHeld while the run is being played.
func (s *Store) carryOutRequests(run Run) (_ *Ledger, err error) {
	l := &Ledger{store: s, source: s, Run: run, Resumed: true}
	defer func() {
		if err != nil {
			l.Release()
		}
	}()
	if err := l.acquire(); err != nil {
		return nil, err
	}
	requests, err := l.Requested()
	if err != nil {
		return nil, err
	}
	if err := l.SetAside(requests, nil); err != nil {
		return nil, err
	}
	if err := s.refresh(&l.Run); err != nil { // with no request left, the last player has changed it
		return nil, err
	}
	return l, nil
}
