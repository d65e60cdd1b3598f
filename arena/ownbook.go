package arena

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
)

// bookQuestion asks an engine's own book for a move.
type bookQuestion struct {
	engine int
	board  game.Board
	plies  int                 // that have been played
	last   string              // the move that led here, if any did
	lot    func(limit int) int // draws a number below the limit
}

// bookMove draws a move by weight from the side's own book; it is empty where there is none.
// The choice follows from the seed and the game, so that a resumed run plays the same.
func (g *gameInPlay) bookMove(s *side) (string, error) {
	if s.book == nil {
		return "", nil
	}
	moves := g.record.Moves
	stream := uint64(g.record.Number)<<20 + uint64(len(moves))
	question := bookQuestion{
		engine: g.record.Players[s.color],
		board:  g.board,
		plies:  len(moves),
		lot:    rand.New(rand.NewPCG(g.seed, stream)).IntN,
	}
	if len(moves) > 0 {
		question.last = moves[len(moves)-1].Text
	}
	return g.arena.askBook(question)
}

func (a *Arena) askBook(q bookQuestion) (string, error) {
	settings := &a.tournament.Engines[q.engine]
	board, isChess := q.board.(*chess.Game)
	_, moveNumber := q.board.Counters()
	if a.conventions.OwnBookCountsPlies {
		moveNumber = q.plies/2 + 1
	}
	if !isChess || settings.BookMoves > 0 && moveNumber > settings.BookMoves {
		return "", nil
	}
	choices, err := a.resources.books[q.engine].Choices(board.Position(), q.last)
	if err != nil {
		return "", fmt.Errorf("%s: %w", settings.Book, err)
	}
	if len(choices) == 0 {
		return "", nil
	}
	total := 0
	for _, choice := range choices {
		total += choice.Weight
	}
	lot := q.lot(total)
	for lot >= choices[0].Weight {
		lot -= choices[0].Weight
		choices = choices[1:]
	}
	move := board.Position().UCI(choices[0].Move)
	if a.conventions.OwnBookCountsPlies && after(board, move).Repeats() {
		return "", nil
	}
	return move, nil
}

// after leaves the board as it is. The move must be legal.
func after(board *chess.Game, move string) *chess.Game {
	next := board.Clone()
	_, _ = next.Play(move)
	return next
}

// FollowBooks lengthens an opening for as long as the players' own books have moves, if both players have one.
// It stops before a move that ends the game. A lot is a number below a limit.
func (a *Arena) FollowBooks(opening Opening, players [2]int, lot func(limit int) int) (Opening, error) {
	for _, index := range players {
		if err := a.checkIndex(index); err != nil || a.resources.books[index] == nil {
			return opening, err
		}
	}
	board, err := a.newBoard(opening)
	if err != nil {
		return opening, err
	}
	// The lots count from a position's last entry.
	question := bookQuestion{board: board, lot: func(limit int) int { return limit - 1 - lot(limit) }}
	moves := slices.Clone(opening.Moves)
	for ; ; question.plies++ {
		if question.plies == len(moves) {
			question.engine = players[board.Turn()]
			move, err := a.askBook(question)
			if move == "" || err != nil {
				return Opening{FEN: opening.FEN, Moves: moves}, err
			}
			moves = append(moves, move)
		}
		question.last = moves[question.plies]
		if _, err := board.Play(question.last); err != nil || board.Ending() != game.Ongoing {
			return Opening{FEN: opening.FEN, Moves: moves[:question.plies]}, err
		}
	}
}

func (g *gameInPlay) playFromBook(s *side, text string) error {
	move := Move{Text: text, Book: true}
	if s.clock != nil {
		s.clock.Count()
		move.Left = s.clock.Remaining()
	}
	return g.apply(move)
}
