package scheduler

import (
	"sync"
	"time"
)

// timeCap calls a function when a run has had its time. It is safe for concurrent use.
type timeCap struct {
	mutex   sync.Mutex
	timer   *time.Timer // nil without a cap
	left    time.Duration
	since   time.Time
	stopped bool
}

// startTimeCap takes 0 for no cap. The caller must stop it.
func startTimeCap(limit time.Duration, reached func()) *timeCap {
	c := &timeCap{left: limit, since: time.Now()}
	if limit > 0 {
		c.timer = time.AfterFunc(limit, reached)
	}
	return c
}

// setWaiting stops the clock, or lets it go on.
func (c *timeCap) setWaiting(waiting bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.timer == nil || waiting == c.stopped {
		return
	}
	c.stopped = waiting
	if waiting {
		c.timer.Stop()
		c.left -= time.Since(c.since)
	} else {
		c.since = time.Now()
		c.timer.Reset(c.left)
	}
}

func (c *timeCap) stop() { c.setWaiting(true) }
