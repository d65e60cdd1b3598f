package main

import "strings"

// The spellings of an engine's moves, besides that of UCI.
const (
	inSAN     = "san"
	withMarks = "marks" // as in e7xd8=Q+, and castling to the rook
)

func (e *engine) spell(move string) string {
	san := must(e.board.Clone().Play(move))
	parsed := must(e.board.Position().ParseUCI(move))
	switch {
	case e.Spelling == inSAN:
		return san
	case e.Spelling != withMarks:
		return move
	case parsed.IsCastling():
		return parsed.From().String() + parsed.To().String()
	}
	marked := move[:2]
	if strings.Contains(san, "x") {
		marked += "x"
	}
	_, afterTarget, _ := strings.Cut(san, move[2:4])
	return marked + move[2:4] + afterTarget
}

// play takes a move in any spelling, since cutechess-cli sends an engine's own moves back as it wrote them.
func (e *engine) play(written string) {
	e.ply++
	if _, err := e.board.Play(written); err == nil {
		return
	}
	for _, move := range e.board.Moves() {
		if e.spell(move) == written {
			must(e.board.Play(move))
			return
		}
	}
	panic("a scripted engine was sent the illegal move " + written)
}
