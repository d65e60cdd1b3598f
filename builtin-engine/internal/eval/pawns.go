package eval

import "arbiter/internal/rules/chess"

func (e *evaluation) mapPawnsAndKing(side chess.Color) {
	advanced := e.p.Men(side, chess.Pawn).Forward(side)
	king := chess.KingAttacks(e.p.King(side))
	left, right := advanced&^chess.FileA>>1, advanced&^chess.FileH<<1
	e.attacks[side][chess.Pawn] = left | right
	e.attacks[side][chess.King] = king
	e.once[side] = left | right | king
	e.twice[side] = left&right | (left|right)&king
}

func (e *evaluation) pawns(side chess.Color) {
	p := e.p
	enemy := side.Other()
	ours := p.Men(side, chess.Pawn)
	theirs := p.Men(enemy, chess.Pawn)
	opposed := ahead(enemy, theirs)
	guarded := e.attacks[side][chess.Pawn]
	passers := ours &^ (opposed | beside(opposed) | ahead(enemy, ours))
	e.add(material+Term(chess.Pawn), ours.Count())
	e.add(isolated, (ours &^ beside(ours|ahead(side, ours)|ahead(enemy, ours))).Count())
	e.add(doubled, (ours & ahead(side, ours)).Count())
	e.add(exposedPawn, (ours &^ (opposed | passers | beside(ours|ahead(side, ours)))).Count())
	var mirror chess.Square
	if p.King(side).File() < 4 {
		mirror = 7
	}
	abreast := beside(ours)
	for rest := ours; rest != 0; {
		s := rest.Pop()
		own := fromOwnSide(side, s)
		e.add(pawnSquares+Term(own^mirror), 1)
		if abreast.Has(s) {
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
	e.add(passed+Term(rank), 1)
	if rank < 3 {
		return
	}
	p := e.p
	enemy := side.Other()
	stop := s.Bit().Forward(side).First()
	path := ahead(side, s.Bit())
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
