// Package student gives the points of Student's t distribution.
package student

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// T is by how many standard errors a mean strays, either way, with the given chance.
func T(chance, degrees float64) float64 {
	x := mathext.InvRegIncBeta(degrees/2, 0.5, chance)
	return math.Sqrt(degrees * (1 - x) / x)
}
