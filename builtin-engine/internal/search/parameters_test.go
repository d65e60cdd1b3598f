package search

import (
	"context"
	"math/rand/v2"
	"testing"

	"arbiter/internal/rules/chess"
	"arbiter/internal/testkit"
)

func TestDeclarationsAreWhole(t *testing.T) {
	named := map[string]bool{"": true}
	for i, d := range Declarations() {
		if named[d.Name] || d.Min >= d.Max {
			t.Errorf("parameter %d: got %+v, want a name of its own and a range", i, d)
		}
		named[d.Name] = true
		for _, value := range []int{d.Default, Frozen()[i]} {
			if value < d.Min || value > d.Max {
				t.Errorf("%+v: %d is out of range", d, value)
			}
		}
	}
}

func TestEveryParameterChangesTheSearch(t *testing.T) {
	t.Parallel()
	if testkit.Race {
		t.Skip("slow, and on one thread")
	}
	query := Query{Position: parse(t, middlegame), Limits: Limits{Depth: 8}}
	nodes := func(i, value int) uint64 {
		s := New(1, 1)
		s.Parameters[i] = value
		return s.Search(t.Context(), query, nil).Nodes
	}
	usual := nodes(0, Defaults()[0])
	for i, d := range Declarations() {
		if nodes(i, d.Min) == usual && nodes(i, d.Max) == usual {
			t.Errorf("%s: got %d nodes at both ends of its range, as with the default", d.Name, usual)
		}
	}
}

// oddParameters has each parameter alone at each end of its range, all at each end, and random corners and insides.
func oddParameters(randomSets int) []Parameters {
	var least, most Parameters
	var sets []Parameters
	for i, d := range Declarations() {
		least[i] = d.Min
		most[i] = d.Max
		for _, value := range []int{d.Min, d.Max} {
			alone := Defaults()
			alone[i] = value
			sets = append(sets, alone)
		}
	}
	random := rand.New(rand.NewPCG(1, 7))
	for range randomSets {
		var corner, inside Parameters
		for i, d := range Declarations() {
			corner[i] = d.Min + random.IntN(2)*(d.Max-d.Min)
			inside[i] = d.Min + random.IntN(d.Max-d.Min+1)
		}
		sets = append(sets, corner, inside)
	}
	return append(sets, least, most)
}

func checkLine(t *testing.T, p chess.Position, r Result, with Parameters) {
	t.Helper()
	if len(r.PV) == 0 || r.Score <= -mate || r.Score >= mate {
		t.Fatalf("%s with %v: got %+v, want a move and a possible score", p.FEN(), with, r)
	}
	for _, m := range r.PV {
		if legal, err := p.ParseUCI(p.UCI(m)); err != nil || legal != m {
			t.Fatalf("%s with %v: got the illegal move %s", p.FEN(), with, p.UCI(m))
		}
		p.Make(m)
	}
}

func TestAnyValuesInRangeAreSafe(t *testing.T) {
	t.Parallel()
	const enough = 2_000_000 // nodes; a search that needs more for these depths has run away
	sets := oddParameters(20)
	if testkit.Race {
		sets = sets[len(sets)-6:]
	}
	s := New(1, 1)
	for _, s.Parameters = range sets {
		s.NewGame()
		for _, c := range []struct {
			fen   string
			depth int
		}{
			{middlegame, 4},
			{"r5k1/5Npp/8/8/8/1Q6/8/6K1 w - -", 5},
			{"8/8/1p2k3/1P6/8/3K4/8/8 w - -", 9},
			{"7k/8/6KP/8/8/8/8/8 b - - 96 90", 7},
			{"7k/8/8/8/8/8/8/KQ6 w - - 99 80", MaxDepth},
		} {
			p := parse(t, c.fen)
			check := func(r Result) { checkLine(t, *p, r, s.Parameters) }
			got := s.Search(t.Context(), Query{Position: p, Limits: Limits{Depth: c.depth, Nodes: enough}}, check)
			check(got)
			if got.Depth != c.depth {
				t.Fatalf("%s with %v: got depth %d, want %d", c.fen, s.Parameters, got.Depth, c.depth)
			}
		}
	}
}

func TestReductionsDoNotWrapAround(t *testing.T) {
	var table reductions
	for _, p := range oddParameters(20) {
		table.fill(&p)
		for i := 2; i < len(table); i++ {
			if table[i][i] < table[i-1][i-1] {
				t.Fatalf("%v: the reduction falls from %d to %d at depth %d", p, table[i-1][i-1], table[i][i], i)
			}
		}
	}
}

func TestNewParametersReachEveryThread(t *testing.T) {
	s := New(1, 3)
	query := Query{Position: parse(t, middlegame), Limits: Limits{Nodes: 600}}
	for range 2 {
		s.Parameters[lmrBase]++
		s.Search(t.Context(), query, nil)
		var want reductions
		want.fill(&s.Parameters)
		for i, thread := range s.threads {
			if thread.parameters != s.Parameters || thread.reductions != want {
				t.Errorf("thread %d: got %v, want %v and their reductions", i, thread.parameters, s.Parameters)
			}
		}
	}
}

func TestNewParametersDoNotAllocate(t *testing.T) {
	s := New(1, 1)
	query := Query{Position: parse(t, middlegame), Limits: Limits{Depth: 2}}
	got := testing.AllocsPerRun(3, func() {
		s.Parameters[lmrBase]++
		s.Search(context.Background(), query, nil)
	})
	if got != 0 {
		t.Errorf("got %v allocations, want 0", got)
	}
}
