// Package pause notices when this process was suspended or starved, so that the time is not held against an engine.
package pause

import (
	"fmt"
	"io"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	beat = 10 * time.Millisecond
	// Shortest is the least delay that counts. The default time margin absorbs shorter ones.
	Shortest   = 15 * time.Millisecond
	remembered = 4096
	// leastLag is more than a timer is late by on an idle machine.
	leastLag = 2 * time.Millisecond
)

type interval struct{ from, to time.Time }

// Watch keeps a heartbeat, and remembers when it came late. It is safe for concurrent use.
type Watch struct {
	mutex  sync.Mutex
	due    time.Time // of the next beat
	pauses []interval
	lag    atomic.Int64

	beats   io.WriteCloser // where they are written
	stopped chan struct{}
}

// Start begins to watch. The caller must Stop the watch.
func Start() (*Watch, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, fmt.Errorf("making a pipe: %w", err)
	}
	return startOn(reader, writer), nil
}

func startOn(reader io.ReadCloser, writer io.WriteCloser) *Watch {
	w := &Watch{due: time.Now().Add(beat), beats: writer, stopped: make(chan struct{})}
	go w.listen(reader)
	return w
}

// Stop ends the heartbeat, and waits for that.
func (w *Watch) Stop() {
	_ = w.beats.Close() // it fails only if it is closed already
	<-w.stopped
}

// listen takes each beat from a pipe, so that it waits its turn as an engine's answer does.
// A timer alone would be served ahead of a hundred games whose answers have come.
func (w *Watch) listen(reader io.ReadCloser) {
	defer close(w.stopped)
	defer reader.Close()
	timer := time.AfterFunc(beat, func() { _, _ = io.WriteString(w.beats, ".") }) // it fails only after Stop
	defer timer.Stop()
	buffer := make([]byte, 1)
	for {
		if _, err := reader.Read(buffer); err != nil {
			return
		}
		w.mutex.Lock()
		w.catchUp(time.Now())
		w.mutex.Unlock()
		timer.Reset(beat)
	}
}

func (w *Watch) catchUp(now time.Time) {
	late := now.Sub(w.due)
	if late >= leastLag && late < Shortest {
		w.lag.Add(int64(late))
	}
	if late >= Shortest {
		if len(w.pauses) == remembered {
			w.pauses = slices.Delete(w.pauses, 0, remembered/2)
		}
		w.pauses = append(w.pauses, interval{w.due, now})
	}
	w.due = now.Add(beat)
}

// Lag is the sum of all delays so far that were too short to count as standing still.
func (w *Watch) Lag() time.Duration { return time.Duration(w.lag.Load()) }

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
