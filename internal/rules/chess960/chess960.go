// Package chess960 looks up, describes and filters the start positions of Chess960.
package chess960

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arbiter/internal/rules/chess"
)

// Position is a start position.
type Position struct {
	Number int    `json:"number"`
	Pieces string `json:"pieces"`
	FEN    string `json:"fen"`
	// Castles is O-O or O-O-O where that is legal as the first move, and otherwise nil.
	Castles *string `json:"castles_first_move"`
}

// At describes the position with a number from 0 to 959.
func At(number int) Position {
	p := Position{Number: number, Pieces: chess.BackRank(number), FEN: chess.Chess960FEN(number, number)}
	board, _ := chess.NewGame(p.FEN, chess.Chess960) // every number gives a legal position
	for _, castling := range []string{"O-O", "O-O-O"} {
		if _, err := board.Resolve(castling); err == nil {
			p.Castles = &castling
		}
	}
	return p
}

// NumberOf returns the number of a back rank such as RNBQKBNR, or -1.
func NumberOf(pieces string) int {
	pieces = strings.ToUpper(pieces)
	for number := range chess.StartPositions {
		if chess.BackRank(number) == pieces {
			return number
		}
	}
	return -1
}

// Label names a start position by its numbers, such as "518 RNBQKBNR"; it is empty for any other position.
func Label(fen string) string {
	ranks := strings.Split(strings.Fields(fen + " -")[0], "/")
	white, black := NumberOf(ranks[len(ranks)-1]), NumberOf(ranks[0])
	switch {
	case white < 0 || black < 0 || fen != chess.Chess960FEN(white, black):
		return ""
	case white == black:
		return fmt.Sprintf("%d %s", white, chess.BackRank(white))
	}
	return fmt.Sprintf("%d %s, %d %s", white, chess.BackRank(white), black, chess.BackRank(black))
}

// Filter chooses positions. The zero value chooses all.
type Filter struct {
	numbers []int
	tests   []func(Position) bool
}

// AddPositions adds to the list to choose from: a number, a range such as 0-99, or pieces such as RNBQKBNR.
func (f *Filter) AddPositions(text string) error {
	if number := NumberOf(text); number >= 0 {
		text = strconv.Itoa(number)
	}
	from, to, isRange := strings.Cut(text, "-")
	if !isRange {
		to = from
	}
	first, firstErr := strconv.Atoi(strings.TrimSpace(from))
	last, lastErr := strconv.Atoi(strings.TrimSpace(to))
	if firstErr != nil || lastErr != nil || last < first || last >= chess.StartPositions {
		return fmt.Errorf("%.40q is no Chess960 position; give a number from 0 to 959, a range such as 0-99, "+
			"or pieces such as RNBQKBNR with the king between the rooks and the bishops on opposite colours", text)
	}
	for number := first; number <= last; number++ {
		if !slices.Contains(f.numbers, number) {
			f.numbers = append(f.numbers, number)
		}
	}
	return nil
}

// RequireCastling keeps the positions by what is legal as the first move: O-O, O-O-O, any or none.
func (f *Filter) RequireCastling(text string) error {
	want := strings.ReplaceAll(strings.ToUpper(text), "0", "O")
	if !slices.Contains([]string{"O-O", "O-O-O", "ANY", "NONE"}, want) {
		return fmt.Errorf("%.40q must be O-O, O-O-O, any or none", text)
	}
	f.tests = append(f.tests, func(p Position) bool {
		return p.Castles == nil && want == "NONE" || p.Castles != nil && (want == "ANY" || want == *p.Castles)
	})
	return nil
}

// RequirePiece keeps the positions with a piece on a file, written as Ke or K=e.
func (f *Filter) RequirePiece(text string) error {
	letters := strings.ToUpper(strings.NewReplacer("=", "", ":", "", "@", "").Replace(text))
	if len(letters) != 2 || !strings.Contains("KQRBN", letters[:1]) || letters[1]-'A' > 7 {
		return fmt.Errorf("%.40q must be a piece and a file, as in Ke", text)
	}
	f.tests = append(f.tests, func(p Position) bool { return p.Pieces[letters[1]-'A'] == letters[0] })
	return nil
}

// ErrNone says that no position passes a filter.
var ErrNone = errors.New("no Chess960 position passes all these filters; drop one")

// Positions lists those that pass, in the order in which they were added, or else by number.
func (f *Filter) Positions() []Position {
	numbers := f.numbers
	for number := 0; f.numbers == nil && number < chess.StartPositions; number++ {
		numbers = append(numbers, number)
	}
	passed := []Position{}
	for _, number := range numbers {
		if p := At(number); !slices.ContainsFunc(f.tests, func(test func(Position) bool) bool { return !test(p) }) {
			passed = append(passed, p)
		}
	}
	return passed
}
