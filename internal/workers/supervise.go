package workers

import (
	"cmp"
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
			c.notices.warn(fmt.Sprintf("worker %s has fallen silent; its games go to others", cmp.Or(w.name, w.Name)))
		}
	}
}

// countIn tells the run's roster who is there, and returns how many of its encounters the workers can have at once.
// Whoever could play it counts, even while busy with another run, since forfeits are worth holding back until then.
func (c *Coordinator) countIn(s *served) (room int) {
	present := map[string]roster.Presence{}
	playable := false
	if c.ownSlots.Load() > 0 {
		present[ownName] = roster.Presence{Serving: true, Playing: s.ownOpen}
		playable = !s.run.Roster.IsBarred(ownName)
	}
	for _, w := range c.workers {
		if s.run.Roster.IsBarred(w.name) {
			c.suspended[w.name] = true
		} else if !w.hasDeclined(s.digest) {
			playable = true
		}
		playing := 0
		if w.Knows == s.digest {
			playing = len(w.Holds) // also of one that is leaving
		}
		if w.assigned == s {
			playing = max(playing, w.slots())
		}
		room += playing
		if w.name != "" {
			serving := !w.hasDeclined(s.digest) && !c.awaitsCompany(w, s)
			present[w.name] = roster.Presence{Serving: serving, Playing: playing}
		}
	}
	s.run.Roster.SetPresent(present)
	deserted := !playable && len(c.workers) > 0
	if deserted && !s.deserted {
		c.notices.warn(fmt.Sprintf("none of the workers can play %s, so it waits for another", s.run.Tournament.Name))
	}
	s.deserted = deserted
	return room
}
