package search

import "arbiter/internal/rules/chess"

const (
	mostHistory = 16384
	// gestures is the number of ways to put some man on some square; 0 stands for a pass.
	gestures       = 13 * 64
	pawnStructures = 1 << 13
	correctionUnit = 64 // parts of a centipawn
)

// history is what a thread learns about moves and evaluations during a game.
type history struct {
	quiet      [2][64 * 64]int16
	answer     [gestures][gestures]int16 // by an earlier move and this one
	capture    [gestures][8]int16        // by victim
	correction [2][pawnStructures]int16  // how far searches have come out from the evaluation
}

func gesture(p *chess.Position, m chess.Move) int {
	piece := p.At(m.From())
	return (6*int(piece.Color())+int(piece.Kind()))*64 + int(m.To())
}

// nudge moves a count less the nearer it is to its limit.
func nudge(count *int16, by int) { *count += int16(by - int(*count)*max(by, -by)/mostHistory) }

func isQuiet(p *chess.Position, m chess.Move) bool {
	return !p.IsCapture(m) && m.Promotion() == chess.NoKind
}

func (t *thread) quietHistory(ply int, m chess.Move) int {
	f := t.frame(ply)
	g := gesture(&f.position, m)
	toLastMove := t.answer[t.frame(ply-1).gesture][g]
	toMoveBefore := t.answer[t.frame(ply-2).gesture][g]
	return int(t.quiet[f.position.Turn()][m&4095]) + int(toLastMove) + int(toMoveBefore)
}

func (t *thread) reward(ply int, m chess.Move, by int) {
	p := &t.frame(ply).position
	g := gesture(p, m)
	if !isQuiet(p, m) {
		nudge(&t.capture[g][victim(p, m)], by)
		return
	}
	nudge(&t.quiet[p.Turn()][m&4095], by)
	nudge(&t.answer[t.frame(ply-1).gesture][g], by)
	nudge(&t.answer[t.frame(ply-2).gesture][g], by)
}

// learn credits the move that refuted a position, and blames those that were tried before it.
func (t *thread) learn(ply, depth int, best chess.Move, tried []chess.Move) {
	f := t.frame(ply)
	bonus := t.parameters[historyBonusPerDepth]*depth - t.parameters[historyBonusOffset]
	bonus = min(max(bonus, 0), t.parameters[historyBonusMax])
	quiet := isQuiet(&f.position, best)
	t.reward(ply, best, bonus)
	if quiet {
		f.killer = best
	}
	for _, m := range tried {
		if quiet || !isQuiet(&f.position, m) {
			t.reward(ply, m, -bonus)
		}
	}
}

func (h *history) correctionFor(p *chess.Position) *int16 {
	white := uint64(p.Men(chess.White, chess.Pawn))
	black := uint64(p.Men(chess.Black, chess.Pawn))
	mixed := (white*0x9e3779b97f4a7c15>>7 ^ black) * 0xbf58476d1ce4e5b9
	return &h.correction[p.Turn()][mixed>>51]
}

// corrected adjusts an evaluation by experience, and fades it as the fifty moves run out.
func (t *thread) corrected(p *chess.Position, static Score) Score {
	static += Score(int(*t.correctionFor(p)) * t.parameters[correctionWeight] / (100 * correctionUnit))
	return min(max(static*Score(200-min(p.Halfmoves(), fiftyMoves))/200, -mateZone/2), mateZone/2)
}

func (h *history) correct(p *chess.Position, depth int, surprise Score) {
	nudge(h.correctionFor(p), min(max(int(surprise)*depth*2, -mostHistory/4), mostHistory/4))
}
