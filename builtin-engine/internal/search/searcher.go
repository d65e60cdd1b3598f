// Package search finds the best move of a chess position by iterative deepening. On one thread a search does not
// allocate, and unless time or its context ends it, it depends only on the calls since NewGame.
package search

import (
	"context"
	"sync"
	"sync/atomic"

	"arbiter/internal/rules/chess"
)

// MaxDepth is the deepest iteration.
const MaxDepth = 64

const (
	maxPly     = 96
	fiftyMoves = 100 // in plies
)

// Query is what to search.
type Query struct {
	Position *chess.Position
	Earlier  []uint64     // the keys of the game's earlier positions, oldest first
	Only     []chess.Move // if not empty, the legal moves to choose from
	Lines    int          // how many best moves to find; 0 is 1
	Limits
}

// Result is a best line so far. PV is empty only if there is no legal move, and lasts until the search goes on.
type Result struct {
	Progress
	PV []chess.Move
}

// Searcher holds all the memory of a search, and what it learns during a game. It runs one search at a time.
// Its threads share nothing but the table, through which each profits from the others' work.
type Searcher struct {
	Parameters Parameters // those of the next search

	table       table
	threads     []*thread
	helperNodes atomic.Uint64
}

// New returns a searcher with a hash table of at least one megabyte, and at least one thread.
// Its parameters are the defaults.
func New(megabytes, threads int) *Searcher {
	s := &Searcher{Parameters: Defaults(), table: table{slots: make([]slot, max(megabytes, 1)*slotsPerMegabyte)}}
	for range max(threads, 1) {
		s.threads = append(s.threads, &thread{table: &s.table})
	}
	return s
}

// NewGame forgets all earlier searches.
func (s *Searcher) NewGame() {
	for _, t := range s.threads {
		if s.table.age > 0 {
			t.history = history{}
		}
	}
	s.table.clear()
}

// Search returns the best line.
// Unless it is nil, report hears of every line of every iteration, except the one returned.
func (s *Searcher) Search(ctx context.Context, q Query, report func(Result)) Result {
	s.table.age++
	s.helperNodes.Store(0)
	s.shareParameters()
	t := s.threads[0]
	if q.Nodes != 0 {
		q.Nodes = max(1, q.Nodes/uint64(len(s.threads)))
	}
	t.Budget = NewBudget(ctx, q.Limits)
	t.begin(&q)
	if len(t.roots) == 0 {
		return Result{Progress: Progress{Score: withoutMoves(q.Position, 0)}}
	}
	if len(s.threads) > 1 {
		defer s.startHelpers(ctx, &q)()
	}
	lines := min(max(q.Lines, 1), len(t.roots))
	for steady := 0; ; {
		before := t.roots[0].pv[0]
		scoreBefore := t.roots[0].score
		t.Iteration++
		t.iterate(lines)
		steady++
		if t.roots[0].pv[0] != before {
			steady = 0
		}
		t.patience = t.doubt(steady, scoreBefore)
		best := s.line(0, lines)
		last := t.Finish(&best.Progress)
		best.Nodes += s.helperNodes.Load()
		for line := count(last); report != nil && line < lines && t.roots[line].depth > 0; line++ {
			other := s.line(line, lines)
			other.SelDepth = best.SelDepth
			other.Nodes = best.Nodes
			other.Elapsed = best.Elapsed
			report(other)
		}
		if last {
			return best
		}
	}
}

// shareParameters gives every thread the parameters, and what follows from them, if they have changed.
func (s *Searcher) shareParameters() {
	first := s.threads[0]
	if first.parameters == s.Parameters {
		return
	}
	first.parameters = s.Parameters
	first.reductions.fill(&s.Parameters)
	for _, t := range s.threads[1:] {
		t.parameters = first.parameters
		t.reductions = first.reductions
	}
}

func (s *Searcher) line(place, lines int) Result {
	r := &s.threads[0].roots[place]
	return Result{Progress{Depth: r.depth, Score: r.score, Line: (place + 1) * count(lines > 1)}, r.pv[:r.pvLength]}
}

// doubt scales the soft limit: up where the choice is contested or the score falls, and down where it is clear.
func (t *thread) doubt(steady int, scoreBefore Score) float64 {
	if len(t.roots) == 1 {
		return 0.1
	}
	share := float64(t.roots[0].nodes) / float64(max(1, t.nodes))
	fall := min(max(float64(scoreBefore-t.roots[0].score)/100, -0.1), 0.4)
	return (2 - 1.4*share) * (1.25 - 0.06*float64(min(steady, 7))) * (1 + fall)
}

// startHelpers returns the function that stops them.
func (s *Searcher) startHelpers(parent context.Context, q *Query) func() {
	ctx, cancel := context.WithCancel(parent)
	group := new(sync.WaitGroup)
	for i, t := range s.threads[1:] {
		t.Budget = NewBudget(ctx, Limits{Nodes: q.Nodes})
		t.begin(q)
		group.Go(func() {
			// Starting at different depths keeps them from treading the same path.
			for t.Iteration = 2 + i%2; t.Iteration <= MaxDepth && !t.Aborted; t.Iteration++ {
				before := t.nodes
				t.iterate(1)
				s.helperNodes.Add(t.nodes - before)
			}
		})
	}
	return func() {
		cancel()
		group.Wait()
	}
}
