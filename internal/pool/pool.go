// Package pool gets games played. A pool has slots, on this machine or on others, and all run the same loop: take an
// encounter from the run that is due, play it, and deliver its games. The pool outlives its runs, and can be resized.
package pool

import (
	"context"
	"errors"
	"slices"
	"sync"

	"arbiter/internal/base/fail"
)

// Pool is safe for concurrent use.
type Pool struct {
	sites []Site
	slots sync.WaitGroup

	mutex   sync.Mutex
	changed *sync.Cond // wakes the idle slots
	sizes   map[Site]int
	running map[address]bool // a slot outlasts its site's shrinking until it has finished its encounter
	jobs    []*job           // in the order in which they are due
}

// address names a slot.
type address struct {
	site   Site
	number int
}

// New makes a pool whose sites have no slots yet. The caller must Close it.
func New(sites ...Site) *Pool {
	p := &Pool{sites: sites, sizes: map[Site]int{}, running: map[address]bool{}}
	p.changed = sync.NewCond(&p.mutex)
	return p
}

// Resize sets how many slots a site has. Those that are too many finish their encounters first.
func (p *Pool) Resize(site Site, size int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.sizes[site] = size
	for number := range size {
		at := address{site, number}
		if !p.running[at] {
			p.running[at] = true
			p.slots.Go(func() { p.loop(at) })
		}
	}
	p.changed.Broadcast()
}

// Close ends the slots, and waits for them. No run may be in play.
func (p *Pool) Close() {
	for _, site := range p.sites {
		p.Resize(site, 0)
	}
	p.slots.Wait()
}

// Play gets a run's games played. Earlier runs come first, and a later one gets the slots that they leave idle.
// It returns when no slot plays the run any more: with nil after its last game or a drain, and else with the reason.
func (p *Pool) Play(ctx context.Context, work Work) error {
	j := newJob(ctx, work.run)
	defer j.leaveSites()
	if err := j.enterSites(p.sites); err != nil {
		return err
	}
	p.mutex.Lock()
	p.jobs = append(p.jobs, j)
	p.mutex.Unlock()
	stopped, drained := j.ctx.Done(), j.run.Drain
	for !p.retire(j) {
		select {
		case <-stopped:
			stopped = nil
		case <-drained:
			drained = nil
		case <-j.run.News:
		case <-j.changed:
		}
	}
	return context.Cause(j.ctx)
}

// retire removes a job that is over and has no slot left. For any other, it has the idle slots look again.
func (p *Pool) retire(j *job) bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if j.slots == 0 {
		j.refill() // there may be no slot to find out that the run has ended
	}
	if j.slots > 0 || !j.over() {
		p.changed.Broadcast()
		return false
	}
	p.jobs = slices.DeleteFunc(p.jobs, func(other *job) bool { return other == j })
	return true
}

// loop is the life of a slot. It keeps its engines for as long as it stays with one run.
func (p *Pool) loop(at address) {
	var current *job
	var slot Slot
	for {
		next, encounter := p.await(at, current)
		if next != current && current != nil {
			p.release(current, slot)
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

// await returns the slot's next encounter, with its job. It returns no job if the slot is to let go of the current
// one, or, having none, to end.
func (p *Pool) await(at address, current *job) (*job, Encounter) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for at.number < p.sizes[at.site] {
		for _, j := range p.jobs {
			encounter, ok := j.take(at)
			if !ok {
				continue
			}
			if j != current {
				j.slots++
			}
			return j, encounter
		}
		if current != nil && current.over() {
			return nil, Encounter{}
		}
		p.changed.Wait()
	}
	if current == nil {
		delete(p.running, at)
	}
	return nil, Encounter{}
}

func (p *Pool) play(j *job, slot Slot, encounter Encounter) {
	err := playGuarded(j.ctx, slot, encounter)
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
	return slot.Play(ctx, encounter)
}

func (p *Pool) release(j *job, slot Slot) {
	slot.Close()
	p.mutex.Lock()
	defer p.mutex.Unlock()
	j.slots--
	j.notify()
}
