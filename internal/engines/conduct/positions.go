package conduct

import (
	"fmt"
	"strings"

	"arbiter/internal/rules/chess"
)

const (
	// miniature is Réti against Tartakower, Vienna 1910, up to the mate: captures, castling and a double check.
	miniature = "e2e4 c7c6 d2d4 d7d5 b1c3 d5e4 c3e4 g8f6 d1d3 e7e5 d4e5 d8a5 c1d2 a5e5 e1c1 f6e4 d3d8 e8d8 d2g5 d8c7"
	// middlegamePlies leads to a position far from the main lines, with White to move and no forced play.
	middlegamePlies = 14
)

// position is a position command. An empty FEN is the start position.
type position struct {
	fen, moves string
	rules      chess.Rules
}

func (p position) command() string {
	command := "position startpos"
	if p.fen != "" {
		command = "position fen " + p.fen
	}
	if p.moves != "" {
		command += " moves " + p.moves
	}
	return command
}

func (p position) board() (chess.Position, error) {
	if p.fen == "" {
		p.fen = chess.StartFEN
	}
	board, err := chess.ParseFEN(p.fen, p.rules)
	if err != nil {
		return board, err
	}
	for word := range strings.FieldsSeq(p.moves) {
		move, err := board.ParseUCI(word)
		if err != nil {
			return board, fmt.Errorf("%s in %s: %w", word, board.FEN(), err)
		}
		board.Make(move)
	}
	return board, nil
}

func afterPlies(plies int) position {
	return position{moves: strings.Join(strings.Fields(miniature)[:plies], " ")}
}

func middlegame() position { return afterPlies(middlegamePlies) }

func gamePositions() (positions []position) {
	for plies := range len(strings.Fields(miniature)) + 1 {
		positions = append(positions, afterPlies(plies))
	}
	return positions
}

// The positions below tempt or force an engine that has a rule wrong to name an illegal move.

func castlingPositions() []position {
	return []position{
		{fen: "3k4/7p/8/8/8/8/1r5P/R3K3 w Q - 0 1"},              // castling wins the rook
		{fen: "3k4/7p/8/8/8/8/1r5P/R3K3 w - - 0 1"},              // it would, but the right is gone
		{fen: "r3k3/1R5p/8/8/8/8/7P/3K4 b q - 0 1"},              // the same for Black
		{fen: "5k2/8/8/8/8/8/q6P/4K2R w K - 0 1", moves: "e1g1"}, // the rook gives check
	}
}

func enPassantPositions() []position {
	const before = "k7/6p1/7p/7P/6PK/6PP/8/8 b - - 0 1"
	return []position{
		{fen: before, moves: "g7g5"}, // the capture is the only move
		{fen: "k7/8/7p/6pP/6PK/6PP/8/8 w - g6 0 2"},
		{fen: before, moves: "g7g5 h5g6"},
		{fen: "7k/8/8/K1pP3r/8/8/8/8 w - c6 0 2"}, // it would expose the king
	}
}

func promotionPositions() []position {
	return []position{
		{fen: "8/P7/8/8/8/7p/5k1P/7K w - - 0 1"}, // only promotions are legal
		{fen: "7k/5K1p/7P/8/8/8/p7/8 b - - 0 1"},
		{fen: "8/4P1k1/8/8/8/8/1q5P/7K w - - 0 1", moves: "e7e8n"}, // the knight gives check
	}
}

func chess960Positions() []position {
	return []position{
		{rules: chess.Chess960, fen: chess.Chess960FEN(100, 100)},
		{rules: chess.Chess960, fen: "3k4/7p/8/8/8/8/1r5P/R3K3 w Q - 0 1"}, // castling is now e1a1
		{rules: chess.Chess960, fen: "3k4/7p/8/8/8/8/1r5P/R4K2 w Q - 0 1"},
		{rules: chess.Chess960, fen: "q4k2/8/8/8/8/8/7P/2K3R1 w K - 0 1", moves: "c1g1"},
	}
}
