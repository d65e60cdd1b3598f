package tune

import (
	"math"
	"strconv"

	"arbiter/internal/tournament/spec"
)

// axis is a parameter with all its numbers known.
type axis struct {
	name            string
	start, min, max float64
	whole           bool
	// unit is the distance over which the parameter is likely to matter. The model measures in it, from the start,
	// so that what it learns of some parameters says something about the others.
	unit float64
}

func axisOf(p spec.Parameter) axis {
	a := axis{name: p.Name, start: *p.Start, min: *p.Min, max: *p.Max, whole: p.Type == spec.WholeType}
	a.unit = a.span()
	// A start of 100 in a range of a million says more about the scale than the range does.
	const mostTimesStart, leastWholeUnit = 10, 20
	if a.start != 0 {
		likely := mostTimesStart * math.Abs(a.start)
		if a.whole {
			likely = max(likely, leastWholeUnit)
		}
		a.unit = min(a.unit, likely)
	}
	return a
}

func (a axis) span() float64 { return a.max - a.min }

func (a axis) inUnits(value float64) float64 { return (value - a.start) / a.unit }

func (a axis) fromUnits(x float64) float64 { return a.start + x*a.unit }

func (a axis) clamp(value float64) float64 { return min(a.max, max(a.min, value)) }

// nearest is the closest value that an engine can be given.
func (a axis) nearest(value float64) float64 { return a.round(value, math.Round) }

// dithered rounds a whole parameter up with a chance that leaves the average as it was. The draw is from 0 to 1.
func (a axis) dithered(value, draw float64) float64 {
	if a.whole {
		return a.round(value+draw, math.Floor)
	}
	return a.nearest(value)
}

// round keeps a fraction to about a hundred-thousandth of the unit, which no number of games can resolve.
func (a axis) round(value float64, direction func(float64) float64) float64 {
	const digits = 5
	scale := 1.0
	if !a.whole {
		scale = math.Pow(10, max(0, digits-math.Floor(math.Log10(a.unit))))
	}
	return a.clamp(direction(value*scale)/scale) + 0 // the sum turns -0 into 0
}

// number writes a value as engines read it: with no exponent.
func number(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

// leastWidth keeps a probe from giving both sides the same value.
func (a axis) leastWidth() float64 {
	if a.whole {
		return 0.5
	}
	return a.unit / 10_000
}
