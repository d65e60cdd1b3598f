package game_test

import (
	"testing"
	"time"

	"arbiter/internal/rules/game"
)

func TestThinkingIsByColourAndLeavesOutBookMoves(t *testing.T) {
	const ms = time.Millisecond
	moves := []game.Move{
		{Elapsed: 99 * ms}, {Elapsed: 99 * ms, Book: true},
		{Elapsed: ms}, {Elapsed: 2 * ms}, {Elapsed: 4*ms + 1},
	}
	first := game.Thinking{Time: 5 * ms, Moves: 2}
	second := game.Thinking{Time: 2 * ms, Moves: 1}
	for _, c := range []struct {
		fen   string
		plies int
		want  [2]game.Thinking
	}{
		{"k7/8/8/8/8/8/8/K6R w - - 0 1", 5, [2]game.Thinking{first, second}},
		{"k7/8/8/8/8/8/8/K6R b - - 0 1", 5, [2]game.Thinking{second, first}},
		{"1r2k3/8/8/8/8/8/8/K7 w b - 0 1", 5, [2]game.Thinking{first, second}},
		{"8x8 Ka1,ka8 b - - 0 1", 5, [2]game.Thinking{second, first}},
		{"k7/8/8/8/8/8/8/K6R w - - 0 1", 2, [2]game.Thinking{}},
	} {
		record := game.Record{StartFEN: c.fen, Moves: moves[:c.plies], BookPlies: 1}
		got := record.Outcome()
		if got.Thinking != c.want || got.BookOnly != (c.plies == 2) {
			t.Errorf("%s, %d plies: got %+v, want %+v", c.fen, c.plies, got, c.want)
		}
	}
}
