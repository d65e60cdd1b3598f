package xboard

import (
	"fmt"
	"slices"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/rules/chess"
)

// The fields of a FEN.
const (
	menField = iota
	turnField
	castlingField
	enPassantField
	_
	moveNumberField
)

// positionLines set up the start of a game, in force mode. They also tell how many plies the engine then counts.
func (p *Player) positionLines(fen string, countsMoves bool) (lines string, plies int, err error) {
	if fen == chess.StartFEN && !p.setup.Variant.IsChess960() {
		return "", 0, nil
	}
	if !p.offer.has("setboard") {
		p.edited = true
		return p.editLines(p.board.Position())
	}
	fields := strings.Fields(fen)
	if countsMoves && len(fields) > moveNumberField {
		fields[moveNumberField] = "1" // some engines count toward the control from this number, and some from 1
	}
	return "setboard " + strings.Join(fields, " ") + "\n", int(p.board.Turn()), nil
}

// editLines make do with edit, which only places men. All else follows from moves that are played around it.
func (p *Player) editLines(wanted *chess.Position) (lines string, plies int, err error) {
	board, moves := approach(wanted)
	if board == nil {
		return "", 0, fail.Inputf("it lacks the feature setboard, and edit cannot give it the castling and en passant "+
			"rights of %s; use a book of moves, or take that position out", wanted.FEN())
	}
	if board.Turn() == chess.Black {
		pass := "a2a3" // edit keeps the side to move
		if p.offer.has("san") {
			pass = "a3"
		}
		lines = p.moveLine(pass)
	}
	plies = int(board.Turn()) + len(moves)
	white, black := menLines(board.Position(), chess.White), menLines(board.Position(), chess.Black)
	lines += "edit\n#\n" + white + "c\n" + black + ".\n"
	for _, move := range moves {
		spelt, err := p.spell(board, move)
		if err != nil {
			return "", 0, fmt.Errorf("%s on the way to %s: %w", move, wanted.FEN(), err)
		}
		lines += p.moveLine(spelt)
	}
	return lines, plies, nil
}

func menLines(position *chess.Position, side chess.Color) (lines string) {
	for men := position.OfColor(side); men != 0; {
		square := men.Pop()
		letter := chess.MakePiece(chess.White, position.At(square).Kind()).Letter()
		lines += string(letter) + square.String() + "\n"
	}
	return lines
}

// approach finds a position that edit can give, and moves that lead from it to the wanted one.
// The board is nil if there is none.
func approach(wanted *chess.Position) (board *chess.Game, moves []string) {
	fields := strings.Fields(wanted.FEN())
	if wanted.EnPassant() != chess.NoSquare {
		moves = []string{takeBackPush(wanted, fields)}
	}
	exact, err := chess.ParseFEN(strings.Join(fields, " "), chess.Standard)
	if err != nil {
		return nil, nil
	}
	fields[castlingField] = assumedRights(wanted)
	board, err = chess.NewGame(strings.Join(fields, " "), chess.Standard)
	if err != nil {
		return nil, nil
	}
	if board.Position().Key() == exact.Key() {
		return board, moves
	}
	detour := forfeitRights(board, exact.Key())
	if detour == nil {
		return nil, nil
	}
	return board, append(detour, moves...)
}

// takeBackPush changes a FEN's fields to those before the pawn's double step, and returns that move.
func takeBackPush(position *chess.Position, fields []string) string {
	file := position.EnPassant().File()
	from, to, turn := chess.SquareAt(file, 6), chess.SquareAt(file, 4), "b"
	if position.Turn() == chess.Black {
		from, to, turn = chess.SquareAt(file, 1), chess.SquareAt(file, 3), "w"
	}
	var ranks []string
	for rank := 7; rank >= 0; rank-- {
		var row []byte
		for file := range 8 {
			piece := position.At(chess.SquareAt(file, rank))
			switch chess.SquareAt(file, rank) {
			case from:
				piece = position.At(to)
			case to:
				piece = chess.NoPiece
			}
			row = appendSquare(row, piece)
		}
		ranks = append(ranks, string(row))
	}
	fields[menField], fields[turnField], fields[enPassantField] = strings.Join(ranks, "/"), turn, "-"
	return from.String() + to.String()
}

// appendSquare adds to a rank of a FEN.
func appendSquare(row []byte, piece chess.Piece) []byte {
	last := len(row) - 1
	switch {
	case piece != chess.NoPiece:
		return append(row, piece.Letter())
	case last >= 0 && row[last] <= '8':
		row[last]++
		return row
	}
	return append(row, '1')
}

// assumedRights are those that an engine assumes after edit: of each king and rook that stand at home.
func assumedRights(position *chess.Position) (rights string) {
	for i, letter := range "KQkq" {
		side := chess.Color(i / 2)
		rank := 7 * int(side)
		corner := chess.SquareAt(7-7*(i%2), rank)
		if position.King(side) == chess.SquareAt(4, rank) && position.Men(side, chess.Rook).Has(corner) {
			rights += string(letter)
		}
	}
	if rights == "" {
		return "-"
	}
	return rights
}

// forfeitRights finds a move for each side which, when made and taken back, leave the position with a key.
func forfeitRights(board *chess.Game, key uint64) []string {
	back := func(move string) string { return move[2:4] + move[:2] }
	for _, first := range board.Moves() {
		after := board.Clone()
		_, _ = after.Play(first) // it is legal
		for _, second := range after.Moves() {
			moves := []string{first, second, back(first), back(second)}
			trial := board.Clone()
			fails := slices.ContainsFunc(moves, func(move string) bool {
				_, err := trial.Play(move)
				return err != nil
			})
			if !fails && trial.Position().Key() == key {
				return moves
			}
		}
	}
	return nil
}
