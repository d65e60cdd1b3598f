package search

import (
	"context"
	"math"
	"testing"
	"time"

	"arbiter/internal/chess"
)

const middlegame = "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/3P1N2/PPP2PPP/RNBQK2R w KQkq - 1 5"

func parse(t testing.TB, fen string) *chess.Position {
	t.Helper()
	p, err := chess.ParseFEN(fen, chess.Standard)
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	return &p
}

// forcesMate is the truth by exhaustion: whether the side to move mates in at most so many moves.
func forcesMate(p chess.Position, moves int) bool {
	for _, m := range p.LegalMoves(nil) {
		if moves > 0 && matesWith(p, m, moves) {
			return true
		}
	}
	return false
}

func matesWith(p chess.Position, m chess.Move, moves int) bool {
	p.Make(m)
	replies := p.LegalMoves(nil)
	for _, reply := range replies {
		next := p
		next.Make(reply)
		if !forcesMate(next, moves-1) {
			return false
		}
	}
	return len(replies) > 0 || p.InCheck()
}

func TestFindsTheShortestMate(t *testing.T) {
	for fen, moves := range map[string]int{
		"6k1/5ppp/8/8/8/8/8/R3K3 w - -":      1,
		"6rk/6pp/8/6N1/8/8/8/K7 w - -":       1,
		"7k/8/8/8/8/8/R7/1R2K3 w - -":        2,
		"1r2k3/r7/8/8/8/8/8/7K b - -":        2,
		"kbK5/pp6/1P6/8/8/8/8/R7 w - -":      2,
		"r6k/6pp/7N/8/8/1Q6/8/6K1 w - -":     2,
		"r5k1/5Npp/8/8/8/1Q6/8/6K1 w - -":    3,
		"6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 9": 1,
	} {
		p := parse(t, fen)
		got := New(1).Search(t.Context(), p, nil, Limits{Depth: 2*moves + 1}, nil)
		if want := -MatedAt(2*moves - 1); got.Score != want || !matesWith(*p, got.PV[0], moves) || forcesMate(*p, moves-1) {
			t.Errorf("%s: got %s with %v, want %v", fen, p.UCI(got.PV[0]), got.Score, want)
		}
	}
}

func TestMatesABareKing(t *testing.T) {
	for _, fen := range []string{"8/8/8/4k3/8/8/8/KQ6 w - -", "8/8/8/4k3/8/8/8/KR6 w - -", "kr6/8/8/8/3K4/8/8/8 w - -"} {
		s, p := New(1), parse(t, fen)
		var earlier []uint64
		for len(p.LegalMoves(nil)) > 0 && p.Halfmoves() < fiftyMoves && !p.IsDead() {
			m := s.Search(t.Context(), p, earlier, Limits{Nodes: 10_000}, nil).PV[0]
			earlier = append(earlier, p.Key())
			p.Make(m)
		}
		if !p.InCheck() || len(p.LegalMoves(nil)) > 0 {
			t.Errorf("%s: ended in %s, want mate", fen, p.FEN())
		}
	}
}

func TestSearchDoesNotAllocate(t *testing.T) {
	s, p, earlier := New(1), parse(t, middlegame), make([]uint64, 300)
	limits := Limits{Nodes: 5000, Soft: time.Hour, Hard: time.Hour}
	if got := testing.AllocsPerRun(3, func() { s.Search(context.Background(), p, earlier, limits, func(Result) {}) }); got != 0 {
		t.Errorf("got %v allocations, want 0", got)
	}
}

func TestLimitsEndAnExplosiveFirstIteration(t *testing.T) {
	p := parse(t, "k7/qqqqqqqq/qqqqqqq1/8/8/1QQQQQQQ/QQQQQQQQ/7K w - -")
	for _, limits := range []Limits{{Nodes: 1}, {Soft: instant, Hard: instant}} {
		if got := New(1).Search(t.Context(), p, nil, limits, nil); len(got.PV) == 0 || got.Nodes > firstMoveCost {
			t.Errorf("%+v: got %+v, want a move within %d nodes", limits, got, firstMoveCost)
		}
	}
}

func TestTableForgetsWhenItsGameCounterWraps(t *testing.T) {
	table := table{entries: make([]entry, 4)}
	table.store(7, 1, 0, 1, exact)
	for game := range math.MaxUint16 + 1 {
		table.newGame()
		if got := table.probe(7); got != (entry{}) {
			t.Fatalf("after %d new games: got %+v, want nothing", game+1, got)
		}
	}
}

// The simulated engine always thinks until the hard limit, and each move loses a millisecond more.
func TestClockLastsAGame(t *testing.T) {
	const overhead, lag = 30 * time.Millisecond, time.Millisecond
	for _, control := range []Clock{
		{Remaining: 500 * time.Millisecond, Increment: 5 * time.Millisecond},
		{Remaining: 10 * time.Millisecond, Increment: time.Second},
		{Remaining: time.Second, MovesToGo: 20},
		{Remaining: time.Second, MovesToGo: 1},
	} {
		clock := control
		for move := range 500 {
			soft, hard := clock.Allot(overhead)
			if clock.Remaining -= hard + lag; clock.Remaining <= 0 || soft <= 0 || soft > hard {
				t.Fatalf("%+v, move %d: allotted %v to %v, leaving %v", control, move+1, soft, hard, clock.Remaining)
			}
			clock.Remaining += clock.Increment
			if clock.MovesToGo == 1 {
				clock.Remaining, clock.MovesToGo = clock.Remaining+control.Remaining, control.MovesToGo
			} else if clock.MovesToGo > 1 {
				clock.MovesToGo--
			}
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	s, p := New(16), parse(b, middlegame)
	var nodes uint64
	for b.Loop() {
		s.NewGame()
		nodes = s.Search(b.Context(), p, nil, Limits{Depth: 6}, nil).Nodes
	}
	b.ReportMetric(float64(nodes), "nodes/op")
}
