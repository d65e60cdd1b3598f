package chess_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
)

// ParseUCI and HasLegalMove take short cuts, which must agree with the full list of moves.
func TestShortCutsAgreeWithMoveGeneration(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for i := range 12 {
		g := newGame(t, kiwipete, chess.Standard)
		if i%2 == 1 {
			g = newGame(t, "1r2k1r1/pp1ppp1p/8/2P3P1/2p3p1/8/PP1PPP1P/RK5R w AHbg -", chess.Chess960)
		}
		for {
			legal := g.Moves()
			slices.Sort(legal)
			if got := acceptedMoves(g.Position()); !slices.Equal(got, legal) {
				t.Fatalf("%s: accepted %v, want %v", g.FEN(), got, legal)
			}
			if got := g.Position().HasLegalMove(); got != (len(legal) > 0) {
				t.Fatalf("%s: HasLegalMove is %t with the moves %v", g.FEN(), got, legal)
			}
			if g.Ending() != game.Ongoing {
				break
			}
			if _, err := g.Play(legal[random.IntN(len(legal))]); err != nil {
				t.Fatal(err)
			}
		}
	}
}

// acceptedMoves tries each man on each square, and returns in order the moves that ParseUCI takes.
func acceptedMoves(p *chess.Position) (accepted []string) {
	for men := p.Occupied(); men != 0; {
		from := men.Pop()
		for to := range chess.NoSquare {
			for _, promotion := range []string{"", "q", "r", "b", "n", "k"} {
				text := from.String() + to.String() + promotion
				if _, err := p.ParseUCI(text); err == nil {
					accepted = append(accepted, text)
				}
			}
		}
	}
	slices.Sort(accepted)
	return accepted
}

func TestAPinnedPawnDoesNotLiftStalemate(t *testing.T) {
	g := newGame(t, "7k/5Kp1/8/8/8/3B4/8/B7 b - -", chess.Standard)
	if got := g.Ending(); got != game.Stalemate {
		t.Errorf("got %q, want stalemate", got)
	}
}

func TestNotationStaysValidAsTheGameGoesOn(t *testing.T) {
	const cycles = 100
	g := newGame(t, chess.StartFEN, chess.Standard)
	var got []string
	for _, move := range strings.Fields(strings.Repeat("g1f3 g8f6 f3g1 f6g8 ", cycles)) {
		san, err := g.Play(move)
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, san)
	}
	if want := strings.Fields(strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", cycles)); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
