package rating

// outerSum is a sum of outer products of vectors that have some x at a pairing's lower player, -x at its
// higher one, and some w at White's advantage.
type outerSum struct {
	pairings        []float64 // the negated entry between the players of each pairing
	diagonal, white []float64 // by player
	corner          float64   // White's advantage with itself
}

func (m *model) newOuterSum() outerSum {
	return outerSum{
		pairings: make([]float64, len(m.pairings)),
		diagonal: make([]float64, len(m.groupOf)),
		white:    make([]float64, len(m.groupOf)),
	}
}

func (s *outerSum) add(m *model, pairing int, x, w, weight float64) {
	p := &m.pairings[pairing]
	s.pairings[pairing] += weight * x * x
	s.diagonal[p.low] += weight * x * x
	s.diagonal[p.high] += weight * x * x
	s.white[p.low] += weight * x * w
	s.white[p.high] -= weight * x * w
	s.corner += weight * w * w
}

// eachCell visits the cells inside groups, with the index of their pairing.
func (m *model) eachCell(visit func(c cell, pairing int)) {
	pairing := 0
	for _, c := range m.cells {
		if !m.inside(c) {
			continue
		}
		if !m.pairings[pairing].holds(c) {
			pairing++
		}
		visit(c, pairing)
	}
}

// accumulate builds the information matrix, and M.
func (m *model) accumulate() (information, residuals outerSum) {
	m.updateOdds()
	information = m.newOuterSum()
	residuals = m.newOuterSum()
	m.eachCell(func(c cell, pairing int) {
		low, high := c.players()
		var residual, towardWhite float64
		for game := range 2 {
			if halfPoints := c.halfPoints(game); halfPoints != notPlayed {
				s := m.expected(low, high, game)
				information.add(m, pairing, 1, whiteSign[game], c.count*s*(1-s))
				residual += float64(halfPoints)/2 - s
				towardWhite += whiteSign[game] * (float64(halfPoints)/2 - s)
			}
		}
		residuals.add(m, pairing, residual, towardWhite, c.count)
	})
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
func (m *model) addDoubt(residuals *outerSum, gapInverses []float64) {
	const (
		imagined     = 4
		mostVariance = 0.5 // of a sample: two games between equals
	)
	trifle := 0.2 * m.dispersion(residuals)
	m.eachCell(func(c cell, pairing int) {
		if imagined*gapInverses[pairing]*mostVariance <= trifle {
			return
		}
		variances := m.decisiveVariances(c)
		leverage := gapInverses[pairing] * (variances[0] + variances[1])
		weight := c.count * max(0, imagined*leverage-trifle)
		for game, variance := range variances {
			residuals.add(m, pairing, 1, whiteSign[game], weight*variance)
		}
	})
}

// gapInverses returns, for each pairing, K's entry for the gap between its players.
func (c *covariance) gapInverses(m *model) []float64 {
	own := make([]float64, len(m.groupOf))
	gaps := make([]float64, len(m.pairings))
	for _, b := range c.blocks {
		if b == nil {
			continue
		}
		column := make([]float64, len(b.drift))
		for _, player := range b.players {
			place := c.placeOf[player]
			b.column(column, place)
			own[player] = at(column, place)
			first, end := m.pairingsOf(player)
			for i := first; i < end; i++ {
				other := c.placeOf[m.pairings[i].high]
				drift := at(b.drift, place) - at(b.drift, other)
				gaps[i] = c.whiteInverse*drift*drift - 2*at(column, other)
			}
		}
	}
	for i, p := range m.pairings {
		gaps[i] += own[p.low] + own[p.high]
	}
	return gaps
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
func (m *model) dispersion(residuals *outerSum) float64 {
	var seen, decisive float64
	for i, p := range m.pairings {
		seen += residuals.pairings[i]
		decisive += float64(p.curvature[0] + p.curvature[1])
	}
	return seen / decisive
}
