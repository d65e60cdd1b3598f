package game

import (
	"slices"
	"testing"
	"time"
)

func FuzzMoveStats(f *testing.F) {
	sample := []Move{
		{Score: Score{MateIn, true, -3}, Depth: 9, Elapsed: 1234 * time.Microsecond, Left: -time.Millisecond},
		{Book: true},
	}
	packed, back := AppendMoveStats(nil, sample), make([]Move, 2)
	if !ReadMoveStats(packed, back) || !slices.Equal(back, sample) || string(packed) != "\x06\x05\x12\xa4\x13\x01\x08\x00\x00\x00\x00" {
		f.Fatalf("%q gave %+v", packed, back)
	}
	f.Add(packed)
	f.Fuzz(func(t *testing.T, data []byte) {
		if moves := make([]Move, 2); ReadMoveStats(data, moves) && !ReadMoveStats(AppendMoveStats(nil, moves), make([]Move, 2)) {
			t.Errorf("%q does not pack again", data)
		}
	})
}
