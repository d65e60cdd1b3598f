package search

import (
	"slices"

	"arbiter/builtin-engine/internal/eval"
	"arbiter/internal/rules/chess"
)

// The ranks of moves, above and below any history.
const (
	firstRank   = 1 << 24
	winningRank = 1 << 22
	killerRank  = 1 << 20
	losingRank  = -1 << 22
)

// moveList hands out moves best first. Most nodes need only the first, so the rest are ranked late and never sorted.
type moveList struct {
	buffer [chess.MaxMoves]chess.Move
	ranks  [chess.MaxMoves]int32
	moves  []chess.Move
	next   int
	ranked bool
}

func (l *moveList) fill(p *chess.Position, all bool) {
	l.next = 0
	l.ranked = false
	if all {
		l.moves = p.LegalMoves(l.buffer[:0])
	} else {
		l.moves = p.TacticalMoves(l.buffer[:0])
	}
}

func (l *moveList) take(at int) chess.Move {
	m := l.moves[at]
	l.moves[at] = l.moves[l.next]
	l.ranks[at] = l.ranks[l.next]
	l.next++
	return m
}

// checks tells whether the man that moves will attack the king. It misses discovered checks.
func checks(p *chess.Position, m chess.Move) bool {
	king := p.King(p.Turn().Other())
	to := m.To()
	files, ranks := king.File()-to.File(), king.Rank()-to.Rank()
	diagonal := files == ranks || files == -ranks
	straight := files == 0 || ranks == 0
	switch kind := p.At(m.From()).Kind(); {
	case kind == chess.Pawn:
		return chess.PawnAttacks(p.Turn(), to).Has(king)
	case kind == chess.Knight:
		return chess.KnightAttacks(to).Has(king)
	case diagonal && (kind == chess.Bishop || kind == chess.Queen),
		straight && (kind == chess.Rook || kind == chess.Queen):
		return chess.Between(to, king)&p.Occupied() == 0
	}
	return false
}

// dropQuiet removes the quiet moves that are left, apart from checks.
func (l *moveList) dropQuiet(p *chess.Position) {
	kept := l.next
	for i := l.next; i < len(l.moves); i++ {
		if !isQuiet(p, l.moves[i]) || checks(p, l.moves[i]) {
			l.moves[kept] = l.moves[i]
			l.ranks[kept] = l.ranks[i]
			kept++
		}
	}
	l.moves = l.moves[:kept]
}

// pick returns the next move with its rank, or NoMove.
func (t *thread) pick(ply int, l *moveList, first chess.Move) (chess.Move, int32) {
	if l.next == 0 && first != chess.NoMove {
		if at := slices.Index(l.moves, first); at >= 0 {
			return l.take(at), firstRank
		}
	}
	if !l.ranked {
		t.rank(ply, l)
	}
	for l.next < len(l.moves) {
		best := l.next
		rank := l.ranks[l.next]
		for i, other := range l.ranks[l.next:len(l.moves)] {
			if other > rank {
				best = l.next + i
				rank = other
			}
		}
		// The exchange is played out only once a capture's turn has come.
		if rank < winningRank/2 || gainsAtLeast(&t.frame(ply).position, l.moves[best], -20) {
			return l.take(best), rank
		}
		l.ranks[best] += losingRank - winningRank
	}
	return chess.NoMove, 0
}

func (t *thread) rank(ply int, l *moveList) {
	f := t.frame(ply)
	p := &f.position
	for i := l.next; i < len(l.moves); i++ {
		switch m := l.moves[i]; {
		case m.Promotion() != chess.NoKind && m.Promotion() != chess.Queen:
			l.ranks[i] = 2 * losingRank
		case !isQuiet(p, m):
			taken := victim(p, m)
			gain := eval.Value(taken) + eval.Value(m.Promotion())
			experience := int(t.capture[gesture(p, m)][taken])
			l.ranks[i] = int32(winningRank + 32*gain + experience - int(p.At(m.From()).Kind()))
		case m == f.killer:
			l.ranks[i] = killerRank
		default:
			l.ranks[i] = int32(t.quietHistory(ply, m))
		}
	}
	l.ranked = true
}
