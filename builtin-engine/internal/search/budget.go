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
	nodes    uint64
	selDepth int
}

// NewBudget starts the clock.
func NewBudget(ctx context.Context, limits Limits) Budget {
	return Budget{done: ctx.Done(), limits: limits, started: time.Now()}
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
		return b.limits.Hard != 0 && time.Since(b.started) >= b.limits.Hard
	}
}

// Finish completes the progress after an iteration, and tells whether that was the last.
func (b *Budget) Finish(p *Progress) bool {
	p.SelDepth, p.Nodes, p.Elapsed = b.selDepth, b.nodes, time.Since(b.started)
	if b.Aborted || b.Iteration == MaxDepth || b.Iteration == b.limits.Depth {
		return true
	}
	proven := p.Score.isMate() && p.Score.pliesToMate() <= b.Iteration
	return b.limits.Soft != 0 && (proven || p.Elapsed >= b.limits.Soft)
}
