package jobs

import (
	"database/sql"
	"errors"
	"slices"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/tables"
)

// Pause keeps a job from starting games until it is resumed.
func (t Table) Pause(id int64) error {
	return t.steer(id, "paused", []Status{Finished, Failed, Cancelled}, `status = 'paused'`)
}

// Resume has a job go on after a pause or its time cap, or tries a failed one again.
func (t Table) Resume(id int64) error {
	return t.steer(id, "resumed", []Status{Finished, Cancelled}, `status = iif(status IN `+due+`, status, 'waiting'),
		note = '', verdict = NULL, result = 'null', notified = FALSE`)
}

// Cancel ends a job for good. Its games stay.
func (t Table) Cancel(id int64) error {
	return t.steer(id, "cancelled", []Status{Finished}, `status = 'cancelled'`)
}

// SetPriority moves a job in the queue.
func (t Table) SetPriority(id int64, priority int) error {
	return t.steer(id, "given a priority", []Status{Finished, Cancelled}, `priority = ?`, priority)
}

// steer makes a user's change, unless the job is in a state that refuses it.
func (t Table) steer(id int64, done string, refusing []Status, assignments string, args ...any) error {
	return tables.Write(t.access, func(tx *sql.Tx) error {
		var status Status
		var hasGamesLeft bool
		err := tx.QueryRow(`SELECT status, `+capped+` FROM jobs WHERE id = ?`, id).Scan(&status, &hasGamesLeft)
		switch {
		case errors.Is(err, sql.ErrNoRows):
			return noSuchJob(id)
		case err != nil:
			return err
		case slices.Contains(refusing, status) && !hasGamesLeft:
			return fail.Inputf("job %d cannot be %s, since its status is %s; queue add makes a new one", id, done, status)
		}
		_, err = tx.Exec(`UPDATE jobs SET `+assignments+` WHERE id = ?`, append(args, id)...)
		return err
	})
}

// Show records what a job is doing, unless it has been paused or cancelled meanwhile.
func (t Table) Show(id int64, status Status) error {
	return t.exec(`UPDATE jobs SET status = ? WHERE id = ? AND status IN `+due, status, id)
}

// SetRun records the run that a job has begun.
func (t Table) SetRun(id, run int64) error {
	return t.exec(`UPDATE jobs SET run = ? WHERE id = ?`, run, id)
}

// SetLog records what a job's builds have printed.
func (t Table) SetLog(id int64, log string) error {
	return t.exec(`UPDATE jobs SET log = ? WHERE id = ?`, log, id)
}

// SetProgress records what a job need not do again.
func (t Table) SetProgress(id int64, progress string) error {
	return t.exec(`UPDATE jobs SET progress = ? WHERE id = ?`, progress, id)
}

// End records how a job came out, unless it has been cancelled meanwhile.
func (t Table) End(id int64, e Ending) error {
	return t.exec(`UPDATE jobs SET status = ?, verdict = ?, note = ?, result = ? WHERE id = ? AND status IN `+open,
		e.Status, e.Verdict, e.Note, e.Result, id)
}

// SetNotified records that a job's end has been made known, unless the job has been taken up again since.
func (t Table) SetNotified(job Job) error {
	return t.exec(`UPDATE jobs SET notified = TRUE WHERE id = ? AND status = ?`, job.ID, job.Status)
}
