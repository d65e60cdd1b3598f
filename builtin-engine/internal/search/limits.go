package search

import "time"

// Limits says when a search ends: at the first limit that it reaches. Zero sets no limit.
type Limits struct {
	Depth int
	Nodes uint64
	// No iteration begins after Soft, and the one under way is abandoned at Hard.
	Soft, Hard time.Duration
	// PonderHit, unless it is nil, holds the clock until it is closed.
	PonderHit <-chan struct{}
}

// Clock is the time of the side to move.
type Clock struct {
	Remaining, Increment time.Duration
	MovesToGo            int // zero if the rest of the game must be played on this time
}

const (
	horizon = 26 // the moves that the remaining time is spread over, at most
	instant = time.Nanosecond
)

// Allot shares out the clock, always leaving the overhead and some of the rest.
func (c Clock) Allot(overhead time.Duration) (soft, hard time.Duration) {
	usable := c.Remaining - overhead
	moves := horizon
	if c.MovesToGo > 0 {
		// An iteration overshoots the soft limit by about as much again.
		moves = min(2*c.MovesToGo, horizon)
	}
	// The increment arrives after the move, so a low clock counts on little of it and recovers.
	soft = usable/time.Duration(moves) + min(c.Increment*3/5, usable/10)
	hard = min(4*soft, usable/2)
	return max(min(soft, hard), instant), max(hard, instant)
}

// AllotFixed is the time to search when a move may take moveTime. The overhead takes at most a quarter of it.
func AllotFixed(moveTime, overhead time.Duration) time.Duration {
	return max(moveTime-min(overhead, moveTime/4), instant)
}
