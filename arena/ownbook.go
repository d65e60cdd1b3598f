package arena

import (
	"fmt"
	"math/rand/v2"

	"arbiter/internal/rules/chess"
)

// bookMove draws a move by weight from the side's own book; it is empty where there is none.
// The choice follows from the seed and the game, so that a resumed run plays the same.
func (g *gameInPlay) bookMove(s *side) (string, error) {
	if s.book == nil {
		return "", nil
	}
	board, isChess := g.board.(*chess.Game)
	_, moveNumber := g.board.Counters()
	pastLimit := s.settings.BookMoves > 0 && moveNumber > s.settings.BookMoves
	if !isChess || pastLimit {
		return "", nil
	}
	last := ""
	if moves := g.record.Moves; len(moves) > 0 {
		last = moves[len(moves)-1].Text
	}
	choices, err := s.book.Choices(board.Position(), last)
	if err != nil {
		return "", fmt.Errorf("%s: %w", s.settings.Book, err)
	}
	if len(choices) == 0 {
		return "", nil
	}
	total := 0
	for _, choice := range choices {
		total += choice.Weight
	}
	stream := uint64(g.record.Number)<<20 + uint64(len(g.record.Moves))
	lot := rand.New(rand.NewPCG(g.seed, stream)).IntN(total)
	for lot >= choices[0].Weight {
		lot -= choices[0].Weight
		choices = choices[1:]
	}
	return board.Position().UCI(choices[0].Move), nil
}

func (g *gameInPlay) playFromBook(s *side, text string) error {
	move := Move{Text: text, Book: true}
	if s.clock != nil {
		s.clock.Count()
		move.Left = s.clock.Remaining()
	}
	return g.apply(move)
}
