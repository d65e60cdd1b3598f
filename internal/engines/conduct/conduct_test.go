package conduct

import (
	"slices"
	"strings"
	"testing"

	"arbiter/internal/rules/chess"
)

func TestEveryPositionHasAMove(t *testing.T) {
	for _, p := range slices.Concat(gamePositions(), castlingPositions(), enPassantPositions(), promotionPositions(), chess960Positions()) {
		if board, err := p.board(); err != nil || len(board.LegalMoves(nil)) == 0 {
			t.Errorf("%s: got no legal move (%v)", p.command(), err)
		}
	}
}

func TestInfoLines(t *testing.T) {
	board, _ := position{}.board()
	for _, c := range []struct {
		line  string
		want  progress
		legal bool
	}{
		{"depth 3 score cp 1 nodes 70 pv e2e4 e7e5", progress{3, 70}, true},
		{"pv e2e4 depth 2 nodes 9", progress{2, 9}, true},
		{"depth 5", progress{}, true},
		{"nodes 4 string depth 9 pv a1a8", progress{0, 4}, true},
		{"depth 1 pv e2e4 e2e4", progress{1, 0}, false},
		{"pv Nf3 nodes", progress{}, false},
	} {
		var got progress
		if err := legalLine(board, got.read(strings.Fields(c.line))); got != c.want || (err == nil) != c.legal {
			t.Errorf("%s: got %v, %v; want %v, legal %v", c.line, got, err, c.want, c.legal)
		}
	}
}

func FuzzInfoLine(f *testing.F) {
	f.Add("depth 3 score cp 1 nodes 70 pv e2e4 e7e5 string x")
	board, _ := chess.ParseFEN(chess.StartFEN, chess.Standard)
	f.Fuzz(func(t *testing.T, line string) {
		var p progress
		_ = legalLine(board, p.read(strings.Fields(line)))
		if p.depth < 0 || p.nodes < 0 {
			t.Errorf("%q: got %v", line, p)
		}
	})
}
