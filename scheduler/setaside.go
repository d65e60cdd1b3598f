package scheduler

import (
	"fmt"

	"arbiter/internal/tournament/runs"
	"arbiter/results"
	"arbiter/scheduler/internal/writer"
)

// setAside takes some workers' games out of the run, and reads it again as if it were being resumed.
func (r *Runner) setAside(c *claim, s *suspension) error {
	format := r.reportingOf(c).format
	var uncommitted []results.Entry
	for _, record := range s.withheld {
		uncommitted = append(uncommitted, writer.EntryOf(record, c.run.Variant, format))
	}
	if err := c.ledger.SetAside(s.workers, uncommitted); err != nil {
		return err
	}
	for _, w := range s.workers {
		r.options.Observer.Warn(fmt.Sprintf("worker %s is suspended, since %s; "+
			"its games are set aside, and will be played again elsewhere", w.Worker, w.Reason))
	}
	return r.reload(c)
}

// reload reads a run again after its stored games have changed.
func (r *Runner) reload(c *claim) error {
	reloaded, err := r.load(c.ledger, r.Outline().Run)
	if err != nil {
		return err
	}
	*c = *reloaded
	return nil
}

// setAsidePending finishes what a kill or a user has left to be done, before anything rests on the stored games.
func (r *Runner) setAsidePending(c *claim) error {
	for {
		requested, err := c.ledger.Requested()
		if err != nil {
			return err
		}
		pending := &suspension{workers: requested}
		if len(requested) == 0 && c.ledger.Run.Status != runs.Finished {
			pending = suspensionOf(c.roster.Review())
		}
		if pending == nil || len(pending.workers) == 0 {
			return nil
		}
		if err := r.setAside(c, pending); err != nil {
			return err
		}
	}
}
