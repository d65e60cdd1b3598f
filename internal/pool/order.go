package pool

import (
	"cmp"
	"slices"
)

// SetOrder says whose runs come first. Slots turn to a run that has moved up as their encounters end.
// The runs of an owner who is left out are held: they stay in the pool, and start no games.
func (p *Pool) SetOrder(owners []int64) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if !slices.Equal(owners, p.order) {
		p.order = slices.Clone(owners)
		p.applyOrder()
		p.changed.Broadcast()
	}
}

// applyOrder leaves the runs without an owner first, in the order of their coming.
func (p *Pool) applyOrder() {
	place := func(j *job) int { return slices.Index(p.order, j.owner) }
	for _, j := range p.jobs {
		j.held = j.owner != 0 && place(j) < 0
	}
	slices.SortStableFunc(p.jobs, func(a, b *job) int { return cmp.Compare(place(a), place(b)) })
}

// Use is what a run takes of a site.
type Use struct {
	// Load is how many slots its running games stand for.
	Load int
	// InPlay counts its encounters that are being played at any site.
	InPlay int
	// Sated tells that it would leave a further slot to later runs.
	Sated bool
}

// Uses has an entry for each owner who has a run in the pool.
func (p *Pool) Uses(site Site) map[int64]Use {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	uses := map[int64]Use{}
	for _, j := range p.jobs {
		uses[j.owner] = Use{
			Load:   j.playing[site] * max(1, j.terms[site].Weight),
			InPlay: j.inPlay(),
			Sated:  p.isFull(j, site) || !j.hasWorkFor(address{site: site}),
		}
	}
	return uses
}

// Demand is what a run would do with further slots.
type Demand struct {
	Run   *Run
	Owner int64
	// Wants says that it has an encounter for one now, and Spent that it has handed out its last.
	Wants, Spent bool
}

// Demands lists the runs that may start games, in the order in which they are due.
func (p *Pool) Demands() (demands []Demand) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, j := range p.jobs {
		if j.held || j.halted() {
			continue
		}
		j.refill()
		wants := len(j.waiting) > 0 || j.races != nil && len(j.races.overdue) > 0
		demands = append(demands, Demand{Run: j.run, Owner: j.owner, Wants: wants, Spent: j.exhausted})
	}
	return demands
}

// News tells one listener that the uses may have changed: a run has come, or a slot has found nothing to play.
func (p *Pool) News() <-chan struct{} { return p.news }

func (p *Pool) announce() {
	select {
	case p.news <- struct{}{}:
	default: // the last has yet to be heard
	}
}
