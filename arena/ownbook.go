package arena

import (
	"fmt"
	"math/rand/v2"

	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
)

// bookMove draws a move by weight from the player's own book; it is empty where the book has none.
// The choice follows from the seed and the game, so that a resumed run plays the same.
func (c *contest) bookMove(p *player) (string, error) {
	board, isChess := c.board.(*chess.Game)
	if _, number := c.board.Counters(); !isChess || p.settings.BookMoves > 0 && number > p.settings.BookMoves {
		return "", nil
	}
	choices, err := p.book.Choices(board.Position())
	if err != nil {
		return "", fmt.Errorf("%s: %w", p.settings.Book, err)
	}
	if len(choices) == 0 {
		return "", nil
	}
	total := 0
	for _, choice := range choices {
		total += choice.Weight
	}
	lot := rand.New(rand.NewPCG(c.seed, uint64(c.record.Number)<<20+uint64(len(c.record.Moves)))).IntN(total)
	for ; lot >= choices[0].Weight; choices = choices[1:] {
		lot -= choices[0].Weight
	}
	return board.Position().UCI(choices[0].Move), nil
}

func (c *contest) playFromBook(p *player, move string) error {
	played := game.Move{Text: move, Book: true}
	if p.clock != nil {
		p.clock.Count()
		played.Left = p.clock.Remaining()
	}
	return c.apply(played)
}
