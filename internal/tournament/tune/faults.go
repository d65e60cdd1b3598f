package tune

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"arbiter/internal/base/text"
	"arbiter/internal/rules/game"
)

// mostFaultsKept is plenty to tell a culprit by.
const mostFaultsKept = 200

// faults finds the parameters at whose values the engine crashes, or forfeits in another way.
type faults struct {
	axes    []axis
	reasons map[game.Reason]int
	kept    []fault // the earliest, in order
	// The least and the greatest value that each parameter has played with soundly.
	least, greatest []float64
}

// fault is a side that forfeited a game of its pair.
type fault struct {
	pair   int
	values []float64
	others []float64 // those of the other side, if it did not forfeit and was drawn in the same way
}

func newFaults(axes []axis) faults {
	return faults{
		axes:     axes,
		reasons:  map[game.Reason]int{},
		least:    slices.Repeat([]float64{math.Inf(1)}, len(axes)),
		greatest: slices.Repeat([]float64{math.Inf(-1)}, len(axes)),
	}
}

func (f *faults) count(o game.Outcome) {
	if o.Reason.IsForfeit() {
		f.reasons[o.Reason]++
	}
}

func (f *faults) add(p *pair) {
	for side, values := range p.values {
		switch {
		case p.forfeited[side]:
			f.keep(p, side)
		case p.moved[side]:
			for i, value := range values {
				f.least[i] = min(f.least[i], value)
				f.greatest[i] = max(f.greatest[i], value)
			}
		}
	}
}

func (f *faults) keep(p *pair, side int) {
	found := fault{pair: p.number, values: p.values[side]}
	if !p.forfeited[1-side] && !p.isCheck {
		found.others = p.values[1-side]
	}
	f.kept = append(f.kept, found)
	slices.SortStableFunc(f.kept, func(a, b fault) int { return cmp.Compare(a.pair, b.pair) })
	f.kept = f.kept[:min(len(f.kept), mostFaultsKept)]
}

// suspect is one end of a parameter's range.
type suspect struct {
	parameter int
	direction float64 // 1 for the high end, -1 for the low
	// beyond has the values of the faults that lie beyond all that have played soundly, times the direction.
	beyond []float64
	// outer has those of the faults that lie further that way than their opponent, and inner counts the reverse.
	outer []float64
	inner int
}

func (f *faults) examine(parameter int, direction float64) suspect {
	s := suspect{parameter: parameter, direction: direction}
	hasPlayed := f.least[parameter] <= f.greatest[parameter]
	sound := max(direction*f.least[parameter], direction*f.greatest[parameter])
	for _, found := range f.kept {
		value := direction * found.values[parameter]
		if hasPlayed && value > sound {
			s.beyond = append(s.beyond, value)
		}
		switch {
		case found.others == nil:
		case value > direction*found.others[parameter]:
			s.outer = append(s.outer, value)
		case value < direction*found.others[parameter]:
			s.inner++
		}
	}
	return s
}

// isOneSided tells whether the faults are on one side of their pairs more often than chance explains.
func (s suspect) isOneSided() bool {
	const leastDeviations = 4.2
	return float64(len(s.outer)-s.inner) > leastDeviations*math.Sqrt(float64(len(s.outer)+s.inner))
}

// from is about where the faults begin.
func (s suspect) from() float64 {
	if 3*len(s.beyond) > len(s.outer) {
		return s.direction * slices.Min(s.beyond)
	}
	return s.direction * slices.Sorted(slices.Values(s.outer))[len(s.outer)/10]
}

// suspects are those with much evidence against them, or one with a little that no other has.
func (f *faults) suspects() []suspect {
	const most, manyBeyond = 3, 10
	var all []suspect
	for parameter := range f.axes {
		all = append(all, f.examine(parameter, 1), f.examine(parameter, -1))
	}
	slices.SortStableFunc(all, func(a, b suspect) int { return cmp.Compare(len(b.beyond), len(a.beyond)) })
	first, second := len(all[0].beyond), len(all[1].beyond)
	standsAlone := first >= max(3, len(f.kept)/2, 3*second)
	var found []suspect
	for i, s := range all {
		isFarOut := len(s.beyond) >= max(manyBeyond, len(f.kept)/8)
		if isFarOut || s.isOneSided() || i == 0 && standsAlone {
			found = append(found, s)
		}
	}
	return found[:min(len(found), most)]
}

// blame is empty unless some parameter's values explain the forfeits.
func (f *faults) blame() string {
	if len(f.kept) == 0 {
		return ""
	}
	var places, remedies []string
	for _, s := range f.suspects() {
		name := f.axes[s.parameter].name
		side, remedy := "more", "a lower max"
		if s.direction < 0 {
			side, remedy = "less", "a higher min"
		}
		places = append(places, fmt.Sprintf("%s at %s or %s", name, number(s.from()), side))
		remedies = append(remedies, name+" "+remedy)
	}
	if places == nil {
		return ""
	}
	return fmt.Sprintf("the engine forfeited %s, mostly with %s; mend the engine, or give %s",
		f.tally(), strings.Join(places, " or "), strings.Join(remedies, " and "))
}

func (f *faults) tally() string {
	games := 0
	var reasons []string
	for _, reason := range slices.Sorted(maps.Keys(f.reasons)) {
		games += f.reasons[reason]
		reasons = append(reasons, string(reason))
	}
	return fmt.Sprintf("%s (%s)", text.Count(games, "game"), strings.Join(reasons, ", "))
}

// Blame says which values the engine forfeits with, for a tune that has to stop.
func (t *Tuner) Blame() string {
	const mostListed = 40
	f := &t.faults
	if blame := f.blame(); blame != "" {
		return blame
	}
	var values []string
	for i, a := range f.axes[:min(len(f.axes), mostListed)] {
		value := a.start
		if len(f.kept) > 0 {
			value = f.kept[len(f.kept)-1].values[i]
		}
		values = append(values, a.name+"="+number(value))
	}
	if len(f.axes) > mostListed {
		values = append(values, "...")
	}
	return fmt.Sprintf("the engine forfeited %s, and no one parameter stands out; check that it plays at all with "+
		"values such as %s", f.tally(), strings.Join(values, ", "))
}
