// Package search finds the best move of a chess position by iterative deepening. A search does not
// allocate, and unless time or its context ends it, it depends only on the calls since NewGame.
package search

import (
	"context"

	"arbiter/builtin-engine/internal/eval"
	"arbiter/internal/chess"
)

// MaxDepth is the deepest iteration.
const MaxDepth = 64

const (
	maxPly     = 96
	fiftyMoves = 100 // in plies
)

// Result is the best line so far. PV is empty only if there is no legal move, and lasts until the search goes on.
type Result struct {
	Progress
	PV []chess.Move
}

// frame is the working memory of one ply.
type frame struct {
	position chess.Position
	killers  [2]chess.Move
	pv       [maxPly]chess.Move
	pvLength int
	list     moveList
}

// Searcher holds all the memory of a search, and what it learns during a game. It runs one search at a time.
type Searcher struct {
	table   table
	history [16][64]int16 // by piece and target square: how often a quiet move refutes
	stack   [maxPly + 1]frame

	keys [fiftyMoves + maxPly + 1]uint64 // the game's recent positions, then the line being searched
	root int                             // the root's place in keys

	Budget
	best   Result
	bestPV [maxPly]chess.Move
}

// New returns a searcher with a hash table of at least one megabyte.
func New(megabytes int) *Searcher {
	s := new(Searcher)
	s.table.entries = make([]entry, max(megabytes, 1)*entriesPerMegabyte)
	return s
}

// NewGame forgets all earlier searches.
func (s *Searcher) NewGame() {
	s.table.newGame()
	clear(s.history[:])
}

// Search looks for the best move. The game's earlier positions are given by their keys, oldest first.
// Unless it is nil, report hears of each iteration that another follows.
func (s *Searcher) Search(ctx context.Context, root *chess.Position, earlier []uint64, limits Limits, report func(Result)) Result {
	s.begin(ctx, root, earlier, limits)
	if !s.guess() {
		return s.best
	}
	for depth := 1; ; depth++ {
		s.Iteration = depth
		s.alphaBeta(0, depth, -Infinity, Infinity)
		if s.Finish(&s.best.Progress) {
			return s.best
		}
		if report != nil {
			report(s.best)
		}
	}
}

func (s *Searcher) begin(ctx context.Context, root *chess.Position, earlier []uint64, limits Limits) {
	s.Budget, s.best = NewBudget(ctx, limits), Result{}
	s.root = copy(s.keys[:], earlier[max(0, len(earlier)-fiftyMoves):])
	s.keys[s.root] = root.Key()
	s.stack[0].position = *root
	s.stack[0].killers, s.stack[1].killers = [2]chess.Move{}, [2]chess.Move{}
}

// guess sets the answer for a search that ends before any move is searched. It tells whether there is a move.
func (s *Searcher) guess() bool {
	f := &s.stack[0]
	if !f.generateAll() {
		s.best.Score = f.scoreWithoutMoves(0)
		return false
	}
	s.prioritize(f, chess.NoMove)
	s.best.Score, s.best.PV = Score(eval.Evaluate(&f.position)), append(s.bestPV[:0], f.list.pick(0))
	return true
}

// adopt takes the root's line as the answer. The last answer is searched first, so even an unfinished iteration improves on it.
func (s *Searcher) adopt(score Score) {
	f := &s.stack[0]
	s.best.Depth, s.best.Score, s.best.PV = s.Iteration, score, append(s.bestPV[:0], f.pv[:f.pvLength]...)
}
