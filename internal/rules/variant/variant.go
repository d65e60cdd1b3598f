// Package variant names the games that Arbiter referees, and makes a board for each.
package variant

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"arbiter/internal/base/text"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/infinite"
)

// Name is a variant as configs and flags write it.
type Name string

// The variants.
const (
	Standard Name = "standard"
	Chess960 Name = "chess960"
	Double   Name = "dfrc"

	Infinite        Name = "infinite"
	InfiniteBounded Name = "infinite-bounded"
	InfinitePlane   Name = "infinite-plane"
)

// Names lists the variants.
func Names() []string {
	return []string{
		string(Standard), string(Chess960), string(Double),
		string(Infinite), string(InfiniteBounded), string(InfinitePlane),
	}
}

// Parse reads a variant's name.
func Parse(name string) (Name, error) {
	if lower := strings.ToLower(name); slices.Contains(Names(), lower) {
		return Name(lower), nil
	}
	return "", fmt.Errorf("unknown variant %.40q; %s", name, text.Suggest(name, Names()))
}

// IsChess960 tells whether the variant castles by the rules of Chess960.
func (n Name) IsChess960() bool { return n == Chess960 || n == Double }

// IsInfinite tells whether the variant is one of Infinite Chess.
func (n Name) IsInfinite() bool { return n == Infinite || n == InfiniteBounded || n == InfinitePlane }

// Plays tells whether an opening for another variant is one for this variant too.
func (n Name) Plays(other Name) bool {
	return n == other || n.IsChess960() && (other == Standard || other.IsChess960())
}

// StartFEN is the position that "startpos" means.
func (n Name) StartFEN() string {
	if n.IsInfinite() {
		return infinite.StartFEN(n != InfinitePlane)
	}
	return chess.StartFEN
}

var matrix = regexp.MustCompile(`^\s*\d+x\d+\s`)

// NewBoard starts a game from a position.
func (n Name) NewBoard(fen string) (game.Board, error) {
	if n.IsInfinite() {
		return infinite.NewGame(fen, n == InfiniteBounded)
	}
	if matrix.MatchString(fen) {
		return nil, errors.New("this is a position of Infinite Chess; " +
			"set the variant to infinite, infinite-bounded or infinite-plane")
	}
	rules := chess.Standard
	if n.IsChess960() {
		rules = chess.Chess960
	}
	return chess.NewGame(fen, rules)
}

// Tag is the value of PGN's Variant tag; empty for standard chess.
func (n Name) Tag() string {
	if n.IsChess960() {
		return "Chess960"
	}
	if n.IsInfinite() {
		return string(n)
	}
	return ""
}

// Option is the UCI option that selects the variant; empty for standard chess.
func (n Name) Option() (name, value string) {
	if n.IsChess960() {
		return "UCI_Chess960", "true"
	}
	if n.IsInfinite() {
		return "UCI_Variant", string(n)
	}
	return "", ""
}

// ErrUncountable is why an unbounded board has no perft.
var ErrUncountable = errors.New("on an unbounded board a queen, rook or bishop can have infinitely many moves, " +
	"so there is no count to give; use --variant infinite-bounded")

// Perft counts the move sequences of a length from a position.
func (n Name) Perft(fen string, depth int) (uint64, error) {
	if n == Infinite || n == InfinitePlane {
		return 0, ErrUncountable
	}
	board, err := n.NewBoard(fen)
	if err != nil {
		return 0, err
	}
	if bounded, ok := board.(*infinite.Game); ok {
		return bounded.Perft(depth), nil
	}
	return board.(*chess.Game).Position().Perft(depth), nil
}

// PositionFields is how many fields of a position come before its two counters.
func (n Name) PositionFields() int {
	if n.IsInfinite() {
		return 5
	}
	return 4
}

// MoveLimit is the default for max_moves, where games would otherwise run very long; else 0.
func (n Name) MoveLimit() int {
	if n.IsInfinite() {
		return 200
	}
	return 0
}

// FromTag reads PGN's Variant tag, in the spellings that tools use.
func FromTag(tag string) (Name, error) {
	switch key := strings.NewReplacer(" ", "", "-", "", "_", "").Replace(strings.ToLower(tag)); key {
	case "standard", "normal", "chess", "classical", "fromposition", "?":
		return Standard, nil
	case "chess960", "960", "frc", "fischerandom", "fischerrandom", "fischerrandomchess", "freestyle":
		return Chess960, nil
	case "doublefischerandom", "doublefischerrandom", "doublechess960":
		return Double, nil
	case "infinite", "infinitechess":
		return Infinite, nil
	case "infinitebounded":
		return InfiniteBounded, nil
	case "infiniteplane":
		return InfinitePlane, nil
	}
	return Parse(tag)
}

// Recognise returns a board at the start of a stored game, with the variant under which its moves are legal.
// That is this one, unless the game is from an import that mixed variants.
//
// Deprecated: a stored game has its variant in Record.Variant; call NewBoard on that.
func (n Name) Recognise(fen string, moves []game.Move) (Name, game.Board, error) {
	for _, candidate := range []Name{n, Standard, Chess960, Infinite, InfiniteBounded} {
		board, err := candidate.NewBoard(fen)
		for i := 0; err == nil && i < len(moves); i++ {
			_, err = board.Play(moves[i].Text)
		}
		if err == nil {
			board, err = candidate.NewBoard(fen)
			return candidate, board, err
		}
	}
	return n, nil, errors.New("its moves are legal in no variant")
}
