package tune

import (
	"maps"
	"slices"

	"gonum.org/v1/gonum/floats"
)

const (
	mostStretches = 24
	firstStretch  = 8 // pairs
)

// path is how the values have moved: their means over stretches of the tune, which lengthen as it goes on.
type path struct {
	length    int // of a stretch, in pairs
	stretches map[int]*stretch
}

type stretch struct {
	sides int
	sums  []float64 // by parameter
}

func (h *path) add(p *pair) {
	if h.length == 0 {
		*h = path{length: firstStretch, stretches: map[int]*stretch{}}
	}
	for p.number > h.length*mostStretches {
		h.lengthen()
	}
	for _, values := range p.values {
		h.merge((p.number-1)/h.length, stretch{1, values})
	}
}

func (h *path) lengthen() {
	short := h.stretches
	*h = path{length: 2 * h.length, stretches: map[int]*stretch{}}
	for place, s := range short {
		h.merge(place/2, *s)
	}
}

func (h *path) merge(place int, more stretch) {
	s := h.stretches[place]
	if s == nil {
		s = &stretch{sums: make([]float64, len(more.sums))}
		h.stretches[place] = s
	}
	s.sides += more.sides
	floats.Add(s.sums, more.sums)
}

func (h *path) places() []int { return slices.Sorted(maps.Keys(h.stretches)) }

// games has the number of the game in the middle of each stretch.
func (h *path) games() []int {
	games := []int{}
	for _, place := range h.places() {
		games = append(games, (2*place+1)*h.length)
	}
	return games
}

func (h *path) of(parameter int, a axis) []float64 {
	values := []float64{}
	for _, place := range h.places() {
		s := h.stretches[place]
		values = append(values, a.nearest(s.sums[parameter]/float64(s.sides)))
	}
	return values
}
