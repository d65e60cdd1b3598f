// Package pool gets games played. A pool has slots, on this machine or on others, and all run the same loop: take an
// encounter from the run that is due, play it, and deliver its games. The pool outlives its runs, and can be resized.
package pool

import (
	"context"
	"slices"
	"sync"
	"time"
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
	order   []int64          // of the owners whose runs may play
	news    chan struct{}
}

// address names a slot.
type address struct {
	site   Site
	number int
}

// New makes a pool whose sites have no slots yet. The caller must Close it.
func New(sites ...Site) *Pool {
	p := &Pool{sites: sites, sizes: map[Site]int{}, running: map[address]bool{}, news: make(chan struct{}, 1)}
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
func (p *Pool) Play(ctx context.Context, work Work) error { return p.PlayFor(ctx, work, 0) }

// PlayFor is Play for a run that takes its owner's place in the order; see [Pool.SetOrder].
func (p *Pool) PlayFor(ctx context.Context, work Work, owner int64) error {
	j := newJob(ctx, work.run, owner)
	defer j.leaveSites()
	if err := j.enterSites(p.sites); err != nil {
		return err
	}
	var checks <-chan time.Time
	if len(p.sites) > 1 {
		j.races = &races{}
		ticker := time.NewTicker(raceCheck)
		defer ticker.Stop()
		checks = ticker.C
	}
	p.mutex.Lock()
	p.jobs = append(p.jobs, j)
	j.reportWaiting()
	p.applyOrder()
	p.announce()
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
		case <-checks:
			p.mutex.Lock()
			j.races.findOverdue(j.run.HangTime)
			p.mutex.Unlock()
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
