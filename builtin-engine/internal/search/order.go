package search

import (
	"arbiter/builtin-engine/internal/eval"
	"arbiter/internal/chess"
)

// Moves are tried in falling priority. Quiet moves rank by their history, between killers and losing captures.
const (
	hashPriority    = 4 << 20
	capturePriority = 3 << 20
	killerPriority  = 2 << 20
	losingPriority  = -1 << 20
	historyLimit    = 1 << 14
)

// moveCapacity allows for a FEN with fifteen queens, which no game reaches.
const moveCapacity = 2 * chess.MaxMoves

// moveList hands out moves best first. It sorts as it goes, since most nodes need only the first few.
type moveList struct {
	moves      [moveCapacity]chess.Move
	priorities [moveCapacity]int32
	count      int
}

// pick brings the best of the moves from i on to place i, and returns it.
func (l *moveList) pick(i int) chess.Move {
	best := i
	for j := i + 1; j < l.count; j++ {
		if l.priorities[j] > l.priorities[best] {
			best = j
		}
	}
	l.moves[i], l.moves[best] = l.moves[best], l.moves[i]
	l.priorities[i], l.priorities[best] = l.priorities[best], l.priorities[i]
	return l.moves[i]
}

func (s *Searcher) prioritize(f *frame, hashMove chess.Move) {
	p := &f.position
	for i, m := range f.list.moves[:f.list.count] {
		var priority int
		switch {
		case m == hashMove:
			priority = hashPriority
		case isTactical(p, m):
			priority = capturePriority
			if losesMaterial(p, m) {
				priority = losingPriority
			}
			priority += 8*gain(p, m) - int(p.At(m.From()).Kind())
		case m == f.killers[0]:
			priority = killerPriority + 1
		case m == f.killers[1]:
			priority = killerPriority
		default:
			priority = int(*s.historyOf(p, m))
		}
		f.list.priorities[i] = int32(priority)
	}
}

func (s *Searcher) historyOf(p *chess.Position, m chess.Move) *int16 {
	return &s.history[p.At(m.From())&15][m.To()]
}

// rewardCutoff promotes the quiet move at place i of the list, and demotes those that failed before it.
func (s *Searcher) rewardCutoff(f *frame, i, depth int) {
	p, refutation := &f.position, f.list.moves[i]
	if isTactical(p, refutation) {
		return
	}
	if f.killers[0] != refutation {
		f.killers = [2]chess.Move{refutation, f.killers[0]}
	}
	step := min(16*depth*depth, historyLimit/8)
	approach(s.historyOf(p, refutation), historyLimit, step)
	for _, m := range f.list.moves[:i] {
		if !isTactical(p, m) {
			approach(s.historyOf(p, m), -historyLimit, step)
		}
	}
}

// approach keeps a moving average, so that history stays bounded and old lessons fade.
func approach(history *int16, target, step int) {
	*history += int16((target - int(*history)) * step / historyLimit)
}

func isTactical(p *chess.Position, m chess.Move) bool {
	return p.IsCapture(m) || m.Promotion() != chess.NoKind
}

// gain is the material that a tactical move wins before any reply.
func gain(p *chess.Position, m chess.Move) int {
	if m.IsEnPassant() {
		return eval.Value(chess.Pawn)
	}
	won := eval.Value(p.At(m.To()).Kind())
	if m.Promotion() != chess.NoKind {
		won += eval.Value(m.Promotion()) - eval.Value(chess.Pawn)
	}
	return won
}

// minorSlack lets a bishop be traded for a knight without that counting as a loss.
const minorSlack = 20

// losesMaterial plays out the exchange that a tactical move begins. It ignores pins.
func losesMaterial(p *chess.Position, m chess.Move) bool {
	stake := eval.Value(max(p.At(m.From()).Kind(), m.Promotion()))
	won := gain(p, m) + minorSlack
	return won < stake && won < recapture(p, m.To(), p.Occupied()^m.From().Bit(), p.Turn().Other(), stake)
}

// recapture is the most that the side can win by taking, cheapest man first, a man worth stake on the square.
func recapture(p *chess.Position, s chess.Square, occupied chess.Bitboard, side chess.Color, stake int) int {
	attackers := p.Attackers(s, occupied) & occupied
	for kind := chess.Pawn; kind < chess.King; kind++ {
		if men := attackers & p.Men(side, kind); men != 0 {
			return max(0, stake-recapture(p, s, occupied^men.First().Bit(), side.Other(), eval.Value(kind)))
		}
	}
	if attackers != 0 && attackers == p.Men(side, chess.King) {
		return stake
	}
	return 0
}
