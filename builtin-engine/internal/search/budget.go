package search

import (
	"context"
	"time"
)

const (
	pollInterval  = 128  // nodes between looks at the clock
	firstMoveCost = 2048 // nodes that the first iteration may use whatever the limits, to avoid a blind move
)

// Progress is how far a search has come. It is the same for every variant.
type Progress struct {
	Depth, SelDepth int
	Line            int // its place among several; 0 if only the best is wanted
	Score           Score
	Nodes           uint64
	Elapsed         time.Duration
}

// Budget holds a search of any variant to its limits.
type Budget struct {
	Iteration int
	Aborted   bool // scores mean nothing from then on

	done     <-chan struct{}
	limits   Limits
	started  time.Time
	pondered time.Duration // the time before the clock began to run
	patience float64       // scales the soft limit
	nodes    uint64
	selDepth int
}

// NewBudget starts the clock.
func NewBudget(ctx context.Context, limits Limits) Budget {
	return Budget{done: ctx.Done(), limits: limits, started: time.Now(), patience: 1}
}

// Visit counts a node, and tells whether the search may go on.
func (b *Budget) Visit(ply int) bool {
	if b.Aborted || b.limitReached() && (b.nodes >= firstMoveCost || b.Iteration > 1) {
		b.Aborted = true
		return false
	}
	b.nodes++
	b.selDepth = max(b.selDepth, ply)
	return true
}

func (b *Budget) limitReached() bool {
	if b.limits.Nodes != 0 && b.nodes >= b.limits.Nodes {
		return true
	}
	if b.nodes%pollInterval != 0 {
		return false
	}
	select {
	case <-b.done:
		return true
	default:
		return b.exceeds(b.limits.Hard)
	}
}

// exceeds tells whether the clock has run for a limit. It does not run while the search ponders.
func (b *Budget) exceeds(limit time.Duration) bool {
	if b.limits.PonderHit != nil {
		select {
		case <-b.limits.PonderHit:
			b.limits.PonderHit = nil
			b.pondered = time.Since(b.started)
		default:
			return false
		}
	}
	return limit != 0 && time.Since(b.started)-b.pondered >= limit
}

// Finish completes the progress after an iteration, and tells whether that was the last.
func (b *Budget) Finish(p *Progress) bool {
	p.SelDepth = b.selDepth
	p.Nodes = b.nodes
	p.Elapsed = time.Since(b.started)
	if b.Aborted || b.Iteration == MaxDepth || b.Iteration == b.limits.Depth {
		return true
	}
	if b.limits.Soft == 0 {
		return false
	}
	if p.Score.isMate() && p.Score.pliesToMate()+4 <= b.Iteration {
		return b.exceeds(instant)
	}
	// Time spent pondering on the right move is as good as time on the clock.
	return b.exceeds(max(instant, time.Duration(b.patience*float64(b.limits.Soft))-b.pondered))
}
