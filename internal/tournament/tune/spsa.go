package tune

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"arbiter/internal/tournament/spec"
)

// spsa is simultaneous perturbation stochastic approximation, with the schedules that OpenBench uses.
// Results are applied in the order of their pairs, whatever the order in which they come.
type spsa struct {
	tune *spec.Tune
	axes []axis
	seed uint64

	settled []float64   // the values after all pairs before next
	next    int         // the first pair whose result has not come
	later   map[int]int // the leads of the pairs after that
}

func newSPSA(tune *spec.Tune, axes []axis, seed uint64) *spsa {
	s := &spsa{tune: tune, axes: axes, seed: seed, next: 1, later: map[int]int{}}
	for _, a := range axes {
		s.settled = append(s.settled, a.start)
	}
	return s
}

func (s *spsa) add(p *pair) {
	s.later[p.number] = p.lead
	for {
		lead, came := s.later[s.next]
		if !came {
			return
		}
		s.apply(s.settled, s.next, lead)
		delete(s.later, s.next)
		s.next++
	}
}

// values are those after all results that have come.
func (s *spsa) values() []float64 {
	values := slices.Clone(s.settled)
	for _, number := range slices.Sorted(maps.Keys(s.later)) {
		s.apply(values, number, s.later[number])
	}
	return values
}

// isCheapToRead is false while many results wait behind one that is missing, as after games were set aside.
func (s *spsa) isCheapToRead() bool { return len(s.later) < 32 }

func (s *spsa) iteration(pair int) int { return (pair-1)/s.tune.SPSA.PairsPer + 1 }

func (s *spsa) iterations() float64 { return float64(s.iteration(s.tune.Games / 2)) }

// steps are by how much a pair's plus side is above the values, and its minus side below them.
func (s *spsa) steps(pair int) []float64 {
	iteration := s.iteration(pair)
	widening := math.Pow(s.iterations()/float64(iteration), s.tune.SPSA.Gamma)
	random := rand.New(rand.NewPCG(s.seed, ^uint64(iteration))) // a stream apart from the pair's own
	steps := make([]float64, len(s.axes))
	for i, a := range s.axes {
		steps[i] = sign(random) * max(s.tune.Parameters[i].CEnd*widening, a.leastWidth())
	}
	return steps
}

// apply moves the values toward the side that won.
func (s *spsa) apply(values []float64, pair, lead int) {
	if lead == 0 {
		return
	}
	delay := s.tune.SPSA.ARatio * s.iterations()
	boost := math.Pow((delay+s.iterations())/(delay+float64(s.iteration(pair))), s.tune.SPSA.Alpha)
	for i, step := range s.steps(pair) {
		p := &s.tune.Parameters[i]
		gain := p.REnd * p.CEnd * p.CEnd * boost
		values[i] = s.axes[i].clamp(values[i] + gain*float64(lead)/step)
	}
}
