package rating

import (
	"slices"

	"gonum.org/v1/gonum/floats"
)

// tiny stands in for a diagonal of 0, as a fixed parameter may have.
const tiny = 1e-300

// solve finds Newton's step by conjugate gradients.
// That costs a few passes over the pairings, where a factorisation would cost the cube of the players.
// Along a chain of matches it would take a pass for each link, so such players are then eliminated first.
func (m *model) solve(target, diagonal []float64) []float64 {
	const usualPasses = 100
	if !m.chained {
		byDiagonal := func(vector []float64) {
			for i := range vector {
				vector[i] /= max(diagonal[i], tiny)
			}
		}
		solution, converged := m.descend(target, byDiagonal, usualPasses)
		if converged {
			return solution
		}
		m.chained = true
	}
	solution, _ := m.descend(target, m.roughNetwork(diagonal).solve, 2*len(target)+10)
	return solution
}

// descend takes a function that multiplies a vector by a rough inverse of the information matrix.
func (m *model) descend(target []float64, scale func([]float64), passes int) (solution []float64, converged bool) {
	solution = make([]float64, len(target))
	direction := make([]float64, len(target))
	scaled := make([]float64, len(target))
	residual := slices.Clone(target)
	var first, previous float64
	for pass := range passes {
		copy(scaled, residual)
		scale(scaled)
		size := floats.Dot(residual, scaled)
		if pass == 0 {
			first = size
			previous = size
		}
		if size <= 1e-10*first {
			return solution, true
		}
		floats.AddScaledTo(direction, scaled, size/previous, direction)
		curved := m.curve(direction)
		bend := floats.Dot(direction, curved)
		if bend <= 0 {
			return solution, true
		}
		floats.AddScaled(solution, size/bend, direction)
		floats.AddScaled(residual, -size/bend, curved)
		previous = size
	}
	return solution, false
}

// roughNetwork is the information matrix of all groups, with the core left uninverted.
func (m *model) roughNetwork(diagonal []float64) *network {
	links := make([][]link, len(diagonal))
	for _, p := range m.pairings {
		if m.free[p.low] && m.free[p.high] {
			links[p.low] = append(links[p.low], link{p.high, float64(p.curvature[0]) + float64(p.curvature[1])})
		}
	}
	n := &network{diagonal: make([]float64, len(diagonal))}
	for i, entry := range diagonal {
		n.diagonal[i] = max(entry*(1+negligible), tiny) // so that rounding leaves no pivot at 0
	}
	n.reduce(links)
	return n
}
