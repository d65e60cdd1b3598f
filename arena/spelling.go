package arena

import (
	"regexp"
	"strings"
	"sync"

	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
)

var (
	coordinates = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([a-h][1-8]){2}[NBRQnbrq]?$`) })
	algebraic   = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(O-O(-O)?|[NBRQK][a-h]?[1-8]?[a-h][1-8]|[a-h]{1,2}[1-8][NBRQ]?)$`)
	})
)

// respell turns SAN, or coordinates with marks, or castling to either square, into the text that the board takes.
// It returns anything else as it is.
func respell(board game.Board, written string) string {
	chessBoard, isChess := board.(*chess.Game)
	if !isChess {
		return written
	}
	bare := strings.NewReplacer("x", "", "=", "", "+", "", "#", "", "!", "", "?", "").Replace(written)
	if coordinates().MatchString(bare) {
		if castling, found := chessBoard.Position().CastlingNamed(bare); found {
			return chessBoard.Position().UCI(castling)
		}
		return strings.ToLower(bare)
	}
	if move, err := board.Resolve(bare); err == nil && algebraic().MatchString(bare) {
		return move
	}
	return written
}
