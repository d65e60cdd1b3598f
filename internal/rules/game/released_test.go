package game

import (
	"encoding/hex"
	"slices"
	"testing"
	"time"
)

// The values in this file are those that the first release computes. Databases hold them.

func TestGameDigestsAreThoseOfTheRelease(t *testing.T) {
	const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	moves := []Move{{Text: "f2f3", Notation: "f3", Depth: 4}, {Text: "e7e5"}, {Text: "g2g4"}, {Text: "d8h4"}}
	for _, c := range []struct {
		name   string
		moves  []Move
		result Result
		reason Reason
		want   uint64
	}{
		{"mate", moves, BlackWins, Checkmate, 0xb3b1bc5b067ec10},
		{"draw", moves[:2], Draw, AdjudicatedDraw, 0xedb187f3baa780c9},
		{"forfeit-at-once", nil, BlackWins, Crash, 0x4279cfd2f5abd543},
		{"only-a-result", nil, WhiteWins, Unknown, 0},
	} {
		record := Record{Variant: "standard", StartFEN: start, Moves: c.moves}
		record.Number, record.Result, record.Reason = 7, c.result, c.reason
		if got := record.Outcome().Digest; got != c.want {
			t.Errorf("%s: got %#x, want %#x", c.name, got, c.want)
		}
	}
}

func TestMoveStatsArePackedAsInTheRelease(t *testing.T) {
	const packed = "00000000000800000000014c1ad4ba0d80bab70305fff303ea03002702050280a0bad23500"
	moves := []Move{
		{},
		{Book: true},
		{Score: Score{Kind: Centipawns, Value: 38}, Depth: 13, Elapsed: 110_250 * time.Microsecond, Left: time.Hour},
		{Score: Score{Kind: Centipawns, Value: -32_000, Bound: true}, Depth: 245, Left: -20 * time.Millisecond},
		{Score: Score{Kind: MateIn, Value: -3}, Depth: 1, Elapsed: 2 * time.Hour},
	}
	if got := hex.EncodeToString(AppendMoveStats(nil, moves)); got != packed {
		t.Errorf("got %s, want %s", got, packed)
	}
	data, err := hex.DecodeString(packed)
	read := make([]Move, len(moves))
	if err != nil || !ReadMoveStats(data, read) || !slices.Equal(read, moves) {
		t.Errorf("got %+v and %v, want %+v", read, err, moves)
	}
}
