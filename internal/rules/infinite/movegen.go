package infinite

import (
	"slices"

	"arbiter/internal/rules/chess"
)

// Reach chooses among the moves, of which an unbounded domain may have no end.
type Reach uint8

const (
	// Tactical moves capture, or promote to a queen.
	Tactical Reach = iota
	// Essential moves include a legal one whenever there is one. On a bounded board they are all the moves.
	Essential
	// Useful moves add the slides worth a thought: those that stay near, and those that line up with an enemy.
	Useful
)

var (
	steps = [8]vector{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}
	leaps = [8]vector{{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}
)

type generator struct {
	*Position
	reach   Reach
	wanted  int64 // a distance of slide to include, whatever the reach
	moves   []Move
	inCheck bool // known only for Useful moves

	man        int16
	from       Square
	neighbours [2][]int16 // by scale: the men that share the mover's domain, or its place
	room       [2][32]int16
}

// Candidates appends moves that are legal unless they leave the mover in check.
func (p *Position) Candidates(moves []Move, reach Reach) []Move {
	g := generator{Position: p, reach: reach, moves: moves, inCheck: reach == Useful && p.InCheck(p.turn)}
	for i, man := range p.men {
		if man.Piece != chess.NoPiece && man.Piece.Color() == p.turn {
			g.addMan(int16(i))
		}
	}
	return g.moves
}

// LegalMoves lists the legal moves within a reach.
func (p *Position) LegalMoves(reach Reach) []Move {
	return slices.DeleteFunc(p.Candidates(nil, reach), func(m Move) bool { return !p.isLegal(m) })
}

// HasMove tells whether any legal move exists, however far it goes.
func (p *Position) HasMove() bool {
	return slices.ContainsFunc(p.Candidates(nil, Essential), p.isLegal)
}

// Perft counts the move sequences of a length on a bounded board.
func (p *Position) Perft(depth int) (total uint64) {
	if depth == 0 {
		return 1
	}
	for _, m := range p.Candidates(make([]Move, 0, 64), Essential) {
		undo := p.Make(m)
		if !p.InCheck(undo.turn) {
			total += p.Perft(depth - 1)
		}
		p.Unmake(m, undo)
	}
	return total
}

func (g *generator) addMan(man int16) {
	g.man = man
	g.from = g.men[man].At
	g.neighbours = [2][]int16{g.room[short][:0], g.room[long][:0]}
	for i := range g.men {
		if by, _, related := g.from.offset(g.men[i].At); related && int16(i) != man && g.men[i].Piece != chess.NoPiece {
			g.neighbours[by] = append(g.neighbours[by], int16(i))
		}
	}
	kind := g.men[man].Piece.Kind()
	for by := range long + 1 {
		if kind == chess.Pawn {
			g.addPawn(by)
			continue
		}
		if g.reach == Tactical && len(g.neighbours[by]) == 0 {
			continue
		}
		for i, step := range steps {
			switch {
			case kind == chess.Knight:
				g.add(by, leaps[i])
			case kind == chess.King:
				g.add(by, step)
			case slides(kind, step):
				g.addSlides(by, step)
			}
		}
	}
	if kind == chess.King && g.reach != Tactical {
		g.addCastlings()
	}
}

// look finds a square from the mover's, and who stands on it.
func (g *generator) look(by scale, v vector) (to Square, occupant int16, onBoard bool) {
	to, onBoard = g.shift(g.from, by, v)
	if onBoard {
		for _, i := range g.neighbours[by] {
			if g.men[i].At == to {
				return to, i, true
			}
		}
	}
	return to, nobody, onBoard
}

func (g *generator) isEnemy(man int16) bool {
	return man != nobody && g.men[man].Piece.Color() != g.turn
}

// add makes the move if its square is on the board and is empty or an enemy's.
// It tells whether the square is on the board.
func (g *generator) add(by scale, v vector) bool {
	to, occupant, onBoard := g.look(by, v)
	if onBoard && (g.isEnemy(occupant) || occupant == nobody && g.reach != Tactical) {
		g.moves = append(g.moves, Move{From: g.from, To: to, man: g.man, victim: occupant})
	}
	return onBoard
}

func (g *generator) addSlides(by scale, step vector) {
	const unblocked = 2 * Limit
	end := int64(unblocked) // the distance of the first man in the way
	for _, i := range g.neighbours[by] {
		if _, v, _ := g.from.offset(g.men[i].At); v == step.times(v.length()) {
			end = min(end, v.length())
		}
	}
	switch {
	case g.reach == Tactical:
		g.add(by, step.times(end))
	case by == long || g.Bounded:
		for distance := int64(1); distance <= end && g.add(by, step.times(distance)); distance++ {
		}
	default:
		var room [64]int64
		distances := g.stops(append(room[:0], 1, end, g.wanted), step)
		slices.Sort(distances)
		for _, distance := range slices.Compact(distances) {
			if distance > 0 && distance <= end {
				g.add(short, step.times(distance))
			}
		}
	}
}

// stops appends the distances worth sliding along an unbounded ray.
//
// Where a slide ends matters to its legality only if it captures, or lands between the king and an attacker. That is
// on one of the king's lines or, for a long attack, on the king's place. Any other slide is as legal as a single step.
func (g *generator) stops(distances []int64, step vector) []int64 {
	if g.reach == Essential || g.inCheck {
		distances = appendCrossings(distances, step, g.from.placeOffset(g.men[g.turn].At))
	}
	if g.reach == Essential {
		return distances
	}
	distances = append(distances, 2)
	if len(g.neighbours[short]) > 0 {
		distances = append(distances, 3, 4, 5, 6, 7)
	}
	if king := g.men[g.turn.Other()].At; king.sameDomain(g.from) {
		distances = appendCrossings(distances, step, g.from.placeOffset(king))
	}
	for i, man := range g.men {
		v := g.from.placeOffset(man.At)
		if man.Piece != chess.NoPiece && g.isEnemy(int16(i)) && v == step.times(v.length()) {
			distances = append(distances, v.length()) // on its place, a long move may reach it
		}
	}
	return distances
}

// appendCrossings adds the distances at which a ray from the origin meets the four lines through a point.
func appendCrossings(distances []int64, step, point vector) []int64 {
	for _, line := range steps[:4] {
		rate := step.x*line.y - step.y*line.x
		gap := point.x*line.y - point.y*line.x
		if rate != 0 && gap%rate == 0 {
			distances = append(distances, gap/rate)
		}
	}
	return distances
}

func (g *generator) addPawn(by scale) {
	ahead := forward(g.turn)
	for distance := int64(1); distance == 1 || distance == 2 && g.isHome(g.turn, g.from); distance++ {
		to, occupant, onBoard := g.look(by, vector{0, distance * ahead})
		if !onBoard || occupant != nobody {
			break
		}
		g.addPawnMove(to, nobody)
	}
	for _, side := range [...]int64{-1, 1} {
		switch to, occupant, onBoard := g.look(by, vector{side, ahead}); {
		case g.isEnemy(occupant):
			g.addPawnMove(to, occupant)
		case onBoard && g.passer != nobody && to == g.skipped:
			g.addPawnMove(to, g.passer)
		}
	}
}

func (g *generator) addPawnMove(to Square, victim int16) {
	m := Move{From: g.from, To: to, man: g.man, victim: victim}
	if g.StepsToPromote(g.turn, to) > 0 {
		if victim != nobody || g.reach != Tactical {
			g.moves = append(g.moves, m)
		}
		return
	}
	least := chess.Knight
	if g.reach == Tactical {
		least = chess.Queen
	}
	for m.Promotion = chess.Queen; m.Promotion >= least; m.Promotion-- {
		g.moves = append(g.moves, m)
	}
}

func (g *generator) addCastlings() {
	for right := 2 * g.turn; right < 2*g.turn+2; right++ {
		c := &castlings[right]
		// The rook attacks its own king exactly when nothing stands between them.
		if g.castling>>right&1 != 0 && g.attacks(g.men[g.manAt(c.rook)], c.king) &&
			!g.InCheck(g.turn) && !g.isAttacked(c.rookTo, g.turn.Other()) {
			g.moves = append(g.moves, Move{From: c.king, To: c.kingTo, man: g.man, victim: nobody})
		}
	}
}
