package pool

import (
	"context"
	"errors"
	"slices"

	"arbiter/internal/base/fail"
)

// loop is the life of a slot. It keeps its engines for as long as it stays with one run.
func (p *Pool) loop(at address) {
	var current *job
	var slot Slot
	for {
		next, encounter := p.await(at, current)
		if next != current && current != nil {
			p.release(current, at.site, slot)
		}
		if next == nil && current == nil {
			return
		}
		if next != current && next != nil {
			slot = next.terms[at.site].Open(at.number)
		}
		current = next
		if current != nil {
			p.play(current, slot, encounter)
		}
	}
}

// await ends the slot's encounter for the current job, if it has one, and returns its next, with that one's job.
// It returns no job if the slot is to let go of the current one, or, having none, to end.
func (p *Pool) await(at address, current *job) (*job, Encounter) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if current != nil {
		current.playing[at.site]--
	}
	next := p.due(at)
	if current != nil && next != current {
		current.reportWaiting()
		p.changed.Broadcast() // there is room that another slot may be waiting for
	}
	for next == nil {
		switch {
		case current != nil && (current.over() || current.hasSlotsToSpare(at.site) || !p.isWanted(at)):
			return nil, Encounter{}
		case !p.isWanted(at):
			delete(p.running, at)
			return nil, Encounter{}
		}
		p.announce()
		p.changed.Wait()
		next = p.due(at)
	}
	if next != current {
		next.slots++
		next.open[at.site]++
	}
	next.playing[at.site]++
	next.reportWaiting()
	encounter := p.deal(next, at.site)
	encounter.unwanted = func() bool { return p.isSetAside(at, next) }
	return next, encounter
}

// deal gives a slot the job's next encounter, or else one that is overdue.
func (p *Pool) deal(j *job, site Site) Encounter {
	switch {
	case j.races == nil:
		return j.take(site)
	case len(j.waiting) > 0:
		return p.enter(j, j.races.begin(j.take(site)), site)
	}
	at := j.races.overdueFor(site, j.terms[site])
	overdue := j.races.overdue[at]
	j.races.overdue = slices.Delete(j.races.overdue, at, at+1)
	return p.enter(j, overdue, site)
}

func (p *Pool) isWanted(at address) bool { return at.number < p.sizes[at.site] }

// due returns the job that the slot is to play for, or nil. One that has to wait for room is not overtaken.
func (p *Pool) due(at address) *job {
	if !p.isWanted(at) {
		return nil
	}
	for _, j := range p.jobs {
		if !j.hasWorkFor(at) {
			continue
		}
		if p.isFull(j, at.site) {
			continue
		}
		weight := j.terms[at.site].Weight
		load := p.load(at.site)
		if weight > 0 && load > 0 && load+weight > p.sizes[at.site] {
			return nil
		}
		return j
	}
	return nil
}

// isFull tells whether a job's own games leave too few of a site's slots for another of them.
func (p *Pool) isFull(j *job, site Site) bool {
	playing := j.playing[site]
	return playing > 0 && (playing+1)*j.terms[site].Weight > p.sizes[site]
}

// load is how many of a site's slots its running games stand for.
func (p *Pool) load(site Site) (load int) {
	for _, j := range p.jobs {
		load += j.playing[site] * j.terms[site].Weight
	}
	return load
}

func (p *Pool) isSetAside(at address, j *job) bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	size := p.sizes[at.site]
	weight := j.terms[at.site].Weight
	return j.held || !p.isWanted(at) || weight > 0 && p.load(at.site) > max(size, weight)
}

func (p *Pool) play(j *job, slot Slot, encounter Encounter) {
	err := playGuarded(encounter.ctx, slot, encounter)
	if encounter.runner != nil {
		if err != nil && !errors.Is(err, ErrHandedBack) && encounter.ctx.Err() == nil {
			j.stop(err)
		}
		p.leave(j, encounter.runner)
		return
	}
	if rest, isPart := errors.AsType[Rest](err); isPart {
		encounter.Fixtures = rest
		err = ErrHandedBack
	}
	if errors.Is(err, ErrHandedBack) {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		j.putBack(encounter)
		p.changed.Broadcast()
	} else if err != nil {
		j.stop(err)
	}
}

func playGuarded(ctx context.Context, slot Slot, encounter Encounter) (err error) {
	defer fail.Recover(&err)
	if encounter.Dropped == nil {
		return slot.Play(ctx, encounter)
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	defer context.AfterFunc(encounter.Dropped, stop)()
	if err := slot.Play(ctx, encounter); encounter.Dropped.Err() == nil {
		return err
	}
	return nil
}

func (p *Pool) release(j *job, site Site, slot Slot) {
	slot.Close()
	p.mutex.Lock()
	defer p.mutex.Unlock()
	j.slots--
	j.open[site]--
	j.notify()
}
