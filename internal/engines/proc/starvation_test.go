package proc

import (
	"testing"
	"time"
)

func TestOnlyOtherProgramsHoldAnEngineUp(t *testing.T) {
	const ms = time.Millisecond
	before := map[string]threadTimes{"a": {running: 7 * ms, waiting: 9 * ms}}
	for name, c := range map[string]struct {
		a, b       threadTimes // since before
		processors int
		want       time.Duration
	}{
		"one thread that waits":          {threadTimes{20 * ms, 80 * ms}, threadTimes{}, 1, 80 * ms},
		"two threads that take turns":    {threadTimes{50 * ms, 50 * ms}, threadTimes{50 * ms, 50 * ms}, 1, 0},
		"two that take turns with two":   {threadTimes{25 * ms, 75 * ms}, threadTimes{25 * ms, 75 * ms}, 1, 50 * ms},
		"two on a large, loaded machine": {threadTimes{50 * ms, 50 * ms}, threadTimes{50 * ms, 50 * ms}, 50, 49 * ms},
	} {
		after := map[string]threadTimes{"a": {7*ms + c.a.running, 9*ms + c.a.waiting}, "b": c.b}
		if got := heldUp(before, after, c.processors); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
