package chess

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// StartFEN is the start position of standard chess.
const StartFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

const maxCounter = 1_000_000

// ErrNeedsChess960 refuses, in standard chess, castling rights that only Chess960 has.
var ErrNeedsChess960 = errors.New("the castling rights belong to Chess960; set the variant to chess960")

// Rules selects how castling is written and which castling rights exist.
type Rules uint8

// The two sets of rules.
const (
	Standard Rules = iota
	Chess960
)

// ParseFEN reads FEN, X-FEN or Shredder-FEN, with or without the two counters.
// It refuses a position in which play makes no sense, and says why.
func ParseFEN(fen string, rules Rules) (Position, error) {
	p := Position{enPassant: NoSquare, moveNumber: 1, chess960: rules == Chess960}
	fields := strings.Fields(fen)
	if len(fields) < 4 || len(fields) > 6 {
		return p, fmt.Errorf("a FEN has 4 to 6 fields (men, side to move, castling, en passant, two counters), not %d",
			len(fields))
	}
	if err := p.readMen(fields[0]); err != nil {
		return p, err
	}
	switch fields[1] {
	case "w":
	case "b":
		p.turn = Black
		p.key ^= zobrist.black
	default:
		return p, fmt.Errorf("the side to move must be w or b, not %.20q", fields[1])
	}
	if err := p.checkMen(); err != nil {
		return p, err
	}
	if err := p.readCastling(fields[2]); err != nil {
		return p, err
	}
	if err := p.readEnPassant(fields[3]); err != nil {
		return p, err
	}
	err := p.readCounters(fields[4:])
	return p, err
}

func (p *Position) readMen(field string) error {
	rows := strings.Split(field, "/")
	if len(rows) != 8 {
		return fmt.Errorf("the board needs 8 ranks separated by /, not %d", len(rows))
	}
	for i, row := range rows {
		file, rank := 0, 7-i
		for _, letter := range row {
			if letter >= '1' && letter <= '8' {
				file += int(letter - '0')
				continue
			}
			kind := kindOf(byte(letter))
			side := White
			if kind == NoKind || letter > 'z' {
				return fmt.Errorf("%q on rank %d is not a piece; use PNBRQK, pnbrqk and 1 to 8", letter, rank+1)
			}
			if letter >= 'a' {
				side = Black
			}
			if file < 8 {
				p.toggle(MakePiece(side, kind), SquareAt(file, rank))
			}
			file++
		}
		if file != 8 {
			return fmt.Errorf("rank %d has %d squares and needs 8", rank+1, file)
		}
	}
	return nil
}

func (p *Position) checkMen() error {
	for _, side := range [...]Color{White, Black} {
		if kings := p.Men(side, King).Count(); kings != 1 {
			return fmt.Errorf("%s has %d kings and needs one", side, kings)
		}
		if p.OfColor(side).Count() > 16 || p.Men(side, Pawn).Count() > 8 {
			return fmt.Errorf("%s has more than 16 men or more than 8 pawns", side)
		}
	}
	if stray := p.byKind[Pawn] & (Rank1 | Rank8); stray != 0 {
		return fmt.Errorf("a pawn cannot stand on %s", stray.First())
	}
	if p.checkersOf(p.turn.Other()) != 0 {
		return fmt.Errorf("%s is in check although it is %s's move", p.turn.Other(), p.turn)
	}
	p.checkers = p.checkersOf(p.turn)
	if p.checkers.Count() > 2 {
		return fmt.Errorf("%s is in check from more than two men", p.turn)
	}
	return nil
}

// wing holds the back-rank squares on one side of the king.
func wing(king Square, kingside bool) Bitboard {
	rank := Rank1 << (king & 56)
	below := king.Bit() - 1
	if kingside {
		return rank &^ below &^ king.Bit()
	}
	return rank & below
}

// outerRook is the rook that X-FEN's K or Q names, or NoSquare.
func (p *Position) outerRook(side Color, kingside bool) Square {
	rooks := p.Men(side, Rook) & wing(p.King(side), kingside)
	if kingside && rooks != 0 {
		return rooks.Last()
	}
	return rooks.First()
}

