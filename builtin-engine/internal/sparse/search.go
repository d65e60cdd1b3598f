// Package sparse searches positions of Infinite Chess, by iterative deepening with alpha-beta and quiescence.
// Unless time ends it, a search depends only on the game that it is given.
package sparse

import (
	"context"
	"math"
	"slices"

	"arbiter/builtin-engine/internal/search"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/infinite"
)

const (
	maxPly = 80
	// futilityMargin is the most that a quiet move is expected to gain in a ply.
	futilityMargin = 120
	// freeCaptures is for how many plies quiescence tries every capture; after that, only recaptures.
	freeCaptures = 4
	// earlyMoves is how many moves of a position are searched in full.
	earlyMoves = 8
)

// Result is the best line so far. PV is empty only if there is no legal move, and lasts until the search goes on.
type Result struct {
	search.Progress
	PV []infinite.Move
}

// frame is the working memory of one ply.
type frame struct {
	moves, pv []infinite.Move
	killers   [2]infinite.Move
	played    infinite.Move
}

type searcher struct {
	search.Budget
	only     []infinite.Move
	position *infinite.Position
	keys     []uint64 // the game's recent positions, then the line being searched
	stack    [maxPly + 2]frame
	best     Result
}

// Search looks for the best move, among only those given if there are any.
// Report hears of each iteration that another follows.
func Search(
	ctx context.Context, game *infinite.Game, only []infinite.Move, limits search.Limits, report func(Result),
) Result {
	s := &searcher{
		Budget:   search.NewBudget(ctx, limits),
		position: game.Position,
		only:     only,
		keys:     slices.Clone(game.Earlier()),
	}
	legal := game.LegalMoves(infinite.Essential)
	if len(legal) == 0 {
		s.best.Score = s.scoreWithoutMoves(0)
		return s.best
	}
	if len(only) > 0 {
		legal = slices.Clone(only)
	}
	s.best.PV = legal[:1]
	s.best.Score = evaluate(s.position)
	for s.Iteration = 1; ; s.Iteration++ {
		s.stack[0].killers[0] = s.best.PV[0]
		s.alphaBeta(0, s.Iteration, -search.Infinity, search.Infinity)
		if s.Finish(&s.best.Progress) {
			return s.best
		}
		report(s.best)
	}
}

// alphaBeta turns into quiescence at depth 0 and below.
func (s *searcher) alphaBeta(ply, depth int, alpha, beta search.Score) search.Score {
	p := s.position
	f := &s.stack[ply]
	f.pv = f.pv[:0]
	if !s.Visit(ply) || ply > 0 && s.isDraw() {
		return 0
	}
	standing := evaluate(p)
	if ply == maxPly {
		return standing
	}
	inCheck := p.InCheck(p.Turn())
	best := -search.Infinity
	reach := infinite.Useful
	if depth <= 0 && (!inCheck || depth < -1) {
		best = standing
		reach = infinite.Tactical
	}
	prunable := ply > 0 && !inCheck
	farAhead := depth > 0 && depth <= 2 && standing-search.Score(depth*futilityMargin) >= beta
	if best >= beta || prunable && farAhead && beta > -mostScore {
		return standing
	}
	f.moves = p.Candidates(f.moves[:0], reach)
	s.order(f, ply)
	s.keys = append(s.keys, p.Key())
	for i, m := range f.moves {
		alpha = max(alpha, best)
		if depth <= -freeCaptures && m.To != s.stack[ply-1].played.To {
			continue
		}
		hope := standing + search.Score(gain(p, m)+futilityMargin)
		if prunable && depth <= 1 && best > -search.Infinity && hope <= alpha && (depth <= 0 || !p.Checks(m)) {
			best = max(best, hope)
			continue
		}
		late := prunable && i >= earlyMoves && gain(p, m) == 0 && !p.Checks(m)
		score := s.try(ply, depth, m, late, alpha, beta)
		if s.Aborted {
			break
		}
		best = max(best, score)
		if score > alpha {
			s.improve(ply, m, score)
		}
		if score >= beta {
			break
		}
	}
	s.keys = s.keys[:len(s.keys)-1]
	if best == -search.Infinity {
		return s.scoreWithoutMoves(ply)
	}
	return best
}

// try scores a move, or gives -Infinity for an illegal one. A late move must first pass a shallower search.
func (s *searcher) try(ply, depth int, m infinite.Move, late bool, alpha, beta search.Score) search.Score {
	p := s.position
	defer p.Unmake(m, p.Make(m))
	s.stack[ply].played = m
	if p.InCheck(p.Turn().Other()) || ply == 0 && len(s.only) > 0 && !slices.Contains(s.only, m) {
		return -search.Infinity
	}
	if late && depth >= 2 {
		if score := -s.alphaBeta(ply+1, depth-2-depth/4, -alpha-1, -alpha); score <= alpha {
			return score
		}
	}
	return -s.alphaBeta(ply+1, depth-1, -beta, -alpha)
}

// improve notes the best move so far.
// At the root the last answer is tried first, so even an unfinished iteration improves on it.
func (s *searcher) improve(ply int, m infinite.Move, score search.Score) {
	f := &s.stack[ply]
	f.pv = append(append(f.pv[:0], m), s.stack[ply+1].pv...)
	if gain(s.position, m) == 0 && f.killers[0] != m {
		f.killers = [2]infinite.Move{m, f.killers[0]}
	}
	if ply == 0 {
		s.best.Depth = s.Iteration
		s.best.Score = score
		s.best.PV = slices.Clone(f.pv)
	}
}

// order puts captures, promotions and killers first. The many quiet moves stay unsorted.
func (s *searcher) order(f *frame, ply int) {
	priority := func(m infinite.Move) int {
		switch won := gain(s.position, m); {
		case ply == 0 && m == f.killers[0]:
			return math.MaxInt32
		case won > 0:
			return 8*won - int(s.position.Mover(m))
		case m == f.killers[0]:
			return 2
		case m == f.killers[1]:
			return 1
		}
		return 0
	}
	promising := 0
	for i, m := range f.moves {
		if priority(m) > 0 {
			f.moves[i] = f.moves[promising]
			f.moves[promising] = m
			promising++
		}
	}
	slices.SortStableFunc(f.moves[:promising], func(a, b infinite.Move) int { return priority(b) - priority(a) })
}

func gain(p *infinite.Position, m infinite.Move) int {
	if m.Promotion != chess.NoKind {
		return values[p.Victim(m)] + values[m.Promotion] - values[chess.Pawn]
	}
	return values[p.Victim(m)]
}

func (s *searcher) isDraw() bool {
	p := s.position
	if p.Halfmoves() >= 100 {
		return p.HasMove() // mate outranks the rule
	}
	return p.IsDead() || slices.Contains(s.keys[max(0, len(s.keys)-p.Halfmoves()):], p.Key())
}

func (s *searcher) scoreWithoutMoves(ply int) search.Score {
	if s.position.InCheck(s.position.Turn()) {
		return search.MatedAt(ply)
	}
	return 0
}
