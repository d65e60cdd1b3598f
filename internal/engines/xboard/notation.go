package xboard

import (
	"strings"

	"arbiter/internal/rules/chess"
)

// spell plays a move on a board, and returns it as the engine reads moves.
func (p *Player) spell(board *chess.Game, move string) (string, error) {
	san, err := board.Play(move)
	switch {
	case err != nil:
		return "", err
	case p.offer.has("san"):
		return san, nil
	case p.setup.Variant.IsChess960() && strings.HasPrefix(san, "O-O"):
		return strings.TrimRight(san, "+#"), nil
	}
	return move, nil
}

func (p *Player) moveLine(spelt string) string {
	if p.offer.has("usermove") {
		return "usermove " + spelt + "\n"
	}
	return spelt + "\n"
}

// resolve turns an engine's move into the referee's notation. It returns any other text as it is, and false.
func resolve(board *chess.Game, written string) (move string, legal bool) {
	// A promotion that names no piece is to a queen.
	for _, spelling := range []string{written, written + "q"} {
		if move, err := board.Resolve(spelling); err == nil {
			return move, true
		}
	}
	position := board.Position()
	for _, m := range position.LegalMoves(nil) {
		if m.IsCastling() && namesCastling(written, m) {
			return position.UCI(m), true
		}
	}
	return written, false
}

// namesCastling knows the king's move to its rook, and to where it lands.
func namesCastling(written string, m chess.Move) bool {
	const queenside, kingside = 2, 6
	landing := chess.SquareAt(queenside, m.From().Rank())
	if m.To() > m.From() {
		landing = chess.SquareAt(kingside, m.From().Rank())
	}
	return written == m.From().String()+m.To().String() || written == m.From().String()+landing.String()
}
