package queue

import (
	"context"
	"fmt"
	"slices"
	"time"

	"arbiter/internal/base/memory"
	"arbiter/internal/base/text"
	"arbiter/internal/engines/proc"
	"arbiter/internal/jobs"
	"arbiter/internal/pool"
)

const (
	// mostAttempts bounds the memory of many small jobs on many slots.
	mostAttempts = 8
	// asideFor is how long a job that gets no slot keeps its engines and its book.
	asideFor = time.Second
)

// step brings the work into line with the table. It returns how many jobs are left, apart from paused ones.
func (r *runner) step(ctx context.Context) (left int, err error) {
	open, err := r.Open()
	if err != nil {
		return 0, err
	}
	if err := r.resize(); err != nil {
		return 0, err
	}
	unpaused := slices.DeleteFunc(slices.Clone(open), func(job jobs.Job) bool { return job.Status == jobs.Paused })
	line := unpaused
	hasPlayers := r.slots > 0 || r.coordinator != nil
	if !hasPlayers || isClosed(r.options.Drain) {
		line = nil
	}
	r.pool.SetOrder(idsOf(line))
	uses := r.pool.Uses(r.site)
	r.stopUnwanted(idsOf(open), idsOf(line), uses)
	r.shareProcessors(line)
	served := r.serve(ctx, line, uses)
	r.setAside(line, served, uses)
	r.explainRest(len(unpaused), len(open)-len(unpaused))
	return len(unpaused), r.showStatuses(unpaused, uses)
}

func idsOf(all []jobs.Job) []int64 {
	ids := make([]int64, len(all))
	for i, job := range all {
		ids[i] = job.ID
	}
	return ids
}

func (r *runner) resize() error {
	stored, err := r.Slots()
	if err != nil {
		return err
	}
	slots := r.startingSlots
	if stored != nil {
		slots = *stored
	}
	if slots == r.slots {
		return nil
	}
	r.slots = slots
	if r.coordinator == nil {
		r.pool.Resize(r.site, slots)
	} else {
		r.coordinator.SetOwnSlots(slots)
	}
	memory.FitTo(slots)
	say(fmt.Sprintf("The queue has %s.", text.Count(slots, "slot")))
	if cpus := proc.CPUs(); slots > cpus {
		say(fmt.Sprintf("Warning: that exceeds the %s available, so engines will slow each other "+
			"and may overrun their clocks", text.Count(cpus, "core")))
	}
	return nil
}

// stopUnwanted ends the work on a cancelled job at once, and on any other that is not in line once its games are over.
func (r *runner) stopUnwanted(open, line []int64, uses map[int64]pool.Use) {
	for id, a := range r.attempts {
		switch {
		case !slices.Contains(open, id):
			a.abort()
		case !slices.Contains(line, id) && uses[id].InPlay == 0:
			a.leave(uses)
		}
	}
}

// leave ends an attempt that has no game in play.
func (a *attempt) leave(uses map[int64]pool.Use) {
	_, inPool := uses[a.job.ID]
	switch {
	case a.drained:
	case inPool:
		a.drained = true
		close(a.drain)
	default:
		a.abort()
	}
}

// serve shares the slots out from the front of the line, and starts the first job that would get some and has not
// begun. It returns how many jobs have a claim on a slot.
func (r *runner) serve(ctx context.Context, line []jobs.Job, uses map[int64]pool.Use) (served int) {
	free := r.slots
	reach := r.workersReach(line)
	for i, job := range line {
		if r.attempts[job.ID] == nil && i < mostAttempts {
			r.start(ctx, job)
		}
		if a := r.attempts[job.ID]; a != nil && a.keptBack {
			continue // it has no use for a slot until the jobs before it are done
		}
		use, inPool := uses[job.ID]
		free -= use.Load
		if !use.Sated {
			free = 0
		}
		allTaken := free <= 0 && i >= reach
		if !inPool || allTaken {
			return i + 1
		}
	}
	return len(line)
}

// workersReach is the place in line of the last job that workers play; the end of the line if one has nothing to play.
func (r *runner) workersReach(line []jobs.Job) (reach int) {
	if r.coordinator == nil {
		return 0
	}
	owners, idle := r.coordinator.Claims()
	for i, job := range line {
		if idle || slices.Contains(owners, job.ID) {
			reach = i
		}
	}
	return reach
}

// setAside ends the attempts that others have kept from all slots for a while. They go on when their turn comes.
func (r *runner) setAside(line []jobs.Job, served int, uses map[int64]pool.Use) {
	for i, job := range line {
		a := r.attempts[job.ID]
		switch {
		case a == nil:
		case i < served || uses[job.ID].InPlay > 0 || a.phase.Load() == building:
			a.asideSince = time.Time{}
		case a.asideSince.IsZero():
			a.asideSince = time.Now()
		case time.Since(a.asideSince) > asideFor:
			a.leave(uses)
		}
	}
}

// shareProcessors lets a job build only where that holds up no job before it: neither its timed games, nor its build.
func (r *runner) shareProcessors(line []jobs.Job) {
	taken := false
	for _, job := range line {
		a := r.attempts[job.ID]
		if a == nil {
			continue
		}
		now := a.phase.Load()
		switch {
		case now == building && taken:
			a.abort()
		case now == wantingToBuild && !taken && !a.granted:
			a.granted = true
			close(a.mayBuild)
		}
		a.keptBack = now == wantingToBuild && !a.granted
		timedHere := a.timed.Load() && r.slots > 0
		taken = taken || timedHere || now == wantingToBuild || now == building
	}
}

func (r *runner) showStatuses(unpaused []jobs.Job, uses map[int64]pool.Use) error {
	for _, job := range unpaused {
		if a := r.attempts[job.ID]; a != nil && uses[job.ID].InPlay > 0 {
			a.playedAt = time.Now()
		}
		if status := r.attempts[job.ID].status(); status != job.Status {
			if err := r.Show(job.ID, status); err != nil {
				return err
			}
		}
	}
	return nil
}

// status is that of a job with this attempt, which may be nil.
func (a *attempt) status() jobs.Status {
	switch {
	case a == nil || !a.asideSince.IsZero():
		return jobs.Waiting
	case a.phase.Load() == building:
		return jobs.Building
	case time.Since(a.playedAt) < asideFor: // a moment between two rounds or stages is no wait
		return jobs.Running
	}
	return jobs.Waiting
}

// explainRest says why nothing is played, once each time that it comes to that.
func (r *runner) explainRest(waiting, paused int) {
	var reason string
	switch {
	case len(r.attempts) > 0 || isClosed(r.options.Drain):
	case waiting > 0 && r.slots == 0:
		reason = "Nothing is played until arbiter queue slots N gives the queue some."
	case waiting > 0:
	case paused > 0:
		reason = "Nothing is left but " + text.Count(paused, "paused job") + "; arbiter queue resume ID goes on with one."
	case r.options.UntilEmpty:
		reason = "The queue is empty."
	default:
		reason = "The queue is empty; waiting for arbiter queue add."
	}
	if reason != "" && reason != r.said {
		say(reason)
	}
	r.said = reason
}
