package chess

import (
	"slices"
	"strings"

	"arbiter/internal/rules/game"
)

// Game is a position with the history that the rules need. It implements game.Board.
type Game struct {
	position Position
	canMove  bool
	earlier  []uint64 // the keys since the last capture or pawn move
	// notations holds the SAN of recent moves end to end, so that Play need not allocate a string for each.
	notations strings.Builder
}

const longestSAN = len("Qa1xb2+")

// NewGame starts a game from a FEN.
func NewGame(fen string, rules Rules) (*Game, error) {
	position, err := ParseFEN(fen, rules)
	if err != nil {
		return nil, err
	}
	return &Game{position: position, canMove: position.HasLegalMove()}, nil
}

// Clone returns a game that goes its own way from here.
func (g *Game) Clone() *Game {
	return &Game{position: g.position, canMove: g.canMove, earlier: slices.Clone(g.earlier)}
}

// Position is the current position, which the caller must not change.
func (g *Game) Position() *Position { return &g.position }

// Play makes a move given in UCI notation and returns its SAN.
func (g *Game) Play(move string) (string, error) {
	m, err := g.position.ParseUCI(move)
	if err != nil {
		return "", err
	}
	san := g.position.appendSAN(make([]byte, 0, longestSAN), m)
	g.earlier = append(g.earlier, g.position.key)
	g.position.Make(m)
	if g.position.halfmoves == 0 {
		g.earlier = g.earlier[:0]
	}
	g.canMove = g.position.HasLegalMove()
	switch {
	case g.position.InCheck() && g.canMove:
		san = append(san, '+')
	case g.position.InCheck():
		san = append(san, '#')
	}
	return g.keep(san), nil
}

// keep turns SAN into a string. A builder never changes what it has handed out, so the string stays valid.
func (g *Game) keep(san []byte) string {
	const blockSize = 256
	if g.notations.Len()+len(san) > g.notations.Cap() {
		g.notations.Reset()
		g.notations.Grow(blockSize)
	}
	start := g.notations.Len()
	g.notations.Write(san)
	return g.notations.String()[start:]
}

// Resolve turns SAN into UCI notation.
func (g *Game) Resolve(san string) (string, error) {
	var buffer [MaxMoves]Move
	m, err := g.position.findSAN(san, g.position.LegalMoves(buffer[:0]))
	if err != nil {
		return "", err
	}
	return g.position.UCI(m), nil
}

// Ending applies the rules. Mate comes first: it stands even on the hundredth quiet ply.
func (g *Game) Ending() game.Reason {
	switch {
	case !g.canMove && g.position.InCheck():
		return game.Checkmate
	case !g.canMove:
		return game.Stalemate
	case g.position.IsDead():
		return game.Insufficient
	case g.position.halfmoves >= 100:
		return game.FiftyMove
	case g.occurrences() >= 3:
		return game.Threefold
	}
	return game.Ongoing
}

// Repeats tells whether the position has been on the board before.
func (g *Game) Repeats() bool { return g.occurrences() > 1 }

func (g *Game) occurrences() int {
	count := 1
	for i := len(g.earlier) - 2; i >= 0; i -= 2 {
		if g.earlier[i] == g.position.key {
			count++
		}
	}
	return count
}

// CanMate tells whether the side has the material to mate.
func (g *Game) CanMate(side Color) bool { return g.position.CanMate(side) }

// Turn is the side to move.
func (g *Game) Turn() Color { return g.position.Turn() }

// Counters returns the half-move clock and the move number.
func (g *Game) Counters() (halfmoves, moveNumber int) {
	return g.position.Halfmoves(), g.position.MoveNumber()
}

// FEN is the current position as X-FEN.
func (g *Game) FEN() string { return g.position.FEN() }

// Moves lists the legal moves in UCI notation.
func (g *Game) Moves() []string {
	var buffer [MaxMoves]Move
	legal := g.position.LegalMoves(buffer[:0])
	moves := make([]string, len(legal))
	for i, m := range legal {
		moves[i] = g.position.UCI(m)
	}
	return moves
}

// Diagram draws the board from White's side.
func (g *Game) Diagram() string {
	var text []byte
	for rank := 7; rank >= 0; rank-- {
		text = append(text, '1'+byte(rank), ' ')
		for file := range 8 {
			letter := byte('.')
			if piece := g.position.At(SquareAt(file, rank)); piece != NoPiece {
				letter = piece.Letter()
			}
			text = append(text, ' ', letter)
		}
		text = append(text, '\n')
	}
	return string(text) + "   a b c d e f g h\n"
}
