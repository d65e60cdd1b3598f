package workers

import (
	"context"
	"fmt"
	"time"

	"arbiter/internal/pool"
	"arbiter/internal/tournament/roster"
)

const superviseEvery = 100 * time.Millisecond

// supervise keeps the pool in step with the workers, and the workers with the pool.
func (c *Coordinator) supervise(ctx context.Context) {
	ticker := time.NewTicker(superviseEvery)
	defer ticker.Stop()
	slots := 0
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		case <-c.woken:
		}
		total, roomChanged, reassigned := c.takeStock(c.pool.Demands())
		if total != slots || roomChanged {
			slots = total
			c.pool.Resize(remoteSite{c}, total) // which also has idle slots look again
		}
		if reassigned {
			c.callWorkers()
		}
	}
}

// wake has the supervisor look at once.
func (c *Coordinator) wake() { signal(c.woken) }

// takeStock returns how many remote slots the pool needs, and what has changed.
func (c *Coordinator) takeStock(demands []pool.Demand) (slots int, roomChanged, reassigned bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.lineUp(demands)
	c.dropSilentWorkers()
	c.recallUnheld()
	for _, w := range c.workers {
		if due := c.choose(w); due != w.assigned {
			w.assigned = due
			reassigned = true
		}
		slots += max(w.Slots, len(w.Holds))
	}
	for _, s := range c.runs {
		room := int32(c.countIn(s))
		roomChanged = s.room.Swap(room) != room || roomChanged
	}
	// The offers of a worker that has gone, or has turned to another run, keep slots of the pool for a while.
	return 2 * slots, roomChanged, reassigned
}

func (c *Coordinator) lineUp(demands []pool.Demand) {
	c.line = c.line[:0]
	for _, demand := range demands {
		s := c.runs[demand.Run]
		if s == nil {
			continue
		}
		s.owner = demand.Owner
		if demand.Wants {
			s.wantedAt = time.Now()
		} else if demand.Spent {
			s.wantedAt = time.Time{}
		}
		c.line = append(c.line, s)
	}
}

func (c *Coordinator) dropSilentWorkers() {
	for id, w := range c.workers {
		if time.Since(w.seen) > c.settings.Lease+greetEvery {
			delete(c.workers, id)
			c.notices.warn(fmt.Sprintf("worker %s has fallen silent; its games go to others", w.Name))
		}
	}
}

// countIn tells the run's roster who is there, and returns how many slots the workers have ready for it.
func (c *Coordinator) countIn(s *served) (slots int) {
	present := map[string]roster.Presence{}
	if own := int(c.ownSlots.Load()); own > 0 {
		present[ownName] = roster.Presence{Serving: true, Playing: s.ownOpen}
	}
	for _, w := range c.workers {
		p := present[w.Name] // several may have one name
		switch {
		case w.assigned == s:
			slots += w.slots()
			p.Serving = true
			p.Playing += w.slots()
		case w.Knows == s.digest:
			p.Playing += len(w.Holds)
		default:
			continue
		}
		present[w.Name] = p
	}
	s.run.Roster.SetPresent(present)
	return slots
}
