// Package game holds the vocabulary that every variant shares: colours, results, scores,
// the record of a game, and the small interface through which the arena sees a board.
package game

// Color is a side.
type Color uint8

// The two sides.
const (
	White Color = iota
	Black
)

// Other returns the opponent.
func (c Color) Other() Color { return c ^ 1 }

func (c Color) String() string {
	if c == White {
		return "White"
	}
	return "Black"
}

// Board is a game in progress under the rules of one variant.
type Board interface {
	// Play makes a move given as engines write it, and returns it as PGN writes it.
	// An illegal or malformed move is an error and changes nothing.
	Play(move string) (notation string, err error)
	// Resolve turns a move as PGN files write it into the text that Play takes.
	Resolve(notation string) (move string, err error)
	// Moves lists legal moves as Play takes them: all of them, or a useful selection where there is no end of them.
	Moves() []string
	// Ending tells how the rules end the game in this position, or Ongoing.
	Ending() Reason
	// CanMate tells whether the side has the material to mate, even with the opponent's help.
	CanMate(side Color) bool
	// Turn is the side to move.
	Turn() Color
	// Counters returns the half-move clock and the move number.
	Counters() (halfmoves, moveNumber int)
	// FEN describes the position.
	FEN() string
	// Diagram draws the position as lines of text.
	Diagram() string
}

// Opening is where a game starts: a position and the book moves played from it.
type Opening struct {
	FEN   string
	Moves []string
}
