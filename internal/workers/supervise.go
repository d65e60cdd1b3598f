package workers

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"
)

// supervise notices workers that have fallen silent, and rebuilds the queue if a server has lost it.
func (c *Coordinator) supervise(ctx context.Context) {
	troubled := false
	for rest(ctx, greetEvery) {
		c.dropSilentWorkers()
		if c.recallIfDeserted() {
			c.withdrawAll(ctx)
		}
		offered := c.offeredNow()
		queued, err := c.ensure(ctx, c.manifest.Lease)
		if err != nil && !troubled && ctx.Err() == nil {
			c.observer.Warn(fmt.Sprintf("the NATS server does not answer (%v); the workers go on when it does", err))
		}
		if err == nil {
			// Only what was on offer all the while that the queue was being counted must be in it.
			jobs := c.stillOffered(offered)
			if queued < len(jobs) || troubled {
				c.publish(jobs...)
			}
		}
		troubled = err != nil
	}
}

func (c *Coordinator) dropSilentWorkers() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for id, w := range c.workers {
		if time.Since(w.seen) > c.manifest.Lease+greetEvery {
			delete(c.workers, id)
			c.countSlots()
			c.observer.Warn(fmt.Sprintf("worker %s has fallen silent; its games go to others", w.Name))
		}
	}
}

// recallIfDeserted hands the offers back to the pool if no worker is left, so that this machine can play them.
// It tells whether there were any.
func (c *Coordinator) recallIfDeserted() bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.remoteSlots > 0 || c.run.Placement.Slots == 0 || len(c.offers) == 0 {
		return false
	}
	for _, o := range c.offers {
		close(o.settled)
	}
	clear(c.offers)
	return true
}

// offeredNow lists the offers by their first games, oldest first.
func (c *Coordinator) offeredNow() []int {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return slices.Sorted(maps.Keys(c.offers))
}

func (c *Coordinator) stillOffered(firsts []int) []job {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	var jobs []job
	for _, first := range firsts {
		if o := c.offers[first]; o != nil {
			jobs = append(jobs, job{Digest: c.digest, Fixtures: o.fixtures})
		}
	}
	return jobs
}
