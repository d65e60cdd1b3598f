package tune_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/tune"
)

// landscape is an engine whose loss in Elo is known: each parameter costs a parabola around its best value.
type landscape struct {
	best, steepness []float64
	random          *rand.Rand
	// crashes, if not nil, tells whether a side with these values forfeits.
	crashes func(values []float64) bool
}

// newLandscape has best values within reach of the start of 500, which loses 30 Elo. Every third does nothing.
func newLandscape(seed uint64, parameters int, reach float64) *landscape {
	l := &landscape{random: rand.New(rand.NewPCG(seed, 1))}
	starts := make([]float64, parameters)
	for i := range parameters {
		starts[i] = 500
		l.best = append(l.best, 500+reach*(2*l.random.Float64()-1))
		l.steepness = append(l.steepness, math.Pow(10, l.random.Float64()))
		if i%3 == 2 {
			l.steepness[i] = 0
		}
	}
	scale := 30 / l.loss(starts)
	for i := range l.steepness {
		l.steepness[i] *= scale
	}
	return l
}

func (l *landscape) loss(values []float64) (elo float64) {
	for i, value := range values {
		elo += l.steepness[i] * (value - l.best[i]) * (value - l.best[i])
	}
	return elo
}

func (l *landscape) tune(method string, pairs int) *spec.Tune {
	t := &spec.Tune{Games: 2 * pairs, Method: method}
	t.SPSA = spec.SPSASettings{Alpha: 0.602, Gamma: 0.101, ARatio: 0.1, PairsPer: 1}
	for i := range l.best {
		t.Parameters = append(t.Parameters, spec.Parameter{
			Name: fmt.Sprint("p", i+1), Type: spec.WholeType,
			Start: new(500.0), Min: new(0.0), Max: new(1000.0), CEnd: 50, REnd: 0.002,
		})
	}
	return t
}

func valuesOf(settings []game.Setting) (values []float64) {
	for _, setting := range settings {
		value, _ := strconv.ParseFloat(setting.Value, 64)
		values = append(values, value)
	}
	return values
}

// play has each side blunder with a chance that grows with its loss. Two that are ruined score evenly.
func (l *landscape) play(number int, options [2][]game.Setting) game.Outcome {
	o := game.Outcome{Seat: game.Seat{Number: number, Pair: (number + 1) / 2}, Tuned: tune.Stored(options)}
	o.Verdict = game.Verdict{Result: game.Draw, Reason: game.MaxMoves}
	o.Digest = l.random.Uint64()
	o.Thinking = [2]game.Thinking{{Moves: 4}, {Moves: 4}}
	first := l.random.IntN(2)
	for _, side := range []game.Color{game.Color(first), game.Color(1 - first)} {
		values := valuesOf(options[side])
		if l.crashes != nil && l.crashes(values) {
			o.Verdict = game.Verdict{Result: game.LossFor(side), Reason: game.Crash}
			o.Offender = side
			return o
		}
		if l.random.Float64() < 0.2+l.loss(values)*math.Ln10/800 {
			o.Verdict = game.Verdict{Result: game.LossFor(side), Reason: game.AdjudicatedWin}
		}
	}
	return o
}

// run plays pairs whose results come in batches, each in a random order. It returns them in the order of the schedule.
func (l *landscape) run(tuner *tune.Tuner, pairs, batch int) (all []game.Outcome) {
	var late []game.Outcome
	for pair := 1; pair <= pairs; pair++ {
		options := tuner.Options(pair)
		games := []game.Outcome{l.play(2*pair-1, options[0]), l.play(2*pair, options[1])}
		all = append(all, games...)
		late = append(late, games...)
		if pair%batch != 0 && pair != pairs {
			continue
		}
		for _, i := range l.random.Perm(len(late)) {
			tuner.Add(late[i])
		}
		late = nil
	}
	return all
}

func (l *landscape) lossOf(tuner *tune.Tuner) float64 {
	var values []float64
	for _, p := range tuner.Result().Parameters {
		values = append(values, p.Value)
	}
	return l.loss(values)
}
