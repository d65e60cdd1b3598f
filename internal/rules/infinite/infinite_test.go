package infinite

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"arbiter/internal/testkit"
)

func mustGame(t testing.TB, fen string, bounded bool) *Game {
	t.Helper()
	g, err := NewGame(fen, bounded)
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	return g
}

func TestPerftAgreesWithAnIndependentReferee(t *testing.T) {
	for _, row := range testkit.Table(t, "infinite-perft.tsv") {
		depth, _ := strconv.Atoi(row["depth"])
		if got := mustGame(t, row["position"], true).Perft(depth); fmt.Sprint(got) != row["nodes"] {
			t.Errorf("%s at depth %d: got %d, want %s", row["name"], depth, got, row["nodes"])
		}
	}
}

func TestOneBoundedDomainIsChess(t *testing.T) {
	for line := range strings.Lines(testkit.Read(t, testkit.Public(t, "perft/standard.epd"))) {
		counts := strings.Split(line, ";")
		fields := strings.Fields(counts[0])
		var men []string
		for row, rank := range strings.Split(fields[0], "/") {
			file := 'a'
			for _, letter := range rank {
				if letter <= '8' {
					file += letter - '0'
					continue
				}
				men, file = append(men, fmt.Sprintf("%c%c%d", letter, file, 8-row)), file+1
			}
		}
		g := mustGame(t, "1x1 "+strings.Join(men, ",")+" "+strings.Join(fields[1:], " "), true)
		for _, count := range counts[1:] {
			var depth int
			var want uint64
			if _, err := fmt.Sscanf(count, "D%d %d", &depth, &want); err != nil {
				t.Fatal(err)
			}
			if depth <= 2 || depth <= 4 && !testkit.Race {
				if got := g.Perft(depth); got != want {
					t.Errorf("%s at depth %d: got %d, want %d", counts[0], depth, got, want)
				}
			}
		}
	}
}

func TestGamesEndAsTheRulingsSay(t *testing.T) {
	const ladder = "1x1 Kh1,Rd-100,Re-100,Rf-100,ke5"
	for _, c := range []struct{ fen, moves, want string }{
		{ladder + " b - - 0 1", "", "checkmate"},
		{ladder + ",rzz-50 b - - 0 1", "zz-50e-50", "ongoing"},
		{ladder + ",rzz-500 b - - 0 1", "", "checkmate"},
		{"1x1 Kh1,Rd-9000000,Re-9000000,Rf-9000000,ke5,b-bdwgj-4 b - - 0 1", "", "ongoing"},
		{StartFEN(true), "G1g1E2g1", "ongoing"},
		{StartFEN(true), "G1g1F3f3", "illegal"},
		{StartFEN(true), "A1a1A1-ac1 A8a8A8a1000000000", "ongoing"},
		{StartFEN(true), "A1a1A1a1000000001", "illegal"},
		{StartFEN(true), "A1a1A1a0", "illegal"},
		{StartFEN(true), "A1a1A1a02", "illegal"},
		{StartFEN(true), "E2e2E4e2 E7e7E7e5 E4e2E4e4", "illegal"},
		{StartFEN(false), "a1-c1 a8-c8 -c1a1 -c8a8 a1-a1 a8-a8 -a1a1 -a8a8 a1-a1 a8-a8 -a1a1 -a8a8", "threefold"},
		{"1x1 Ke1,Rh1,ke8 w K - 98 60", "e1g1 e8e9 f1f2", "fifty-move"},
		{"1x1 Ke1,Rh1,ke8,rf900 w K - 0 1", "e1g1", "illegal"},
		{"8x8 KE1e1,PD4d2,kE8e8,pC4d2 b - D3d2 0 12", "C4d2D3d2 E1e1E1e2", "ongoing"},
		{"8x8 KE1e1,PD4d2,kE8e8,pD3c3 b - D3d2 0 12", "D3c3D3d2", "ongoing"},
		{"8x8 KE1e1,PE7e2,kA8a8 w - - 0 1", "E7e2E8e2", "illegal"},
		{"8x8 KE1e1,PE7e2,kA8a8 w - - 0 1", "E7e2E8e2n", "ongoing"},
		{"3x1 KA1e1,PB1e2,kC1a8 w - - 0 1", "B1e2B1e4", "ongoing"},
		{"2x2 KA1e1,nB2e1,kB2a8 w - - 0 1", "A1e1B2e1", "insufficient"},
	} {
		g, got := mustGame(t, c.fen, false), ""
		for _, move := range strings.Fields(c.moves) {
			if _, err := g.Play(move); err != nil {
				got = "illegal"
			}
		}
		if got = cmp.Or(got, string(g.Ending())); got != c.want {
			t.Errorf("%s after %q: got %s, want %s", c.fen, c.moves, got, c.want)
		}
	}
}

func TestBadPositionsSayWhy(t *testing.T) {
	for fen, want := range map[string]string{
		"8/8/8/8/8/8/8/K6k w - - 0 1":      "seven fields",
		"27x1 KA1a1,kA1h8 w - - 0 1":       "26x26",
		"1x1 Ka1,Ra1,kh8 w - - 0 1":        "two men stand on a1",
		"1x1 Ka1,Rb1 w - - 0 1":            "Black has no king",
		"1x1 Ka1,Kb5,kh8 w - - 0 1":        "two kings",
		"1x1 Ka0,kh8 w - - 0 1":            "no rank 0",
		"1x1 Kzzzzzzzzzzzzzzzz1,kh8 w - -": "limit",
		"1x1 Ka-1000000001,kh8 w - - 0 1":  "limit",
		"2x2 KC1a1,kA1h8 w - - 0 1":        "outside the 2x2",
		"1x1 Ka1,Pb9,kh8 w - - 0 1":        "promotion rank",
		"1x1 Ka1,Rh-5,kh8 w - - 0 1":       "not to move",
		"2x2 KA1e1,RA1h1,kB2h8 w K - 0 1":  "only in a 1x1",
		"1x1 Ka1,Pd4,kh8 b - e3 0 1":       "just skipped",
		"1x1 Ka1,,kh8 w - - 0 1":           "one comma",
	} {
		if _, err := ParseFEN(fen, false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", fen, err, want)
		}
	}
}

func TestDefaultOpeningsNeverChange(t *testing.T) {
	moves, err := Opening(StartFEN(false), false, 7)
	if got, want := strings.Join(moves, " "), "a2a3 c7c5 c2c3 g8e9 g2g3 b8a6 b1d-1 a6-a8"; got != want || err != nil {
		t.Errorf("got %q, %v, want %q", got, err, want)
	}
}

func FuzzPositionAndMove(f *testing.F) {
	f.Add(StartFEN(true), "A1a1A1-ac1", false)
	f.Add(StartFEN(false), "e2e4", true)
	f.Add("8x8 KE1e1,RA1a1,PD4d2,kE8e8,pC4d2 b - D3d2 0 12", "C4d2D3d2", true)
	f.Fuzz(func(t *testing.T, fen, move string, bounded bool) {
		g, err := NewGame(fen, bounded)
		if err != nil {
			return
		}
		_, _ = g.Play(move)
		if g.halfmoves > mostCounter || g.moveNumber > mostCounter {
			return
		}
		again := mustGame(t, g.FEN(), bounded)
		if again.FEN() != g.FEN() || again.Key() != g.Key() || again.Ending() != g.Ending() || again.Diagram() != g.Diagram() {
			t.Errorf("%s reads back as %s", g.FEN(), again.FEN())
		}
	})
}
