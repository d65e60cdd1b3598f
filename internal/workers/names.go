package workers

import (
	"fmt"
	"time"
)

// settleName gives a worker a name that no other machine has, since machines are compared and suspended by name.
// A namesake that has fallen silent was this very worker before a restart, so it takes a greeting or two to tell.
func (c *Coordinator) settleName(w *presence) {
	if w.name != "" {
		return
	}
	name := w.Name
	for number := 2; ; number++ {
		holder := c.named(name)
		switch {
		case name == ownName || holder != nil && holder.seen.After(w.first):
			name = fmt.Sprintf("%s-%d", w.Name, number)
		case holder != nil && time.Since(holder.seen) < 2*greetEvery:
			return
		default:
			w.name = name
			if name != w.Name {
				c.notices.warn(fmt.Sprintf("the name %s is taken, so the worker that has just come is %s", w.Name, name))
			}
			return
		}
	}
}

// named returns the worker with a name that has greeted last, or nil.
func (c *Coordinator) named(name string) (latest *presence) {
	for _, w := range c.workers {
		if w.name == name && (latest == nil || w.seen.After(latest.seen)) {
			latest = w
		}
	}
	return latest
}
