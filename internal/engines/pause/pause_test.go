package pause

import (
	"io"
	"testing"
	"testing/synctest"
	"time"
)

// These tests run on synctest's clock, so that no real delay can pass for a pause. It also fails a test that
// leaves a goroutine behind.

// standStill leaves the watch as a suspended process would find it: the time has passed, with no heartbeat.
func standStill(w *Watch, d time.Duration) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.catchUp(time.Now())
	time.Sleep(beat + d)
}

func wantPaused(t *testing.T, w *Watch, start time.Time, want time.Duration) {
	t.Helper()
	if got := w.Since(start); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASteadyHeartbeatIsNoPause(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := startOn(io.Pipe()) // a real pipe would keep the bubble's clock from moving
		start := time.Now()
		time.Sleep(time.Second)
		wantPaused(t, w, start, 0)
		w.Stop()
		w.Stop() // a second time does no harm
	})
}

func TestALateHeartbeatIsRemembered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := startOn(io.Pipe()) // a real pipe would keep the bubble's clock from moving
		defer w.Stop()
		start := time.Now()
		w.mutex.Lock()
		w.due = start.Add(beat - time.Second) // so the first beat comes a second late
		w.mutex.Unlock()
		time.Sleep(time.Minute)
		wantPaused(t, w, start.Add(-time.Hour), time.Second)
	})
}

func TestOnlyPausesAfterTheMomentCount(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		w := &Watch{due: start}
		standStill(w, time.Second)
		between := time.Now()
		standStill(w, Shortest-1)
		standStill(w, 2*time.Second)
		wantPaused(t, w, start, 3*time.Second)
		wantPaused(t, w, between, 2*time.Second)
		wantPaused(t, w, time.Now().Add(-time.Millisecond), time.Millisecond)
		wantPaused(t, w, time.Now(), 0)
	})
}

func TestOldPausesAreForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := &Watch{due: time.Now()}
		for range 3 * remembered {
			standStill(w, Shortest)
		}
		start := time.Now()
		standStill(w, time.Second)
		wantPaused(t, w, start, time.Second)
		if len(w.pauses) > remembered {
			t.Errorf("%d pauses are kept, want at most %d", len(w.pauses), remembered)
		}
	})
}

func TestOnlyAPauseEarnsAnAllowance(t *testing.T) {
	if got := Allowance(0); got != 0 {
		t.Errorf("no pause allows %v, want 0", got)
	}
	if got := Allowance(time.Second); got < time.Second+beat {
		t.Errorf("a second allows %v, want at least the beat more that the watch can miss", got)
	}
}
