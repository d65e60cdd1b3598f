package queue

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"arbiter/internal/engines/proc"
	"arbiter/internal/jobs"
	"arbiter/internal/tournament/standings"
	"arbiter/internal/tournament/workload"
)

// settle records how an attempt ended. Only a failure of the database is an error.
func (r *runner) settle(a *attempt) error {
	id := a.job.ID
	delete(r.attempts, id)
	if errors.Is(a.err, errInputChanged) {
		r.unsteady[id] = true
	}
	if errors.Is(a.err, context.Canceled) {
		return r.Show(id, jobs.Waiting)
	}
	delete(r.unsteady, id)
	ending, err := a.ending()
	if err != nil {
		return err
	}
	if err := r.End(id, ending); err != nil {
		return err
	}
	job, err := r.Get(id)
	if err != nil {
		return err
	}
	if r.options.Ended != nil && job.Status == ending.Status {
		r.options.Ended(job, a.Outcome)
	}
	if err := r.shelf.sweep(r.Kept); err != nil {
		say("Warning: copies that no job needs are left: " + err.Error())
	}
	return nil
}

func (a *attempt) ending() (jobs.Ending, error) {
	var result any
	if a.Workload != nil {
		result = a.Workload.Result(a.Played)
	}
	encoded, err := json.Marshal(result)
	ending := jobs.Ending{Status: jobs.Finished, Result: string(encoded)}
	switch {
	case a.err != nil:
		ending.Status = jobs.Failed
		ending.Note = storedLine.ReplaceAllString(a.err.Error(), "")
	case a.Workload.SpeedOnly:
		measures := a.Workload.Measures
		ending.Note = strings.Join(standings.BuildRemarks(measures.Builds, measures.Speed), " ")
	default:
		last := a.Played[len(a.Played)-1]
		ending.Verdict = workload.Verdict(last.Summary)
		ending.Note = noteOn(a.job, last)
	}
	return ending, err
}

// noteOn says what someone who reads only the list must not miss.
func noteOn(job jobs.Job, last workload.Played) string {
	var sentences []string
	if last.Stage != "" && !workload.Passed(last.Summary) {
		sentences = append(sentences, fmt.Sprintf("Stage %s did not pass.", last.Stage))
	}
	if last.Summary.Note != "" {
		sentences = append(sentences, fmt.Sprintf("Stopped: %s; arbiter queue resume %d goes on.", last.Summary.Note, job.ID))
	}
	return strings.Join(append(sentences, standings.Warnings(last.Summary)...), " ")
}

// Report is a job with its result, as its command would print it as JSON.
type Report struct {
	jobs.Job
	Result json.RawMessage `json:"result"`
}

// ReportOn reads a job's result.
func (q *Queue) ReportOn(job jobs.Job) (Report, error) {
	details, err := q.Details(job.ID)
	return Report{job, json.RawMessage(details.Result)}, err
}

// notifier runs the user's command for one job at a time, beside the loop.
type notifier struct {
	done chan error // nil while none runs
}

func (n *notifier) wait() error {
	if n.done == nil {
		return nil
	}
	return <-n.done
}

// notify sees to the jobs that have ended, and tells whether any is still being seen to.
// A job is marked only after its command, so a kill can repeat a message, but not lose one.
func (r *runner) notify(ctx context.Context) (busy bool, err error) {
	n := &r.notifier
	if n.done != nil {
		select {
		case err := <-n.done:
			n.done = nil
			if err != nil {
				return false, err
			}
		default:
			return true, nil
		}
	}
	pending, err := r.Unnotified()
	at := slices.IndexFunc(pending, func(job jobs.Job) bool { return r.attempts[job.ID] == nil })
	if err != nil || at < 0 {
		return false, err
	}
	done := make(chan error, 1)
	n.done = done
	go func() {
		done <- r.makeKnown(ctx, pending[at])
		r.wake()
	}()
	return true, nil
}

func (r *runner) makeKnown(ctx context.Context, job jobs.Job) error {
	const longest = time.Minute
	if r.options.OnEnd == "" {
		return r.SetNotified(job)
	}
	report, err := r.ReportOn(job)
	if err != nil {
		return err
	}
	input, err := json.Marshal(report)
	if err != nil {
		return err
	}
	output, err := proc.Run(ctx, proc.Shell(r.options.OnEnd), bytes.NewReader(append(input, '\n')), longest)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		say(fmt.Sprintf("Warning: the --on-end command for job %d %v.%s", job.ID, err, proc.LastLines(output)))
	}
	return r.SetNotified(job)
}
