package infinite

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
)

const (
	castlingLetters = "KQkq"
	mostCounter     = 1_000_000
	example         = "8x8 KE1e1,RA1a1,kE8e8 w - - 0 1"
)

// StartFEN is the usual set-up: on an 8×8 matrix with each square written twice, or else on a single plane.
func StartFEN(matrix bool) string {
	var men []string
	for file, officer := range "RNBQKBNR" {
		onFile := [...]struct{ letter, rank rune }{
			{officer, '1'}, {'P', '2'}, {'p', '7'}, {unicode.ToLower(officer), '8'},
		}
		for _, man := range onFile {
			square := string([]rune{'a' + rune(file), man.rank})
			if matrix {
				square = strings.ToUpper(square) + square
			}
			men = append(men, string(man.letter)+square)
		}
	}
	if matrix {
		return "8x8 " + strings.Join(men, ",") + " w - - 0 1"
	}
	return "1x1 " + strings.Join(men, ",") + " w KQkq - 0 1"
}

// ParseFEN reads a position. The two counters may be left out.
func ParseFEN(fen string, bounded bool) (*Position, error) {
	fields := strings.Fields(fen)
	if len(fields) < 5 || len(fields) > 7 || strings.Contains(fields[0], "/") {
		return nil, fmt.Errorf("a position in Infinite Chess has seven fields: matrix, men, side to move, "+
			"castling, skipped square, half-move clock and move number, as in %q", example)
	}
	fields = append(fields, []string{"0", "1"}[len(fields)-5:]...)
	p := &Position{Geometry: Geometry{Bounded: bounded}, men: make([]Man, 2, 32), state: state{passer: nobody}}
	for i, read := range []func(string) error{p.readMatrix, p.readMen, p.readTurn, p.readCastling, p.readSkipped} {
		if err := read(fields[i]); err != nil {
			return nil, err
		}
	}
	for i, counter := range []*int{&p.halfmoves, &p.moveNumber} {
		var err error
		*counter, err = strconv.Atoi(fields[5+i])
		if err != nil || *counter < 0 || *counter > mostCounter {
			return nil, fmt.Errorf("the counter %.20q must be a whole number from 0 to %d", fields[5+i], mostCounter)
		}
	}
	p.moveNumber = max(p.moveNumber, 1)
	return p, nil
}

func (p *Position) readMatrix(field string) error {
	files, ranks, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(field), "x")
	x, _ := strconv.Atoi(files) // a failure is out of range
	y, _ := strconv.Atoi(ranks)
	if min(x, y) < 1 || max(x, y) > MostDomains {
		return fmt.Errorf("the matrix %.20q must be files by ranks, from 1x1 to %dx%[2]d, as in %q",
			field, MostDomains, example)
	}
	p.Files, p.Ranks = int8(x), int8(y)
	return nil
}

func (p *Position) readMen(field string) error {
	if strings.Count(field, ",") >= MostMen {
		return fmt.Errorf("a position may have at most %d men", MostMen)
	}
	for word := range strings.SplitSeq(field, ",") {
		if err := p.readMan(word); err != nil {
			return fmt.Errorf("the man %.40q: %w", word, err)
		}
	}
	for side, king := range p.men[:2] {
		if king.Piece == chess.NoPiece {
			return fmt.Errorf("%s has no king; each side needs one", game.Color(side))
		}
	}
	// The order of the men decides the order of the moves, which must not depend on how the position was written.
	slices.SortFunc(p.men[2:], func(a, b Man) int { return compareSquares(a.At, b.At) })
	return nil
}

