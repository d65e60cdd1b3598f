package arena

import (
	"strings"
	"testing"

	"arbiter/internal/engines/uci"
	"arbiter/internal/rules/chess"
)

func TestFlawsInVariations(t *testing.T) {
	const mateInOne, late = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 90"
	for _, c := range [][3]string{
		{mateInOne, "score mate 1 pv a1a8", ""},
		{mateInOne, "score cp 1 pv a1a2 a2a3", "Illegal PV move - move a2a3"},
		{mateInOne, "score cp 1 pv a1a8 g8h8", "PV continues after checkmate - move g8h8"},
		{mateInOne, "score mate 2 pv a1a2", "Incomplete mating PV -"},
		{mateInOne, "score mate 2 lowerbound pv a1a2", ""},
		{mateInOne, "score mate 1 pv a1a2 g8h8", "Too long mating PV -"},
		{mateInOne, "score mate 1 pv a1a2", "Mating PV does not end with checkmate -"},
		{mateInOne, "pv" + strings.Repeat(" a1a2 g8h8 a2a1 h8g8", 2) + " e1e2",
			"PV continues after threefold repetition - move e1e2"},
		{late, "pv a1a2 g8h8", "PV continues after fifty-move rule - move g8h8"},
		{"7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "pv g1g6 h8h7", "PV continues after stalemate - move h8h7"},
	} {
		board, err := chess.NewGame(c[0], chess.Standard)
		if err != nil {
			t.Fatal(err)
		}
		if got := flawIn(board, uci.ParseReport("info depth 1 "+c[1]), true); got != c[2] {
			t.Errorf("%s: got %q, want %q", c[1], got, c[2])
		}
	}
}
