package chess

import (
	"errors"
	"strings"
)

// ErrAmbiguous refuses SAN that fits more than one legal move.
var ErrAmbiguous = errors.New("ambiguous move")

// appendSAN writes a move without its check mark, which depends on the next position.
func (p *Position) appendSAN(text []byte, m Move) []byte {
	from, to := m.From(), m.To()
	if m.IsCastling() {
		if to > from {
			return append(text, "O-O"...)
		}
		return append(text, "O-O-O"...)
	}
	if kind := p.At(from).Kind(); kind != Pawn {
		text = p.appendOrigin(append(text, upperLetters[kind]), m)
	} else if p.IsCapture(m) {
		text = append(text, 'a'+byte(from.File()))
	}
	if p.IsCapture(m) {
		text = append(text, 'x')
	}
	text = to.appendTo(text)
	if kind := m.Promotion(); kind != NoKind {
		text = append(text, '=', upperLetters[kind])
	}
	return text
}

// appendOrigin writes as little of the origin as tells the move from its rivals.
func (p *Position) appendOrigin(text []byte, m Move) []byte {
	from := m.From()
	rivals := p.rivalsOf(m)
	switch {
	case rivals == 0:
		return text
	case rivals&(FileA<<from.File()) == 0:
		return append(text, 'a'+byte(from.File()))
	case rivals&(Rank1<<(8*from.Rank())) == 0:
		return append(text, '1'+byte(from.Rank()))
	}
	return from.appendTo(text)
}

// rivalsOf holds the other men of the mover's kind that can legally go to the same square.
func (p *Position) rivalsOf(m Move) (rivals Bitboard) {
	alike := p.Men(p.turn, p.At(m.From()).Kind()) &^ m.From().Bit()
	if alike == 0 || alike&p.Attackers(m.To(), p.Occupied()) == 0 {
		return 0
	}
	// An attacker may be pinned.
	var buffer [mostMovesToSquare]Move
	for _, other := range p.movesTo(buffer[:0], m.To()) {
		rivals |= other.From().Bit() & alike
	}
	return rivals
}

// sanPattern is what a move's text says about it.
type sanPattern struct {
	kind, promotion Kind // kind is NoKind where the text gives both squares and no letter
	origins         Bitboard
	to              Square
}

// findSAN is lenient about spelling (0-0, e8Q, Ng1-f3, e2e4, a missing x or check mark),
// and never about which move is meant.
func (p *Position) findSAN(text string, legal []Move) (Move, error) {
	text = strings.TrimRight(strings.TrimSuffix(strings.TrimRight(text, "+#!?"), "e.p."), "+#")
	var fits func(Move) bool
	switch text {
	case "O-O", "0-0", "o-o", "OO":
		fits = func(m Move) bool { return m.IsCastling() && m.To() > m.From() }
	case "O-O-O", "0-0-0", "o-o-o", "OOO":
		fits = func(m Move) bool { return m.IsCastling() && m.To() < m.From() }
	default:
		pattern, ok := parseSANPattern(text)
		if !ok {
			return NoMove, ErrIllegal
		}
		fits = func(m Move) bool {
			return p.uciTarget(m) == pattern.to && pattern.origins.Has(m.From()) && m.Promotion() == pattern.promotion &&
				(pattern.kind == NoKind || pattern.kind == p.At(m.From()).Kind() && !m.IsCastling())
		}
	}
	found := NoMove
	for _, m := range legal {
		if fits(m) {
			if found != NoMove {
				return NoMove, ErrAmbiguous
			}
			found = m
		}
	}
	if found == NoMove {
		return NoMove, ErrIllegal
	}
	return found, nil
}

func parseSANPattern(text string) (pattern sanPattern, ok bool) {
	if len(text) < 2 {
		return pattern, false
	}
	if kind := strings.IndexByte(upperLetters, text[0]); kind > 0 {
		pattern.kind = Kind(kind)
		text = text[1:]
	}
	pattern.promotion = kindOf(text[len(text)-1])
	if pattern.promotion != NoKind {
		text = strings.TrimRight(text[:len(text)-1], "=/")
	}
	if len(text) < 2 {
		return pattern, false
	}
	if pattern.to, ok = parseSquare(text[len(text)-2:]); !ok {
		return pattern, false
	}
	origin := strings.TrimRight(text[:len(text)-2], "x:-")
	switch square, whole := parseSquare(origin); {
	case whole:
		pattern.origins = square.Bit()
		return pattern, true
	case origin == "" && pattern.kind <= Pawn:
		pattern.origins = FileA << pattern.to.File()
	case origin == "":
		pattern.origins = ^Bitboard(0)
	case len(origin) == 1 && origin[0]-'a' < 8:
		pattern.origins = FileA << (origin[0] - 'a')
	case len(origin) == 1 && origin[0]-'1' < 8:
		pattern.origins = Rank1 << (8 * (origin[0] - '1'))
	default:
		return pattern, false
	}
	pattern.kind = max(pattern.kind, Pawn)
	return pattern, true
}
