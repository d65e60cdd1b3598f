package uci

import (
	"bytes"
	"testing"

	"arbiter/internal/rules/game"
)

func TestMergeKeepsTheLastOfEachField(t *testing.T) {
	centipawns := func(n int32) game.Score { return game.Score{Kind: game.Centipawns, Value: n} }
	bound := game.Score{Kind: game.Centipawns, Value: 1, Bound: true}
	for lines, want := range map[string]Info{
		"depth 7|score cp 9 pv e2e4":                             {centipawns(9), 7},
		"depth 2 score cp 9|depth 3 currmove e2e4":               {centipawns(9), 3},
		"depth 2 score cp 9|depth 4 multipv 2 score cp 1":        {centipawns(9), 2},
		"depth 2 score cp 9|string depth 4 score cp 1":           {centipawns(9), 2},
		"depth 2 score cp 9|score cp 1 lowerbound wdl 1 2 3":     {centipawns(9), 2},
		"depth 2 score mate 0":                                   {centipawns(0), 2},
		"depth 2 score cp 9|depth 0 score cp 1 upperbound nps 5": {bound, 2},
	} {
		var got progress
		got.merge(bytes.Split([]byte(lines), []byte("|")))
		if got.Info != want {
			t.Errorf("%s: got %+v, want %+v", lines, got.Info, want)
		}
	}
}

func FuzzMerge(f *testing.F) {
	f.Add([]byte("depth 2 score cp 9 nodes 4|multipv 2 depth 3|score mate -1 lowerbound"))
	f.Fuzz(func(t *testing.T, text []byte) {
		var got progress
		got.merge(bytes.Split(text, []byte("|")))
		if size := max(got.Score.Value, -got.Score.Value); got.Depth < 0 || got.nodes < 0 || size > mostCentipawns {
			t.Errorf("%q: got %+v", text, got)
		}
	})
}