func (p *Position) readCastling(field string) error {
	if field == "-" {
		return nil
	}
	unorthodox := false
	for _, letter := range field {
		side := Black
		lower := letter
		if letter >= 'A' && letter <= 'Z' {
			side = White
			lower = letter - 'A' + 'a'
		}
		king := p.King(side)
		var rook Square
		switch {
		case lower == 'k' || lower == 'q':
			rook = p.outerRook(side, lower == 'k')
		case lower >= 'a' && lower <= 'h':
			rook = SquareAt(int(lower-'a'), king.Rank())
		default:
			return fmt.Errorf("the castling field %.20q must be -, or letters from KQkq or the rooks' files", field)
		}
		if rook == NoSquare || !backRank(side).Has(king) || !p.Men(side, Rook).Has(rook) {
			return fmt.Errorf("castling right %c has no king and rook to match; remove it", letter)
		}
		if p.castlers&wing(king, rook > king) != 0 {
			return fmt.Errorf("the castling field %.20q gives %s two rights on one wing", field, side)
		}
		p.toggleCastlers(rook.Bit())
		unorthodox = unorthodox || king.File() != 4 || !(FileA | FileH).Has(rook)
	}
	if unorthodox && !p.chess960 {
		return ErrNeedsChess960
	}
	return nil
}

func (p *Position) readEnPassant(field string) error {
	if field == "-" {
		return nil
	}
	skipped, ok := parseSquare(field)
	them := p.turn.Other()
	if !ok || skipped.Rank() != 2+3*int(them) || !p.Men(them, Pawn).Has(skipped^8) ||
		p.Occupied()&(skipped.Bit()|skipped.Bit().Forward(p.turn)) != 0 {
		return fmt.Errorf("no pawn has just skipped the en passant square %.20q; write - instead", field)
	}
	p.offerEnPassant(skipped)
	return nil
}

func (p *Position) readCounters(fields []string) error {
	counters := [...]*int32{&p.halfmoves, &p.moveNumber}
	for i, field := range fields {
		n, err := strconv.Atoi(field)
		if err != nil || n < 0 || n > maxCounter {
			return fmt.Errorf("the move counter %.20q must be a whole number from 0 to %d", field, maxCounter)
		}
		*counters[i] = int32(n)
	}
	p.moveNumber = max(p.moveNumber, 1) // some tools count from 0
	return nil
}

// FEN writes the position as X-FEN, which is plain FEN in standard chess.
// It names an en passant square only where the capture is legal.
func (p *Position) FEN() string { return p.fen(p.xfenLetter) }

// ShredderFEN writes the position with castling rights as the rooks' files.
func (p *Position) ShredderFEN() string { return p.fen(fileLetter) }

func fileLetter(side Color, rook Square) byte { return "Aa"[side] + byte(rook.File()) }

func (p *Position) xfenLetter(side Color, rook Square) byte {
	switch rook {
	case p.outerRook(side, true):
		return "Kk"[side]
	case p.outerRook(side, false):
		return "Qq"[side]
	}
	return fileLetter(side, rook)
}

func (p *Position) fen(castlingLetter func(Color, Square) byte) string {
	text := append(p.appendBoard(make([]byte, 0, 96)), ' ', "wb"[p.turn], ' ')
	for _, side := range [...]Color{White, Black} {
		for rooks := p.castlers & p.OfColor(side); rooks != 0; rooks ^= rooks.Last().Bit() {
			text = append(text, castlingLetter(side, rooks.Last()))
		}
	}
	if p.castlers == 0 {
		text = append(text, '-')
	}
	if p.enPassant == NoSquare {
		text = append(text, " -"...)
	} else {
		text = p.enPassant.appendTo(append(text, ' '))
	}
	text = strconv.AppendInt(append(text, ' '), int64(p.halfmoves), 10)
	return string(strconv.AppendInt(append(text, ' '), int64(p.moveNumber), 10))
}

func (p *Position) appendBoard(text []byte) []byte {
	for rank := 7; rank >= 0; rank-- {
		for file := range 8 {
			piece := p.At(SquareAt(file, rank))
			last := len(text) - 1
			switch {
			case piece != NoPiece:
				text = append(text, piece.Letter())
			case file > 0 && text[last] < '8':
				text[last]++
			default:
				text = append(text, '1')
			}
		}
		text = append(text, '/')
	}
	return text[:len(text)-1]
}
