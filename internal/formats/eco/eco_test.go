package eco_test

import (
	"strings"
	"testing"

	"github.com/corentings/chess/v2/opening"

	"arbiter/internal/formats/eco"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
)

func classify(line string) eco.Opening {
	var moves []game.Move
	for _, text := range strings.Fields(line) {
		moves = append(moves, game.Move{Text: text})
	}
	return eco.Classify(chess.StartFEN, moves)
}

func TestEveryLineOfTheLibraryGetsItsName(t *testing.T) {
	lines := opening.NewBookECO().Possible(nil)
	if len(lines) < 2000 {
		t.Fatalf("the library has only %d lines", len(lines))
	}
	for _, line := range lines {
		if got := classify(line.PGN()); got != (eco.Opening{Code: line.Code(), Name: line.Title()}) {
			t.Errorf("%s: got %v, want %s", line.PGN(), got, line.Title())
		}
	}
}

func TestTranspositionsShareAName(t *testing.T) {
	if got := classify("g1f3 b8c6 e2e4 e7e5 f1b5"); got.Code != "C60" {
		t.Errorf("got %v, want the Ruy Lopez", got)
	}
}
