package infinite

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
)

// Game is a position with the history that the rules need. It implements game.Board.
type Game struct {
	*Position
	earlier []uint64 // the keys since the last capture or pawn move
}

// NewGame starts a game from a position.
func NewGame(fen string, bounded bool) (*Game, error) {
	position, err := ParseFEN(fen, bounded)
	if err != nil {
		return nil, err
	}
	return &Game{Position: position}, nil
}

// Earlier lists the keys of the positions that can still be repeated, oldest first.
func (g *Game) Earlier() []uint64 { return g.earlier }

// Play makes a move. PGN writes it as engines do.
func (g *Game) Play(move string) (string, error) {
	m, err := g.ParseMove(move)
	if err != nil {
		return "", err
	}
	g.earlier = append(g.earlier, g.Key())
	g.Make(m)
	if g.halfmoves == 0 {
		g.earlier = g.earlier[:0]
	}
	return move, nil
}

// Resolve drops the marks that people add to a move.
func (g *Game) Resolve(notation string) (string, error) {
	move := strings.TrimRight(notation, "+#!?")
	if squares, piece, promotes := strings.Cut(move, "="); promotes {
		move = squares + strings.ToLower(piece)
	}
	_, err := g.ParseMove(move)
	return move, err
}

// Moves lists the legal moves; on an unbounded board, the useful ones.
func (g *Game) Moves() (moves []string) {
	for _, m := range g.LegalMoves(Useful) {
		moves = append(moves, g.MoveText(m))
	}
	return moves
}

// Ending applies the rules. Mate comes first: it stands even on the hundredth quiet ply.
func (g *Game) Ending() game.Reason {
	switch stuck := !g.HasMove(); {
	case stuck && g.InCheck(g.turn):
		return game.Checkmate
	case stuck:
		return game.Stalemate
	case g.IsDead():
		return game.Insufficient
	case g.halfmoves >= 100:
		return game.FiftyMove
	}
	if first := slices.Index(g.earlier, g.Key()); first >= 0 && slices.Contains(g.earlier[first+1:], g.Key()) {
		return game.Threefold
	}
	return game.Ongoing
}

// Counters returns the half-move clock and the move number.
func (g *Game) Counters() (halfmoves, moveNumber int) { return g.halfmoves, g.moveNumber }

// Opening is the default opening with this number: a few quiet moves by pawns and knights, none to an attacked square.
// Stored runs resume by these, so they must never change.
func Opening(start string, bounded bool, number int) (moves []string, err error) {
	const plies = 8
	p, err := ParseFEN(start, bounded)
	random := rand.NewPCG(uint64(number), plies)
	for err == nil && len(moves) < plies {
		quiet := slices.DeleteFunc(p.Candidates(nil, Essential), func(m Move) bool {
			return p.Mover(m) > chess.Knight || m.victim != nobody || p.isAttacked(m.To, p.turn.Other()) || !p.isLegal(m)
		})
		slices.SortFunc(quiet, func(a, b Move) int {
			return cmp.Or(compareSquares(a.From, b.From), compareSquares(a.To, b.To))
		})
		if len(quiet) == 0 {
			break
		}
		m := quiet[random.Uint64()%uint64(len(quiet))]
		moves = append(moves, p.MoveText(m))
		p.Make(m)
	}
	return moves, err
}
