package eval_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"arbiter/builtin-engine/internal/eval"
	"arbiter/internal/rules/chess"
)

func parse(t *testing.T, fen string) *chess.Position {
	t.Helper()
	p, err := chess.ParseFEN(fen, chess.Standard)
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	return &p
}

func swapColors(fen string) string {
	swapCase := func(r rune) rune {
		if unicode.IsUpper(r) {
			return unicode.ToLower(r)
		}
		return unicode.ToUpper(r)
	}
	fields := strings.Fields(fen)
	ranks := strings.Split(strings.Map(swapCase, fields[0]), "/")
	slices.Reverse(ranks)
	turn := map[string]string{"w": " b ", "b": " w "}[fields[1]]
	return strings.Join(ranks, "/") + turn + strings.Map(swapCase, fields[2]) + " -"
}

func TestColorsAreAlike(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 20 {
		p := parse(t, chess.StartFEN)
		for moves := p.LegalMoves(nil); len(moves) > 0 && p.MoveNumber() < 200; moves = p.LegalMoves(nil) {
			p.Make(moves[random.IntN(len(moves))])
			if got, want := eval.Evaluate(parse(t, swapColors(p.FEN()))), eval.Evaluate(p); got != want {
				t.Fatalf("%s: got %d with colours swapped, want %d", p.FEN(), got, want)
			}
		}
	}
}

func TestPreferences(t *testing.T) {
	for _, c := range []struct{ name, better, worse string }{
		{"advanced passer", "4k3/8/P7/8/8/8/8/4K3", "4k3/8/8/8/8/P7/8/4K3"},
		{"central knight", "4k3/ppp5/8/8/3N4/8/PPP5/4K3", "4k3/ppp5/8/8/8/8/PPP5/4K2N"},
		{"cornered king", "7k/8/8/8/8/8/8/RK6", "8/8/8/4k3/8/8/8/RK6"},
		{"the bishop's corner", "7k/8/8/8/8/8/8/1NB1K3", "k7/8/8/8/8/8/8/1NB1K3"},
		{"a pawn over two knights", "4k3/8/8/8/8/4P3/8/4K3", "4k3/8/8/8/8/8/8/1N2K1N1"},
	} {
		better, worse := eval.Evaluate(parse(t, c.better+" w - -")), eval.Evaluate(parse(t, c.worse+" w - -"))
		if better <= worse {
			t.Errorf("%s: got %d, want more than %d", c.name, better, worse)
		}
	}
}
