package chess

// MaxMoves is a buffer size that holds the legal moves of any position.
const MaxMoves = 256

// mostMovesToSquare is a buffer size that holds what movesTo finds, and castling.
const mostMovesToSquare = 32

// LegalMoves appends every legal move.
func (p *Position) LegalMoves(moves []Move) []Move {
	moves = p.generate(moves, ^p.OfColor(p.turn), ^Bitboard(0))
	if p.checkers == 0 {
		moves = p.appendCastling(moves)
	}
	return moves
}

// TacticalMoves appends the legal captures and promotions.
func (p *Position) TacticalMoves(moves []Move) []Move {
	return p.generate(moves, p.OfColor(p.turn.Other()), Rank1|Rank8)
}

// HasLegalMove tells whether the side to move is neither mated nor stalemated.
func (p *Position) HasLegalMove() bool {
	// Nearly always some pawn can step forward that is out of its king's sight, and so cannot be pinned.
	us := p.Turn()
	occupied := p.Occupied()
	inSight := RookAttacks(p.King(us), occupied) | BishopAttacks(p.King(us), occupied)
	unpinned := p.Men(us, Pawn) &^ inSight
	if !p.InCheck() && unpinned.Forward(us)&^occupied != 0 {
		return true
	}
	var buffer [MaxMoves]Move
	return len(p.LegalMoves(buffer[:0])) > 0
}

// movesTo appends the legal moves that end on a square, without castling. It also appends any capture en passant.
func (p *Position) movesTo(moves []Move, to Square) []Move {
	target := to.Bit() &^ p.OfColor(p.turn)
	return p.generate(moves, target, target)
}

// generate appends the moves that end on targets, and the pawn pushes that end on pushTargets.
func (p *Position) generate(moves []Move, targets, pushTargets Bitboard) []Move {
	us := p.Turn()
	occupied := p.Occupied()
	king := p.King(us)
	theirs := p.OfColor(us.Other())
	for steps := KingAttacks(king) & targets; steps != 0; {
		if to := steps.Pop(); p.Attackers(to, occupied^king.Bit())&theirs == 0 {
			moves = append(moves, newMove(king, to))
		}
	}
	parries := ^Bitboard(0)
	if p.checkers != 0 {
		if p.checkers.Count() > 1 {
			return moves
		}
		parries = p.checkers | Between(king, p.checkers.First())
	}
	free := p.OfColor(us) ^ king.Bit()
	snipers := theirs & (RookAttacks(king, theirs)&(p.byKind[Rook]|p.byKind[Queen]) |
		BishopAttacks(king, theirs)&(p.byKind[Bishop]|p.byKind[Queen]))
	for snipers != 0 {
		sniper := snipers.Pop()
		line := Between(king, sniper)
		if pinned := line & occupied; pinned.Count() == 1 {
			free &^= pinned
			allowed := parries & (line | sniper.Bit())
			moves = p.appendMen(moves, pinned, targets&allowed, pushTargets&allowed)
		}
	}
	moves = p.appendMen(moves, free, targets&parries, pushTargets&parries)
	if p.enPassant != NoSquare {
		for pawns := p.enPassantCapturers(p.enPassant); pawns != 0; {
			moves = append(moves, newMove(pawns.Pop(), p.enPassant)|enPassantFlag)
		}
	}
	return moves
}

func (p *Position) appendMen(moves []Move, men, targets, pushTargets Bitboard) []Move {
	us := p.Turn()
	occupied := p.Occupied()
	if pawns := men & p.byKind[Pawn]; pawns != 0 {
		ahead := 8
		doubleRank := Rank1 << 24
		if us == Black {
			ahead = -8
			doubleRank = Rank1 << 32
		}
		advanced := pawns.Forward(us)
		victims := p.OfColor(us.Other()) & targets
		pushed := advanced &^ occupied
		moves = appendPawns(moves, (advanced&^FileA)>>1&victims, ahead-1)
		moves = appendPawns(moves, (advanced&^FileH)<<1&victims, ahead+1)
		moves = appendPawns(moves, pushed&pushTargets, ahead)
		moves = appendPawns(moves, pushed.Forward(us)&doubleRank&^occupied&pushTargets, 2*ahead)
	}
	for knights := men & p.byKind[Knight]; knights != 0; {
		from := knights.Pop()
		moves = appendFrom(moves, from, KnightAttacks(from)&targets)
	}
	for diagonal := men & (p.byKind[Bishop] | p.byKind[Queen]); diagonal != 0; {
		from := diagonal.Pop()
		moves = appendFrom(moves, from, BishopAttacks(from, occupied)&targets)
	}
	for straight := men & (p.byKind[Rook] | p.byKind[Queen]); straight != 0; {
		from := straight.Pop()
		moves = appendFrom(moves, from, RookAttacks(from, occupied)&targets)
	}
	return moves
}

func appendFrom(moves []Move, from Square, targets Bitboard) []Move {
	for targets != 0 {
		moves = append(moves, newMove(from, targets.Pop()))
	}
	return moves
}

func appendPawns(moves []Move, targets Bitboard, travelled int) []Move {
	for targets != 0 {
		to := targets.Pop()
		m := newMove(Square(int(to)-travelled), to)
		if (Rank1 | Rank8).Has(to) {
			moves = append(moves, m|Move(Queen)<<12, m|Move(Rook)<<12, m|Move(Bishop)<<12, m|Move(Knight)<<12)
		} else {
			moves = append(moves, m)
		}
	}
	return moves
}

// enPassantCapturers tries each capture on the board, since two men leave their squares at once.
func (p *Position) enPassantCapturers(skipped Square) (legal Bitboard) {
	us := p.Turn()
	victim := (skipped ^ 8).Bit()
	for pawns := PawnAttacks(us.Other(), skipped) & p.Men(us, Pawn); pawns != 0; {
		from := pawns.Pop().Bit()
		occupied := p.Occupied()&^(from|victim) | skipped.Bit()
		if p.Attackers(p.King(us), occupied)&p.OfColor(us.Other())&^victim == 0 {
			legal |= from
		}
	}
	return legal
}

func (p *Position) appendCastling(moves []Move) []Move {
	king := p.King(p.turn)
	theirs := p.OfColor(p.turn.Other())
	for rooks := p.castlers & p.OfColor(p.turn); rooks != 0; {
		rook := rooks.Pop()
		kingTo, rookTo := castlingTargets(king, rook)
		// The rook is lifted too: in Chess960 it may have been shielding the king's destination.
		others := p.Occupied() &^ (king.Bit() | rook.Bit())
		path := Between(king, kingTo) | kingTo.Bit()
		allowed := others&(path|Between(rook, rookTo)|rookTo.Bit()) == 0
		for allowed && path != 0 {
			allowed = p.Attackers(path.Pop(), others)&theirs == 0
		}
		if allowed {
			moves = append(moves, newMove(king, rook)|castlingFlag)
		}
	}
	return moves
}

// Perft counts the legal move sequences of the given length.
func (p *Position) Perft(depth int) uint64 { return perft(*p, depth) }

// perft takes the position by value, which keeps the copies off the heap.
func perft(p Position, depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	var buffer [MaxMoves]Move
	moves := p.LegalMoves(buffer[:0])
	if depth == 1 {
		return uint64(len(moves))
	}
	var total uint64
	for _, m := range moves {
		next := p
		next.Make(m)
		total += perft(next, depth-1)
	}
	return total
}
