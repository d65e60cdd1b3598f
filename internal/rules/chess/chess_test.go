package chess_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	other "github.com/corentings/chess/v2"

	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
	"arbiter/internal/testkit"
)

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

func newGame(t testing.TB, fen string, rules chess.Rules) *chess.Game {
	t.Helper()
	g, err := chess.NewGame(fen, rules)
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	return g
}

func TestPerftOfWellKnownPositions(t *testing.T) {
	for fen, want := range map[string]uint64{
		chess.StartFEN: 197281,
		kiwipete:       4085603,
		"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1": 43238,
	} {
		if got := newGame(t, fen, chess.Standard).Position().Perft(4); got != want {
			t.Errorf("%s: got %d, want %d", fen, got, want)
		}
	}
}

func TestPerftSuites(t *testing.T) {
	for name, rules := range map[string]chess.Rules{"standard.epd": chess.Standard, "chess960.epd": chess.Chess960} {
		for line := range strings.Lines(testkit.Read(t, testkit.Public(t, "perft/"+name))) {
			fields := strings.Split(line, ";")
			position := newGame(t, fields[0], rules).Position()
			for _, field := range fields[1:] {
				var depth int
				var want uint64
				if _, err := fmt.Sscanf(field, "D%d %d", &depth, &want); err != nil {
					t.Fatal(err)
				}
				if depth <= 3 || depth == 4 && !testkit.Race {
					if got := position.Perft(depth); got != want {
						t.Errorf("%s at depth %d: got %d, want %d", fields[0], depth, got, want)
					}
				}
			}
		}
	}
}

func TestRandomGamesAgreeWithAnotherLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for i := range 40 {
		fen := []string{chess.StartFEN, kiwipete}[i%2]
		ours, theirs := newGame(t, fen, chess.Standard), &other.Position{}
		if err := theirs.UnmarshalText([]byte(fen)); err != nil {
			t.Fatal(err)
		}
		for ours.Ending() == game.Ongoing {
			var got, want []string
			for _, m := range ours.Position().LegalMoves(nil) {
				got = append(got, ours.Position().UCI(m))
			}
			moves := theirs.ValidMoves()
			for _, m := range moves {
				want = append(want, m.String())
			}
			slices.Sort(got)
			slices.Sort(want)
			if !slices.Equal(got, want) {
				t.Fatalf("%s: got %v, want %v", ours.FEN(), got, want)
			}
			m := &moves[random.IntN(len(moves))]
			wantSAN := other.AlgebraicNotation{}.Encode(theirs, m)
			if uci, err := ours.Resolve(wantSAN); uci != m.String() {
				t.Fatalf("%s: %s resolved to %q, %v", ours.FEN(), wantSAN, uci, err)
			}
			san, err := ours.Play(m.String())
			if m.Promo() != other.NoPieceType {
				// The other library marks checks after any promotion as if it made a queen.
				san, wantSAN = strings.TrimRight(san, "+#"), strings.TrimRight(wantSAN, "+#")
			}
			if san != wantSAN {
				t.Fatalf("%s: got %q, %v, want %s", theirs, san, err, wantSAN)
			}
			theirs = theirs.Update(m)
			if again := newGame(t, ours.FEN(), chess.Standard); *again.Position() != *ours.Position() {
				t.Fatalf("%s differs when read back", ours.FEN())
			}
		}
	}
}

func TestTacticalMovesAreTheCapturesAndPromotions(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 50 {
		p := *newGame(t, kiwipete, chess.Standard).Position()
		for range 150 {
			legal := p.LegalMoves(nil)
			if len(legal) == 0 {
				break
			}
			want := slices.DeleteFunc(slices.Clone(legal), func(m chess.Move) bool {
				return !p.IsCapture(m) && m.Promotion() == chess.NoKind
			})
			if got := p.TacticalMoves(nil); !slices.Equal(got, want) {
				t.Fatalf("%s: got %v, want %v", p.FEN(), got, want)
			}
			p.Make(legal[random.IntN(len(legal))])
		}
	}
}

