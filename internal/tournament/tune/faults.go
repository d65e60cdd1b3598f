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
	from      float64 // where the faults begin
	weight    float64 // how many faults point to it
}

// examine looks for faults beyond all values that have played soundly, or else nearly always on one side of a pair.
func (f *faults) examine(parameter int, direction float64) (s suspect, isSuspect bool) {
	sound := max(direction*f.least[parameter], direction*f.greatest[parameter])
	var beyond, outer []float64
	inner := 0
	for _, found := range f.kept {
		value := direction * found.values[parameter]
		if value > sound {
			beyond = append(beyond, value)
		}
		switch {
		case found.others == nil:
		case value > direction*found.others[parameter]:
			outer = append(outer, value)
		case value < direction*found.others[parameter]:
			inner++
		}
	}
	excess := float64(len(outer) - inner)
	s = suspect{parameter: parameter, direction: direction, weight: excess + float64(len(beyond))}
	if len(beyond) >= max(2, len(f.kept)/3) {
		s.from = direction * slices.Min(beyond)
		return s, true
	}
	const leastDeviations = 3.5
	if excess > leastDeviations*math.Sqrt(float64(len(outer)+inner)) {
		slices.Sort(outer)
		s.from = direction * outer[len(outer)/10]
		return s, true
	}
	return s, false
}

// suspects leaves out those that far fewer faults point to than to the first.
func (f *faults) suspects() (found []suspect) {
	const most = 3
	for parameter := range f.axes {
		for _, direction := range []float64{1, -1} {
			if s, isSuspect := f.examine(parameter, direction); isSuspect {
				found = append(found, s)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b suspect) int { return cmp.Compare(b.weight, a.weight) })
	for i, s := range found {
		if i == most || s.weight < found[0].weight/2 {
			return found[:i]
		}
	}
	return found
}

// blame is empty unless some parameter's values explain the forfeits.
func (f *faults) blame() string {
	var places, remedies []string
	for _, s := range f.suspects() {
		name := f.axes[s.parameter].name
		side, remedy := "more", "a lower max"
		if s.direction < 0 {
			side, remedy = "less", "a higher min"
		}
		places = append(places, fmt.Sprintf("%s at %s or %s", name, number(s.from), side))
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
