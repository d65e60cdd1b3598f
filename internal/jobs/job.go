// Package jobs is the queue's part of the database: the jobs, and the changes of state that are allowed to each.
//
// Any process may add and steer jobs. Each change is one transaction that checks the state it starts from, so the
// process that plays them never undoes what a user has asked for.
package jobs

import (
	"time"

	"arbiter/rating"
)

// Status is the state of a job.
type Status string

// The states of a job.
const (
	Waiting   Status = "waiting"
	Building  Status = "building"
	Running   Status = "running"
	Paused    Status = "paused"
	Finished  Status = "finished"
	Failed    Status = "failed"
	Cancelled Status = "cancelled"
)

// Groups of jobs, for SQL.
const (
	due   = `('waiting', 'building', 'running')`
	open  = `('waiting', 'building', 'running', 'paused')`
	ended = `('finished', 'failed', 'cancelled')`
	// capped is true of a job that has finished at its time cap, and so has games left.
	capped = `(jobs.status = 'finished' AND EXISTS (SELECT 1 FROM runs WHERE runs.id = jobs.run AND runs.note <> ''))`
)

// Job is a command that waits for its turn, or has had it.
type Job struct {
	ID       int64           `json:"id"`
	Name     string          `json:"name"`
	Kind     string          `json:"kind"` // the command, such as "test"
	Priority int             `json:"priority"`
	Status   Status          `json:"status"`
	Run      *int64          `json:"run"` // the latest that it began
	Verdict  *rating.Verdict `json:"verdict"`
	Note     string          `json:"note"`
	Created  time.Time       `json:"created"`
}

// Details are the long parts of a job. All but the log are JSON, whose form is the queue's business.
type Details struct {
	Pinned, Progress, Log, Result string
}

// Ending is how a job came out.
type Ending struct {
	Status  Status
	Verdict *rating.Verdict
	Note    string
	Result  string // JSON
}