func TestSANSpellings(t *testing.T) {
	const fen = "r3k3/1P6/8/3pP3/8/1N3N2/8/R3K2R w KQq d6 0 1"
	for san, want := range map[string]string{
		"0-0": "e1g1", "O-O-O!?": "e1c1", "b8Q": "b7b8q", "bxa8=N": "b7a8n", "b7b8r": "b7b8r", "exd6e.p.": "e5d6",
		"Nf3-d4": "f3d4", "Nbd4": "b3d4", "e1g1": "e1g1", "Ra8+": "a1a8",
		"Nd4": "ambiguous move", "d6": "illegal move", "b8": "illegal move", "Kg1": "illegal move", "N": "illegal move",
	} {
		got, err := newGame(t, fen, chess.Standard).Resolve(san)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", san, got, want)
		}
	}
}

func TestCastlingFields(t *testing.T) {
	const men = "1k2r2r/pppppppp/8/8/8/8/PPPPPPPP/1K2R2R w "
	p := newGame(t, men+"Eh -", chess.Chess960).Position()
	if p.FEN() != men+"Ek - 0 1" || p.ShredderFEN() != men+"Eh - 0 1" {
		t.Errorf("got %s and %s", p.FEN(), p.ShredderFEN())
	}
	if _, err := chess.ParseFEN(men+"K -", chess.Standard); !errors.Is(err, chess.ErrNeedsChess960) {
		t.Errorf("in standard chess: got %v", err)
	}
}

func TestImpossiblePositionsAreRefused(t *testing.T) {
	for fen, want := range map[string]string{
		"8/8/8/8/8/8/8/4K3 w - -":         "Black has 0 kings",
		"4k3/8/8/8/8/8/8/4K4 w - -":       "rank 1 has 9 squares",
		"4k3/8/8/8/8/8/8/P3K3 w - -":      "pawn cannot stand on a1",
		"4k3/8/8/8/8/8/4R3/4K3 w - -":     "Black is in check",
		"4k3/8/8/8/8/8/8/4K3 w K -":       "castling right K",
		"4k3/8/8/8/8/8/8/4K3 w - e6":      "en passant",
		"4k3/8/8/8/8/8/8/4K3 x - -":       "side to move",
		"4k3/8/8/8/8/8/8/4K3 w - - -1 1":  "counter",
		"4k3/8/8/8/8/8/8/4K2X w - - 0 1":  "not a piece",
		"4k3/8/8/8/8/8/8/4K1RR w GH - 0 ": "two rights",
	} {
		if _, err := chess.ParseFEN(fen, chess.Chess960); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", fen, err, want)
		}
	}
}

func TestMoveGenerationDoesNotAllocate(t *testing.T) {
	p := newGame(t, kiwipete, chess.Standard).Position()
	if got := testing.AllocsPerRun(3, func() { p.Perft(2) }); got != 0 {
		t.Errorf("got %v allocations", got)
	}
}

func FuzzFEN(f *testing.F) {
	f.Add(kiwipete)
	f.Add("1k2r2r/8/8/3pP3/8/8/8/1K2R2R w Ek d6")
	f.Fuzz(func(t *testing.T, fen string) {
		p, err := chess.ParseFEN(fen, chess.Chess960)
		if err != nil {
			return
		}
		for _, text := range []string{p.FEN(), p.ShredderFEN()} {
			if again, err := chess.ParseFEN(text, chess.Chess960); err != nil || again != p {
				t.Fatalf("%q became %q: %v", fen, text, err)
			}
		}
		p.Perft(2)
	})
}

func FuzzMoveText(f *testing.F) {
	for _, seed := range []string{"O-O", "Nxf7", "e1g1", "dxe6", "a8=Q+"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		g := newGame(t, kiwipete, chess.Standard)
		if m, err := g.Position().ParseUCI(text); err == nil && !strings.EqualFold(g.Position().UCI(m), text) {
			t.Fatalf("%q read as %s", text, g.Position().UCI(m))
		}
		if move, err := g.Resolve(text); err == nil {
			if _, err := g.Play(move); err != nil {
				t.Fatalf("%q resolved to %q: %v", text, move, err)
			}
		}
	})
}

func BenchmarkPerft(b *testing.B) {
	p := newGame(b, kiwipete, chess.Standard).Position()
	for b.Loop() {
		p.Perft(3)
	}
}
