package infinite

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arbiter/internal/rules/chess"
)

// pieceLetters is indexed by kind, less one.
const pieceLetters = "pnbrqk"

func fileName(file int32) string {
	sign := ""
	n := int(file) + 1
	if file < 0 {
		sign = "-"
		n = -int(file)
	}
	var letters []byte
	for ; n > 0; n = (n - 1) / 26 {
		letters = append(letters, byte('a'+(n-1)%26))
	}
	slices.Reverse(letters)
	return sign + string(letters)
}

func rankName(rank int32) string {
	if rank >= 0 {
		rank++
	}
	return strconv.Itoa(int(rank))
}

func (s Square) domainName() string {
	return string(rune('A'+s.DomainFile)) + strconv.Itoa(int(s.DomainRank)+1)
}

func (s Square) placeName() string { return fileName(s.File) + rankName(s.Rank) }

func (g Geometry) name(s Square) string {
	if g.single() {
		return s.placeName()
	}
	return s.domainName() + s.placeName()
}

// MoveText writes a move as engines and PGN do.
func (g Geometry) MoveText(m Move) string {
	text := g.name(m.From) + g.name(m.To)
	if m.Promotion != chess.NoKind {
		text += string(pieceLetters[m.Promotion-1])
	}
	return text
}

// cutCoordinate reads a signed file (base 26) or rank (base 10). One that is too large comes back just past the limit.
func cutCoordinate(text string, base int64) (index int64, rest string, ok bool) {
	digits, negative := strings.CutPrefix(text, "-")
	first, last, zero := byte('0'), byte('9'), byte('0')
	if base == 26 {
		first, last, zero = 'a', 'z', 'a'-1
	}
	var n int64
	for rest = digits; rest != "" && rest[0] >= first && rest[0] <= last; rest = rest[1:] {
		n = min(n*base+int64(rest[0]-zero), Limit+1)
	}
	index = n - 1
	if negative {
		index = -n
	}
	return index, rest, n > 0 && digits[0] != '0'
}

// cutSquare reads the square at the start of the text.
func (g Geometry) cutSquare(text string) (s Square, rest string, err error) {
	malformed := errors.New("write a square as its file and rank, such as e4 or -ac42, " +
		"with no domain in a 1x1 matrix and no rank 0")
	rest = text
	if !g.single() {
		malformed = errors.New(
			"write a square as its domain and then its place, such as E1e1 or A1-ac42, with no rank 0")
		if text == "" || text[0] < 'A' || text[0] > 'Z' {
			return s, "", malformed
		}
		rank, after, ok := cutCoordinate(text[1:], 10)
		if !ok {
			return s, "", malformed
		}
		if s, ok = g.shift(s, long, vector{int64(text[0] - 'A'), rank}); !ok {
			return s, "", fmt.Errorf("the domain is outside the %dx%d matrix", g.Files, g.Ranks)
		}
		rest = after
	}
	file, rest, hasFile := cutCoordinate(rest, 26)
	rank, rest, hasRank := cutCoordinate(rest, 10)
	s, onBoard := g.shift(s, short, vector{file, rank})
	switch {
	case !hasFile || !hasRank:
		err = malformed
	case !onBoard && g.Bounded:
		err = errors.New("a bounded domain has only the squares a1 to h8; the variant infinite has no edges")
	case !onBoard:
		err = fmt.Errorf("a coordinate is past the limit of 10^9: files end at %s, and ranks at %d, either way",
			fileName(Limit-1), Limit)
	}
	return s, rest, err
}

func (g Geometry) parseSquare(text string) (Square, error) {
	s, rest, err := g.cutSquare(text)
	if err == nil && rest != "" {
		err = fmt.Errorf("%.20q follows the square; separate men with commas", rest)
	}
	return s, err
}

// ErrIllegal is a move that is malformed, or against the rules.
var ErrIllegal = errors.New("illegal move")

// ParseMove finds the legal move that the text names.
func (p *Position) ParseMove(text string) (Move, error) {
	from, rest, err := p.cutSquare(text)
	var to Square
	if err == nil {
		to, _, err = p.cutSquare(rest)
	}
	if err != nil {
		return Move{}, fmt.Errorf("%w (%w)", ErrIllegal, err)
	}
	if man := p.manAt(from); man != nobody && p.men[man].Piece.Color() == p.turn {
		gen := generator{Position: p, reach: Essential, wanted: from.placeOffset(to).length()}
		gen.addMan(man)
		for _, m := range gen.moves {
			if m.To == to && p.MoveText(m) == text && p.isLegal(m) {
				return m, nil
			}
		}
	}
	return Move{}, ErrIllegal
}
