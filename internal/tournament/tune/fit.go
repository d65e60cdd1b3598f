package tune

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Few parameters show their steepness clearly, so the fit lets them inform each other. It weighs every kind of engine:
// how steep its usual parameter is, and how far its starts lie from the best values. If most turn out to be well set,
// none is moved on weak evidence.

// The steepnesses that are weighed rise by a fixed ratio, after a first of 0. So do the spreads of the best value.
const (
	steepnesses    = 34
	leastSteepness = 1.0
	steepnessRatio = 1.6
	spreads        = 7
	widestSpread   = 0.4
	spreadRatio    = 2
)

// What is expected of any one parameter.
const (
	chanceIdle      = 0.2  // it does nothing
	chanceUnusual   = 0.12 // its steepness is nothing like the others'
	steepnessSpread = 1.3  // else: the deviation of its logarithm
	chanceFarOff    = 0.05 // its start is far off, even if the others' are not
)

func steepnessAt(index int) float64 {
	if index == 0 {
		return 0
	}
	return leastSteepness * math.Pow(steepnessRatio, float64(index-1))
}

func spreadAt(index int) float64 { return widestSpread / math.Pow(spreadRatio, float64(index)) }

// grid has a number for each spread and steepness.
type grid [spreads][steepnesses]float64

// steepnessPriors has, for each steepness that may be the usual one, the chances of all.
func steepnessPriors() (priors [][steepnesses]float64) {
	for usual := 3; usual < steepnesses; usual += 2 {
		var prior [steepnesses]float64
		for h := 1; h < steepnesses; h++ {
			distance := float64(h-usual) * math.Log(steepnessRatio) / steepnessSpread
			prior[h] = math.Exp(-distance * distance / 2)
		}
		floats.Scale((1-chanceIdle-chanceUnusual)/floats.Sum(prior[:]), prior[:])
		floats.AddConst(chanceUnusual/(steepnesses-1), prior[1:])
		prior[0] = chanceIdle
		priors = append(priors, prior)
	}
	return priors
}

// belief is what the pairs say of one parameter.
type belief struct {
	// chances sum to 1.
	chances grid
	// best is where the best value lies in each case, in units from the start.
	best [spreads][steepnesses]normal
	// effect is the logarithm of how much better its own results are explained if it has one.
	effect float64
}

// fit returns a belief for each parameter.
func (e *evidence) fit() []belief {
	noise := e.noise()
	beliefs := make([]belief, len(e.sums))
	for i := range beliefs {
		beliefs[i].weigh(&e.sums[i], noise)
	}
	kinds := likelyKinds(beliefs)
	for i := range beliefs {
		beliefs[i].applyPrior(kinds)
	}
	return beliefs
}

// weigh fills in the belief from the parameter's own results. The chances are not yet scaled to sum to 1.
func (b *belief) weigh(s *sums, noise float64) {
	top := math.Inf(-1)
	for h := range steepnesses {
		l := s.likelihood(steepnessAt(h), noise)
		for spread := range spreads {
			b.best[spread][h], b.chances[spread][h] = l.given(spreadAt(spread))
			top = max(top, b.chances[spread][h])
		}
	}
	for spread := range spreads {
		for h := range steepnesses {
			b.chances[spread][h] = math.Exp(b.chances[spread][h] - top)
		}
	}
	b.effect = top // that of no effect is 0
}

// kind is a kind of engine, with its chance.
type kind struct {
	prior  *[steepnesses]float64
	spread int
	chance float64
}

// explains is how likely a parameter's results are in this kind of engine.
func (k kind) explains(b *belief) float64 {
	usual := floats.Dot(k.prior[:], b.chances[k.spread][:])
	farOff := floats.Dot(k.prior[:], b.chances[0][:])
	return (1-chanceFarOff)*usual + chanceFarOff*farOff + math.SmallestNonzeroFloat32
}

// likelyKinds leaves out those whose chance is too small to matter.
func likelyKinds(beliefs []belief) []kind {
	const negligible = 1e-4
	var kinds []kind
	var logChances []float64
	priors := steepnessPriors()
	for usual := range priors {
		for spread := range spreads {
			k := kind{prior: &priors[usual], spread: spread}
			// Engines count as steep until shown otherwise, which is the safe mistake.
			logChance := float64(usual) * math.Log(steepnessRatio)
			for i := range beliefs {
				logChance += math.Log(k.explains(&beliefs[i]))
			}
			kinds = append(kinds, k)
			logChances = append(logChances, logChance)
		}
	}
	total := floats.LogSumExp(logChances)
	for i := range kinds {
		kinds[i].chance = math.Exp(logChances[i] - total)
	}
	return slices.DeleteFunc(kinds, func(k kind) bool { return k.chance < negligible })
}

// applyPrior brings in what the other parameters have shown.
func (b *belief) applyPrior(kinds []kind) {
	var prior grid
	for _, k := range kinds {
		byOthers := k.chance / k.explains(b) // so that its own results do not count twice
		floats.AddScaled(prior[k.spread][:], byOthers*(1-chanceFarOff), k.prior[:])
		floats.AddScaled(prior[0][:], byOthers*chanceFarOff, k.prior[:])
	}
	total := 0.0
	for spread := range spreads {
		floats.Mul(b.chances[spread][:], prior[spread][:])
		total += floats.Sum(b.chances[spread][:])
	}
	for spread := range spreads {
		floats.Scale(1/total, b.chances[spread][:])
	}
}

func (b *belief) chanceOfSteepness(h int) (chance float64) {
	for spread := range spreads {
		chance += b.chances[spread][h]
	}
	return chance
}

// steepnessBelow returns a steepness that the true one is below with the given chance.
func (b *belief) steepnessBelow(chance float64) float64 {
	for h := range steepnesses {
		here := b.chanceOfSteepness(h)
		if here >= chance {
			return steepnessAt(h) * math.Pow(steepnessRatio, chance/here-0.5)
		}
		chance -= here
	}
	return steepnessAt(steepnesses - 1)
}

// safest is the value at which the least loss is expected. A steep case counts for more, since it has more to lose.
func (b *belief) safest() float64 {
	var sum, stakes float64
	for h := range steepnesses {
		steepness := steepnessAt(h)
		for spread := range spreads {
			stake := b.chances[spread][h] * steepness
			sum += stake * b.best[spread][h].mean
			stakes += stake
		}
	}
	if stakes == 0 {
		return 0
	}
	return sum / stakes
}
