// Package eval scores chess positions without searching. The score is a sum of terms, each with a weight
// for the middlegame and one for the endgame, which the tuner beside this package fits to the engine's own games.
package eval

import "arbiter/internal/rules/chess"

const (
	// FullPhase is the phase of the start position; it is 0 with only pawns.
	FullPhase = 24
	// FullScale leaves the endgame score as it is.
	FullScale = 64
)

// Value is the rough worth of a man in centipawns, for exchanges. A king has none, since it is never traded.
func Value(kind chess.Kind) int { return values[kind&7] }

var values = [8]int{chess.Pawn: 100, chess.Knight: 320, chess.Bishop: 330, chess.Rook: 500, chess.Queen: 950}

// Trace is what the tuner needs to know of a position, from White's side.
type Trace struct {
	Counts       [Terms]int16
	Phase, Scale int
}

// evaluation is the work on one position.
type evaluation struct {
	p     *chess.Position
	sum   int64  // packed
	sign  int64  // 1 while White's terms are added, and -1 for Black's
	trace *Trace // nil in play

	attacks     [2][8]chess.Bitboard // by side and kind
	once, twice [2]chess.Bitboard    // the squares that a side attacks so often
}

// packed holds each weight in one word, so that one multiplication serves both halves.
var packed = func() (all [Terms]int64) {
	for term, w := range weights {
		all[term] = int64(w.End)<<32 + int64(w.Middle)
	}
	return all
}()

func (e *evaluation) add(term Term, times int) {
	n := e.sign * int64(times)
	e.sum += packed[term] * n
	if e.trace != nil {
		e.trace.Counts[term] += int16(n)
	}
}

func (e *evaluation) takeSide(side chess.Color) { e.sign = 1 - 2*int64(side) }

// Evaluate scores a position in centipawns for the side to move.
func Evaluate(p *chess.Position) int { return Explain(p, nil) }

// Explain is Evaluate, and fills in the trace unless that is nil.
func Explain(p *chess.Position, trace *Trace) int {
	e := evaluation{p: p, trace: trace}
	for side := range chess.Color(2) {
		e.mapPawnsAndKing(side)
	}
	for side := range chess.Color(2) {
		e.takeSide(side)
		e.pieces(side)
	}
	for side := range chess.Color(2) {
		e.takeSide(side)
		e.pawns(side)
		e.king(side)
		e.threats(side)
	}
	e.takeSide(p.Turn())
	e.add(tempo, 1)
	minors := p.OfKind(chess.Knight) | p.OfKind(chess.Bishop)
	phase := min(FullPhase, minors.Count()+2*p.OfKind(chess.Rook).Count()+4*p.OfKind(chess.Queen).Count())
	middle := int(int32(e.sum))
	end := int((e.sum + 1<<31) >> 32)
	leader := chess.White
	if end < 0 || end == 0 && p.Turn() == chess.Black {
		leader = chess.Black
	}
	scale := winnable(p, leader)
	if trace != nil {
		trace.Phase = phase
		trace.Scale = scale
	}
	score := int(e.sign) * (middle*phase*FullScale + end*(FullPhase-phase)*scale) / (FullPhase * FullScale)
	if p.OfColor(leader.Other()).Count() > 1 || scale < FullScale || pieceMaterial(p, leader) < Value(chess.Rook) {
		return score
	}
	if leader == p.Turn() {
		return score + mopUp(p, leader)
	}
	return score - mopUp(p, leader)
}

// fromOwnSide turns the board over for Black.
func fromOwnSide(side chess.Color, s chess.Square) chess.Square { return s ^ chess.Square(56*side) }

func abs(n int) int { return max(n, -n) }

func distance(a, b chess.Square) int { return max(abs(a.File()-b.File()), abs(a.Rank()-b.Rank())) }

// beside shifts a set by one file each way.
func beside(b chess.Bitboard) chess.Bitboard { return b&^chess.FileA>>1 | b&^chess.FileH<<1 }

// ahead is all the squares in front of a set's, from a side's view.
func ahead(side chess.Color, b chess.Bitboard) chess.Bitboard {
	if side == chess.White {
		b |= b << 8
		b |= b << 16
		return (b | b<<32) << 8
	}
	b |= b >> 8
	b |= b >> 16
	return (b | b>>32) >> 8
}
