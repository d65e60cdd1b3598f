// Package pause notices when this process was suspended or starved, so that the time is not held against an engine.
package pause

import (
	"slices"
	"sync"
	"time"
)

const (
	beat = 10 * time.Millisecond
	// Shortest is the least delay that counts. The default time margin absorbs shorter ones.
	Shortest   = 15 * time.Millisecond
	remembered = 4096
)

type interval struct{ from, to time.Time }

// Watch keeps a heartbeat, and remembers when it came late. It is safe for concurrent use.
type Watch struct {
	mutex  sync.Mutex
	due    time.Time // of the next beat
	pauses []interval

	stop    func()
	stopped chan struct{}
}

// Start begins to watch. The caller must Stop the watch.
func Start() *Watch {
	stop := make(chan struct{})
	w := &Watch{due: time.Now().Add(beat), stopped: make(chan struct{})}
	w.stop = sync.OnceFunc(func() { close(stop) })
	go w.keepBeat(stop)
	return w
}

// Stop ends the heartbeat, and waits for that.
func (w *Watch) Stop() {
	w.stop()
	<-w.stopped
}

func (w *Watch) keepBeat(stop <-chan struct{}) {
	defer close(w.stopped)
	timer := time.NewTimer(beat)
	for {
		select {
		case <-stop:
			return
		case <-timer.C:
		}
		w.mutex.Lock()
		w.catchUp(time.Now())
		w.mutex.Unlock()
		timer.Reset(beat)
	}
}

func (w *Watch) catchUp(now time.Time) {
	if now.Sub(w.due) >= Shortest {
		if len(w.pauses) == remembered {
			w.pauses = slices.Delete(w.pauses, 0, remembered/2)
		}
		w.pauses = append(w.pauses, interval{w.due, now})
	}
	w.due = now.Add(beat)
}

// Since is how long this process has stood still after a moment.
func (w *Watch) Since(start time.Time) (total time.Duration) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if now := time.Now(); now.Sub(w.due) >= Shortest {
		w.catchUp(now) // the caller woke before the heartbeat did
	}
	for _, p := range slices.Backward(w.pauses) {
		if !p.to.After(start) {
			break
		}
		total += min(p.to.Sub(p.from), p.to.Sub(start))
	}
	return total
}

// Allowance is the delay that so much standing still can explain. The heartbeat misses the start of
// a pause, and an engine that was frozen with us needs a moment to wake.
func Allowance(paused time.Duration) time.Duration {
	if paused == 0 {
		return 0
	}
	return paused + 5*beat
}
