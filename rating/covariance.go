package rating

import (
	"math"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/lapack/lapack64"
)

const (
	// mostWithMargins bounds the three square matrices that margins need to 600 MB.
	mostWithMargins = 5000
	negligible      = 1e-12
)

// covariance is the sandwich estimate K M K'. K inverts the information matrix, and M sums the outer
// products of the samples' residuals; so draws and the correlation inside pairs count as they occurred.
type covariance struct {
	k, km  blas64.General
	varied []bool    // the parameter's own samples show some spread
	games  []float64 // that bear on each parameter
}

func square(n int) blas64.General {
	return blas64.General{Rows: n, Cols: n, Stride: n, Data: make([]float64, n*n)}
}

func row(matrix blas64.General, i int) []float64 { return matrix.Data[i*matrix.Stride:][:matrix.Cols] }

// at is the covariance of two parameters.
func (c *covariance) at(i, j int) float64 { return floats.Dot(row(c.km, i), row(c.k, j)) }

// knows tells whether the games show how uncertain a parameter is.
func (c *covariance) knows(parameter int) bool {
	return c != nil && c.varied[parameter] && c.at(parameter, parameter) >= negligible
}

func (c *covariance) margin(parameter int) float64 {
	if !c.knows(parameter) || c.games[parameter] < fewestGames {
		return math.NaN()
	}
	return z95 * eloPerLogit * math.Sqrt(c.at(parameter, parameter))
}

// covariance returns nil if the pool is too large or its matrix cannot be inverted.
func (m *model) covariance() *covariance {
	n := len(m.value)
	if n > mostWithMargins+1 {
		return nil
	}
	information, residuals := m.accumulate()
	if !m.invert(information) {
		return nil
	}
	c := &covariance{k: information, km: square(n), varied: make([]bool, n), games: m.gamesByParameter()}
	for i := range n {
		c.varied[i] = row(residuals, i)[i] > negligible
	}
	m.addDoubt(residuals, c.k)
	mirror(residuals)
	for _, members := range m.members {
		if len(members) > 0 {
			centreRows(c.k, members)
		}
	}
	blas64.Gemm(blas.NoTrans, blas.NoTrans, 1, c.k, residuals, 0, c.km)
	return c
}

// accumulate builds the upper halves of the information matrix and of M.
func (m *model) accumulate() (information, residuals blas64.General) {
	n := len(m.value)
	information = square(n)
	residuals = square(n)
	for _, c := range m.cells {
		if !m.inside(c) {
			continue
		}
		low, high := c.players()
		var residual, towardWhite float64
		for game := range 2 {
			if halfPoints := c.halfPoints(game); halfPoints != notPlayed {
				s := m.expected(low, high, game)
				addOuter(information, low, high, 1, whiteSign[game], c.count*s*(1-s))
				residual += float64(halfPoints)/2 - s
				towardWhite += whiteSign[game] * (float64(halfPoints)/2 - s)
			}
		}
		addOuter(residuals, low, high, residual, towardWhite, c.count)
	}
	return information, residuals
}

func (m *model) gamesByParameter() []float64 {
	games := make([]float64, len(m.value))
	white := len(games) - 1
	for _, p := range m.pairings {
		for _, parameter := range [...]int{int(p.low), int(p.high), white} {
			games[parameter] += float64(p.games[0] + p.games[1])
		}
	}
	return games
}

// addDoubt makes up for residuals being too small where a rating rests on few samples: the fit follows those
// samples, and rare results may not have come up. It adds a few imagined decisive samples for each rating, spread
// over the real ones by their leverage. What would widen a margin by only a trifle is left out, so that the
// correction fades to nothing.
func (m *model) addDoubt(residuals, inverse blas64.General) {
	const imagined = 4
	trifle := 0.2 * m.dispersion(residuals)
	for _, c := range m.cells {
		if !m.inside(c) {
			continue
		}
		low, high := c.players()
		variances := m.decisiveVariances(c)
		gapVariance := row(inverse, low)[low] + row(inverse, high)[high] - 2*row(inverse, low)[high]
		leverage := gapVariance * (variances[0] + variances[1])
		weight := c.count * max(0, imagined*leverage-trifle)
		for game, variance := range variances {
			addOuter(residuals, low, high, 1, whiteSign[game], weight*variance)
		}
	}
}

// decisiveVariances are those that a sample's games would have without draws, and 0 for a game not played.
func (m *model) decisiveVariances(c cell) (variances [2]float64) {
	low, high := c.players()
	for game := range variances {
		if c.halfPoints(game) != notPlayed {
			s := m.expected(low, high, game)
			variances[game] = s * (1 - s)
		}
	}
	return variances
}

// dispersion is the spread of the results, as a share of what it would be without draws.
func (m *model) dispersion(residuals blas64.General) float64 {
	var seen, decisive float64
	for player := range m.groupOf {
		seen += row(residuals, player)[player] / 2 // each sample counts for both its players
	}
	for _, p := range m.pairings {
		decisive += float64(p.curvature[0] + p.curvature[1])
	}
	return seen / decisive
}

// addOuter adds to the upper half weight times the outer product of the vector that has
// x at low, -x at high and w at White's advantage.
func addOuter(matrix blas64.General, low, high int, x, w, weight float64) {
	white := matrix.Cols - 1
	lowRow, highRow := row(matrix, low), row(matrix, high)
	lowRow[low] += weight * x * x
	lowRow[high] -= weight * x * x
	highRow[high] += weight * x * x
	lowRow[white] += weight * x * w
	highRow[white] -= weight * x * w
	row(matrix, white)[white] += weight * w * w
}

func mirror(matrix blas64.General) {
	for i := range matrix.Rows {
		for j := range i {
			matrix.Data[i*matrix.Stride+j] = matrix.Data[j*matrix.Stride+i]
		}
	}
}

// invert replaces the matrix by its inverse over the free parameters, with zeros for the fixed ones.
func (m *model) invert(matrix blas64.General) bool {
	setFixed := func(diagonal float64) {
		for i, free := range m.free {
			if !free {
				clear(row(matrix, i))
				for j := range matrix.Rows {
					row(matrix, j)[i] = 0
				}
				row(matrix, i)[i] = diagonal
			}
		}
	}
	setFixed(1)
	symmetric := blas64.Symmetric{Uplo: blas.Upper, N: matrix.Rows, Stride: matrix.Stride, Data: matrix.Data}
	factor, ok := lapack64.Potrf(symmetric)
	if ok {
		_, ok = lapack64.Potri(factor)
	}
	mirror(matrix)
	setFixed(0)
	return ok
}

// centreRows makes the members' rows refer to their average.
func centreRows(matrix blas64.General, members []int) {
	mean := make([]float64, matrix.Cols)
	for _, player := range members {
		floats.AddScaled(mean, 1/float64(len(members)), row(matrix, player))
	}
	for _, player := range members {
		floats.Sub(row(matrix, player), mean)
	}
}
