// Package tune finds better values for an engine's options from games that it plays against itself.
//
// Each pair of games is played between two sets of values. All that a tuner knows follows from the stored pairs,
// in whatever order they come, so a tune can be resumed, spread over machines, and read back.
package tune

import (
	"math/rand/v2"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/standings"
)

// Tuner learns from games, and chooses the values for the next. One goroutine at a time may use it.
type Tuner struct {
	tune *spec.Tune
	axes []axis
	seed uint64

	halves   map[int]*pair  // pairs of which one game has come
	earliest map[uint64]int // by digest: the first pair that had it
	pairs    int
	repeats  int
	evidence evidence
	guard    guard
	path     path
	faults   faults
	spsa     *spsa // nil for the adaptive method

	// A fit is costly, so these are renewed only now and then. Each has the number of pairs that it rests on.
	aims     []aim
	aimsAt   int
	result   *standings.Tuning
	resultAt int
}

// New starts a tune whose parameters have been resolved.
func New(tune *spec.Tune, seed uint64) *Tuner {
	t := &Tuner{tune: tune, seed: seed, halves: map[int]*pair{}, earliest: map[uint64]int{}}
	for _, p := range tune.Parameters {
		t.axes = append(t.axes, axisOf(p))
	}
	t.evidence.sums = make([]sums, len(t.axes))
	t.guard.probes.squaredWidths = make([]float64, len(t.axes))
	t.faults = newFaults(t.axes)
	if tune.Method == spec.SPSA {
		t.spsa = newSPSA(tune, t.axes, seed)
	}
	return t
}

func (t *Tuner) isCheck(pair int) bool { return t.spsa == nil && isCheck(pair) }

// Add takes in a game. Each must come once.
func (t *Tuner) Add(o game.Outcome) {
	p, isSecond := t.halves[o.Pair]
	if !isSecond {
		if p = pairOf(o, len(t.axes)); p == nil {
			return // reading a stored game reports such damage
		}
		p.isCheck = t.isCheck(p.number)
		t.halves[o.Pair] = p
	}
	p.count(o)
	t.faults.count(o)
	if isSecond {
		delete(t.halves, o.Pair)
		t.addPair(p)
	}
}

func (t *Tuner) addPair(p *pair) {
	t.pairs++
	t.faults.add(p)
	t.guard.add(t.axes, p)
	if p.isCheck {
		return
	}
	t.path.add(p)
	if t.spsa != nil {
		t.spsa.add(p)
	}
	t.addEvidence(p)
}

// addEvidence counts only the first of the pairs that have the same values and the same moves.
func (t *Tuner) addEvidence(p *pair) {
	first, isRepeat := t.earliest[p.digest]
	if isRepeat {
		t.repeats++
		if first < p.number {
			return
		}
		counted := *p
		counted.number = first
		t.evidence.add(t.axes, &counted, -1)
	}
	t.earliest[p.digest] = p.number
	t.evidence.add(t.axes, p, 1)
}

// RepeatedGames counts those of the pairs that repeat another's values and moves.
func (t *Tuner) RepeatedGames() int { return 2 * t.repeats }

// isStale tells whether enough pairs have come since a fit to pay for another.
func (t *Tuner) isStale(fittedAt int) bool {
	return t.pairs-fittedAt > max(len(t.axes)/4, t.pairs/40)
}

// Options chooses the values for the two games of a pair, by game and colour.
// A pair that has one game already keeps its values.
func (t *Tuner) Options(pair int) (options [2][2][]game.Setting) {
	var values [2][]float64
	if half, begun := t.halves[pair]; begun {
		values = half.values
	} else {
		values = t.draw(pair)
	}
	for side := range values {
		settings := make([]game.Setting, len(t.axes))
		for i, a := range t.axes {
			settings[i] = game.Setting{Name: a.name, Value: number(values[side][i])}
		}
		options[0][colourOf(side, 1)] = settings
		options[1][colourOf(side, 2)] = settings
	}
	return options
}

func (t *Tuner) draw(pair int) (values [2][]float64) {
	if t.aims == nil || t.isStale(t.aimsAt) || t.spsa != nil && t.spsa.isCheapToRead() {
		t.aims = t.takeAim()
		t.aimsAt = t.pairs
	}
	var steps []float64
	if t.spsa != nil {
		steps = t.spsa.steps(pair)
	}
	random := rand.New(rand.NewPCG(t.seed, uint64(pair)))
	for i, a := range t.axes {
		var sides [2]float64
		if t.spsa != nil {
			sides = [2]float64{t.aims[i].centre + steps[i], t.aims[i].centre - steps[i]}
		} else {
			sides = t.aims[i].probe(random)
		}
		if t.isCheck(pair) {
			sides[minusSide] = a.start
		}
		draw := random.Float64() // one for both, which keeps them apart
		for side, value := range sides {
			values[side] = append(values[side], a.dithered(value, draw))
		}
	}
	return values
}

func (t *Tuner) takeAim() (aims []aim) {
	if t.spsa == nil {
		return adaptiveAims(t.axes, &t.evidence, &t.guard)
	}
	for _, value := range t.spsa.values() {
		aims = append(aims, aim{centre: value})
	}
	return aims
}
