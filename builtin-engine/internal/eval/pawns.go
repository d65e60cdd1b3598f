package eval

import "arbiter/internal/rules/chess"

func (e *evaluation) mapPawnsAndKing(side chess.Color) {
	advanced, king := e.p.Men(side, chess.Pawn).Forward(side), chess.KingAttacks(e.p.King(side))
	left, right := advanced&^chess.FileA>>1, advanced&^chess.FileH<<1
	e.attacks[side][chess.Pawn], e.attacks[side][chess.King] = left|right, king
	e.once[side], e.twice[side] = left|right|king, left&right|(left|right)&king
}

func (e *evaluation) pawns(side chess.Color) {
	p, enemy := e.p, side.Other()
	ours, theirs := p.Men(side, chess.Pawn), p.Men(enemy, chess.Pawn)
	opposed, guarded := ahead(enemy, theirs), e.attacks[side][chess.Pawn]
	passers := ours &^ (opposed | beside(opposed) | ahead(enemy, ours))
	e.add(material+Term(chess.Pawn), ours.Count())
	e.add(isolated, (ours &^ beside(ours|ahead(side, ours)|ahead(enemy, ours))).Count())
	e.add(doubled, (ours & ahead(side, ours)).Count())
	e.add(exposedPawn, (ours &^ (opposed | passers | beside(ours|ahead(side, ours)))).Count())
	var mirror chess.Square
	if p.King(side).File() < 4 {
		mirror = 7
	}
	for rest, abreast := ours, beside(ours); rest != 0; {
		s := rest.Pop()
		own := fromOwnSide(side, s)
		if e.add(pawnSquares+Term(own^mirror), 1); abreast.Has(s) {
			e.add(phalanx+Term(own.Rank()), 1)
		}
		if guarded.Has(s) {
			e.add(supported+Term(own.Rank()), 1)
		}
		if passers.Has(s) {
			e.passer(side, s, own.Rank())
		}
	}
}

func (e *evaluation) passer(side chess.Color, s chess.Square, rank int) {
	if e.add(passed+Term(rank), 1); rank < 3 {
		return
	}
	p, enemy := e.p, side.Other()
	stop, path := s.Bit().Forward(side).First(), ahead(side, s.Bit())
	e.add(passedOwnKing+Term(distance(p.King(side), stop)), rank-2)
	e.add(passedEnemyKing+Term(distance(p.King(enemy), stop)), rank-2)
	if p.Occupied().Has(stop) {
		e.add(passedBlocked+Term(rank), 1)
	} else if !e.once[enemy].Has(stop) {
		e.add(passedFree+Term(rank), 1)
	}
	if p.OfColor(enemy)&^p.OfKind(chess.Pawn) != p.King(enemy).Bit() || path&p.Occupied() != 0 {
		return
	}
	steps := distance(p.King(enemy), fromOwnSide(side, chess.SquareAt(s.File(), 7)))
	if p.Turn() == enemy {
		steps--
	}
	if steps > 7-rank {
		e.add(passedUnstoppable+Term(rank), 1)
	}
}
