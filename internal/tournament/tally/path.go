package tally

import (
	"slices"

	"arbiter/internal/tournament/standings"
)

const longestPath = 256

// path is the course of a test's ratio.
type path struct {
	steps  []standings.Step
	stride int // the least games between two steps
}

// trace adds a step. A full path drops every other step, and takes new ones half as often.
func (p *path) trace(now standings.Step) {
	if len(p.steps) == longestPath {
		for i := range longestPath / 2 {
			p.steps[i] = p.steps[2*i+1]
		}
		p.steps = p.steps[:longestPath/2]
		p.stride = p.steps[1].Games - p.steps[0].Games
	}
	if len(p.steps) == 0 || now.Games-p.steps[len(p.steps)-1].Games >= p.stride {
		p.steps = append(p.steps, now)
	}
}

// endingAt is the whole path, from no games to the present.
func (p *path) endingAt(now standings.Step) []standings.Step {
	return slices.Compact(slices.Concat([]standings.Step{{}}, p.steps, []standings.Step{now}))
}