func (p *Position) readMan(word string) error {
	letter := -1
	if word != "" {
		letter = strings.IndexByte("PNBRQK"+pieceLetters, word[0])
	}
	if letter < 0 {
		return errors.New("start it with one of KQRBNP or kqrbnp, and put one comma between men")
	}
	side := game.Color(letter / 6)
	kind := chess.Kind(letter%6 + 1)
	at, err := p.parseSquare(word[1:])
	man := Man{at, chess.MakePiece(side, kind)}
	switch {
	case err != nil:
		return err
	case p.manAt(at) != nobody:
		return fmt.Errorf("two men stand on %s; remove one", p.name(at))
	case kind == chess.Pawn && p.StepsToPromote(side, at) <= 0:
		return errors.New("a pawn cannot stand on or past its promotion rank")
	case kind != chess.King:
		p.men = append(p.men, man)
	case p.men[side].Piece != chess.NoPiece:
		return fmt.Errorf("%s has two kings; remove one", side)
	default:
		p.men[side] = man
	}
	p.menKey ^= man.key()
	return nil
}

func (p *Position) readTurn(field string) error {
	if field == "b" {
		p.turn = game.Black
	} else if field != "w" {
		return fmt.Errorf("the side to move must be w or b, not %.20q; there is no space between men", field)
	}
	if p.InCheck(p.turn.Other()) {
		return fmt.Errorf("%s is in check but not to move; correct the side to move", p.turn.Other())
	}
	return nil
}

func (p *Position) holds(s Square, side game.Color, kind chess.Kind) bool {
	return slices.Contains(p.men, Man{s, chess.MakePiece(side, kind)})
}

func (p *Position) readCastling(field string) error {
	if field == "-" {
		return nil
	}
	for _, letter := range field {
		right := strings.IndexRune(castlingLetters, letter)
		switch side := game.Color(right / 2); {
		case right < 0 || p.castling>>right&1 != 0:
			return fmt.Errorf("the castling field %.20q must be - or some of KQkq", field)
		case !p.single():
			return errors.New("castling exists only in a 1x1 matrix; write - for its field")
		case !p.holds(castlings[right].king, side, chess.King) || !p.holds(castlings[right].rook, side, chess.Rook):
			return fmt.Errorf("the castling right %c needs king and rook on their first squares; remove it", letter)
		}
		p.castling |= 1 << right
	}
	return nil
}

func (p *Position) readSkipped(field string) error {
	if field == "-" {
		return nil
	}
	skipped, err := p.parseSquare(field)
	if err != nil {
		return fmt.Errorf("the skipped square %.40q: %w", field, err)
	}
	side := p.turn.Other()
	for by := range long + 1 {
		from, existed := p.shift(skipped, by, vector{0, -forward(side)})
		to, exists := p.shift(skipped, by, vector{0, forward(side)})
		if !existed || !exists {
			continue
		}
		vacated := p.manAt(from) == nobody && p.manAt(skipped) == nobody
		if vacated && p.isHome(side, from) && p.holds(to, side, chess.Pawn) {
			p.offerEnPassant(p.manAt(to), skipped)
			return nil
		}
	}
	return fmt.Errorf("no pawn of %s has just skipped %s; write - for that field", side, field)
}

// living lists the men on the board, in the order of their squares.
func (p *Position) living() []Man {
	men := slices.DeleteFunc(slices.Clone(p.men), func(m Man) bool { return m.Piece == chess.NoPiece })
	slices.SortFunc(men, func(a, b Man) int { return compareSquares(a.At, b.At) })
	return men
}

// FEN writes the position.
func (p *Position) FEN() string {
	var men []string
	for _, man := range p.living() {
		men = append(men, string(man.Piece.Letter())+p.name(man.At))
	}
	castling := ""
	skipped := "-"
	for right, letter := range castlingLetters {
		if p.castling>>right&1 != 0 {
			castling += string(letter)
		}
	}
	if p.passer != nobody {
		skipped = p.name(p.skipped)
	}
	return fmt.Sprintf("%dx%d %s %c %s %s %d %d", p.Files, p.Ranks, strings.Join(men, ","),
		"wb"[p.turn], cmp.Or(castling, "-"), skipped, p.halfmoves, p.moveNumber)
}
