package roster

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

const (
	// falseAlarm bounds the chance that healthy machines look sick at any one look. A run takes many.
	falseAlarm = 0.001
	// worseBy is how many times the others' rate of forfeits a sick machine must have.
	worseBy = 3
	// ownEvidence is the chance below which one of several sick machines must stand apart by itself.
	ownEvidence = 0.01
)

// Finding names a sick worker.
type Finding struct {
	Worker string
	// Reason ends a sentence that says that it was suspended, "since".
	Reason string
}

// findSick compares the worst machine with the rest, then the worst two, and so on, since several can share a fault.
// Each comparison allows for all the groups of its size that could have come out worst.
func (r *Roster) findSick(engine int) []Finding {
	// A forfeit ends a game early, so it comes in before the sound games that began with it. Those count as sound.
	atBest := func(w *worker) count { return w.byEngine[engine].plus(count{encounters: w.playing}) }
	var ranked []*worker
	var rest count
	for _, w := range r.workers {
		if c := w.byEngine[engine]; c.encounters > 0 {
			ranked = append(ranked, w)
			rest = rest.plus(c)
		}
	}
	slices.SortFunc(ranked, func(a, b *worker) int {
		return cmp.Or(cmp.Compare(atBest(b).rate(), atBest(a).rate()), cmp.Compare(a.name, b.name))
	})
	var worst count
	var found []Finding
	for size := 1; size < len(ranked) && ranked[size-1].byEngine[engine].forfeited > 0; size++ {
		w := ranked[size-1]
		worst = worst.plus(atBest(w))
		rest = rest.minus(w.byEngine[engine])
		groups := math.Exp(logChoose(len(ranked), size)) * float64(size*(size+1)*len(r.forfeited))
		if !worst.isFarWorseThan(rest) || chanceOfSoMany(worst, rest)*groups >= falseAlarm {
			continue
		}
		found = nil
		for _, w := range ranked[:size] {
			if own := atBest(w); own.isFarWorseThan(rest) && chanceOfSoMany(own, rest) < ownEvidence {
				found = append(found, r.finding(engine, w, rest))
			}
		}
	}
	return found
}

func (r *Roster) finding(engine int, w *worker, rest count) Finding {
	own := w.byEngine[engine]
	return Finding{w.name, fmt.Sprintf("engine %s forfeited in %d of %d encounters there, and in %d of %d elsewhere",
		r.engines[engine], own.forfeited, own.encounters, rest.forfeited, rest.encounters)}
}

func (c count) minus(other count) count {
	return count{c.encounters - other.encounters, c.forfeited - other.forfeited}
}

func (c count) rate() float64 { return float64(c.forfeited) / float64(c.encounters) }

func (c count) isFarWorseThan(other count) bool { return c.rate() > worseBy*other.rate() }

// chanceOfSoMany is how often one side would get at least its share of the forfeits, if they fell on the encounters of
// both at random. That is Fisher's exact test, one-sided.
func chanceOfSoMany(side, other count) float64 {
	all := side.plus(other)
	chance := 0.0
	for own := side.forfeited; own <= min(side.encounters, all.forfeited); own++ {
		ways := logChoose(side.encounters, own) + logChoose(other.encounters, all.forfeited-own)
		term := math.Exp(ways - logChoose(all.encounters, all.forfeited))
		chance += term
		if term <= chance*1e-6 {
			break
		}
	}
	return chance
}

func logChoose(n, k int) float64 { return logFactorial(n) - logFactorial(k) - logFactorial(n-k) }

func logFactorial(n int) float64 {
	value, _ := math.Lgamma(float64(n + 1))
	return value
}
