package search

import (
	"bytes"
	"context"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"arbiter/builtin-engine/internal/eval"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
	"arbiter/internal/testkit"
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
		got := New(1, 1).Search(t.Context(), Query{Position: p, Limits: Limits{Depth: 2*moves + 4}}, nil)
		if want := -MatedAt(2*moves - 1); got.Score != want || !matesWith(*p, got.PV[0], moves) || forcesMate(*p, moves-1) {
			t.Errorf("%s: got %s with %v, want %v", fen, p.UCI(got.PV[0]), got.Score, want)
		}
	}
}

func TestMatesABareKingFromRandomPositions(t *testing.T) {
	random, positions := rand.New(rand.NewPCG(9, 9)), 100
	if testkit.Race {
		positions = 3
	}
	for _, piece := range "QR" {
		for played := 0; played < positions; {
			squares, board := random.Perm(64), []byte(strings.Repeat("1", 64))
			board[squares[0]], board[squares[1]], board[squares[2]] = 'K', 'k', byte(piece)
			fen := string(bytes.Join(slices.Collect(slices.Chunk(board, 8)), []byte("/")))
			g, err := chess.NewGame(regexp.MustCompile("1+").ReplaceAllStringFunc(fen, func(gap string) string { return strconv.Itoa(len(gap)) })+" w - -", chess.Standard)
			if err != nil {
				continue
			}
			played++
			start, players := g.FEN(), [2]*Searcher{New(1, 1), New(1, 1)}
			var earlier []uint64
			for p := g.Position(); g.Ending() == game.Ongoing && err == nil; {
				m := players[p.Turn()].Search(t.Context(), Query{Position: p, Earlier: earlier, Limits: Limits{Nodes: 5000}}, nil).PV[0]
				earlier = append(earlier, p.Key())
				_, err = g.Play(p.UCI(m))
			}
			if g.Ending() != game.Checkmate {
				t.Errorf("%s: ended in %s (%s, %v), want mate", start, g.FEN(), g.Ending(), err)
			}
		}
	}
}

// exchangeValue is the truth by recursion: the best that the side to move gains by capturing on a square, cheapest man first.
func exchangeValue(p chess.Position, to chess.Square) int {
	var cheapest chess.Move
	for _, m := range p.TacticalMoves(nil) {
		if m.To() == to && (cheapest == chess.NoMove || p.At(m.From()).Kind() < p.At(cheapest.From()).Kind()) {
			cheapest = m
		}
	}
	if cheapest == chess.NoMove {
		return 0
	}
	gain := eval.Value(p.At(to).Kind())
	p.Make(cheapest)
	return max(0, gain-exchangeValue(p, to))
}

func TestExchangesAgreeWithPlayingThemOut(t *testing.T) {
	for _, fen := range []string{middlegame, "1k1r3q/1ppn3p/p4b2/4p3/8/P2N2P1/1PP1R1BP/2K1Q3 w - -", "7k/8/2n5/3pP3/8/8/3R4/K2R4 w - d6", "8/8/8/3pk3/8/8/3R4/K2R4 w - -"} {
		p := parse(t, fen)
		for _, m := range p.LegalMoves(nil) {
			next := *p
			if next.Make(m); m.IsCastling() {
				continue
			}
			if want := eval.Value(victim(p, m)) - exchangeValue(next, m.To()); !gainsAtLeast(p, m, want) || gainsAtLeast(p, m, want+1) {
				t.Errorf("%s: %s should gain exactly %d", fen, p.UCI(m), want)
			}
		}
	}
}

func TestThreadsShareTheWork(t *testing.T) {
	s := New(1, 3)
	// On a busy machine the first thread could finish before the others have had a turn, so it waits for them.
	deadline := time.Now().Add(time.Minute)
	awaitHelp := func(Result) {
		for s.helperNodes.Load() == 0 && time.Now().Before(deadline) {
			time.Sleep(time.Millisecond)
		}
	}
	query := Query{Position: parse(t, "r5k1/5Npp/8/8/8/1Q6/8/6K1 w - -"), Limits: Limits{Depth: 14}}
	got := s.Search(t.Context(), query, awaitHelp)
	if got.Score != -MatedAt(5) || s.helperNodes.Load() == 0 {
		t.Errorf("got %+v, and %d nodes of help", got, s.helperNodes.Load())
	}
}

func TestSearchDoesNotAllocate(t *testing.T) {
	s, p, earlier := New(1, 1), parse(t, middlegame), make([]uint64, 300)
	limits := Limits{Nodes: 5000, Soft: time.Hour, Hard: time.Hour}
	if got := testing.AllocsPerRun(3, func() {
		s.Search(context.Background(), Query{Position: p, Earlier: earlier, Limits: limits}, func(Result) {})
	}); got != 0 {
		t.Errorf("got %v allocations, want 0", got)
	}
}

func TestLimitsEndAnExplosiveFirstIteration(t *testing.T) {
	p := parse(t, "k7/qqqqqqqq/qqqqqqq1/8/8/1QQQQQQQ/QQQQQQQQ/7K w - -")
	for _, limits := range []Limits{{Nodes: 1}, {Soft: instant, Hard: instant}} {
		if got := New(1, 1).Search(t.Context(), Query{Position: p, Limits: limits}, nil); len(got.PV) == 0 || got.Nodes > firstMoveCost {
			t.Errorf("%+v: got %+v, want a move within %d nodes", limits, got, firstMoveCost)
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
	s, p := New(16, 1), parse(b, middlegame)
	var nodes uint64
	for b.Loop() {
		s.NewGame()
		nodes = s.Search(b.Context(), Query{Position: p, Limits: Limits{Depth: 12}}, nil).Nodes
	}
	b.ReportMetric(float64(nodes), "nodes/op")
}
