package rating

import (
	"runtime"
	"slices"
	"sync"

	"gonum.org/v1/gonum/floats"
)

// lanes is how many players are measured in one pass over the pairings. So many sums fit a processor's registers.
const lanes = 8

// measureAll finds the variance of each rating in a block, and of the gap from each player to the next.
func (c *covariance) measureAll(b *block) {
	average := make([]float64, len(b.drift))
	if b.centred {
		floats.AddConst(1/float64(len(b.players)), average)
	}
	origin := c.influenceOf(b, average)
	batches := make(chan []int, len(b.players))
	for first := 0; first < len(b.players)-1; first += lanes - 1 {
		batches <- b.players[first:min(first+lanes, len(b.players))]
	}
	close(batches)
	var workers sync.WaitGroup
	var recording sync.Mutex
	work := func() {
		for players := range batches {
			variances, gaps := c.measure(b, origin, players)
			recording.Lock()
			c.record(players, variances, gaps)
			recording.Unlock()
		}
	}
	const playersPerWorker = 200
	for range min(runtime.GOMAXPROCS(0)-1, len(b.players)/playersPerWorker) {
		workers.Go(work)
	}
	work()
	workers.Wait()
}

func (c *covariance) record(players []int, variances, gaps [lanes]float64) {
	for i, player := range players {
		c.variance[player] = variances[i]
	}
	for i, next := range players[1:] {
		c.gaps[[2]int{min(players[i], next), max(players[i], next)}] = gaps[i]
	}
}

// influence is K times a weighted sum of ratings: the block's own part, plus so much of the drift.
type influence struct {
	own   []float64
	drift float64
}

func (c *covariance) influenceOf(b *block, weights []float64) influence {
	own := slices.Clone(weights)
	b.solve(own)
	return influence{own, c.whiteInverse * floats.Dot(weights, b.drift)}
}

// measure returns the variances of a few players' ratings from an origin, and of the gap from each to the next.
func (c *covariance) measure(b *block, origin influence, players []int) (variances, gaps [lanes]float64) {
	own := make([][lanes]float64, len(b.drift))
	var drift, crossed [lanes]float64
	column := make([]float64, len(b.drift))
	for lane, player := range players {
		b.column(column, c.placeOf[player])
		floats.Sub(column, origin.own)
		for place, value := range column {
			own[place][lane] = value
		}
		drift[lane] = c.whiteInverse*at(b.drift, c.placeOf[player]) - origin.drift
		crossed[lane] = floats.Dot(column, b.spreadDrift)
	}
	variances, gaps = b.spread.squares(own)
	fromDrift := func(drift, crossed float64) float64 { return drift * (2*crossed + drift*c.driftSpread) }
	for lane := range players {
		variances[lane] += fromDrift(drift[lane], crossed[lane])
		if lane > 0 {
			gaps[lane-1] += fromDrift(drift[lane-1]-drift[lane], crossed[lane-1]-crossed[lane])
		}
	}
	return variances, gaps
}

// squares returns x'Mx for the vector in each lane, and for the difference between each lane and the next.
func (m matrix) squares(vectors [][lanes]float64) (ofLanes, ofGaps [lanes]float64) {
	for place, links := range m.links {
		x := &vectors[place]
		y := linkedSums(links, vectors)
		for lane := range lanes {
			y[lane] = m.diagonal[place]*x[lane] - 2*y[lane]
			ofLanes[lane] += x[lane] * y[lane]
		}
		for lane := range lanes - 1 {
			ofGaps[lane] += (x[lane] - x[lane+1]) * (y[lane] - y[lane+1])
		}
	}
	return ofLanes, ofGaps
}

// linkedSums spells its sums out, since the compiler keeps no array in registers.
func linkedSums(links []link, vectors [][lanes]float64) [lanes]float64 {
	var s0, s1, s2, s3, s4, s5, s6, s7 float64
	for _, l := range links {
		x := &vectors[l.to]
		s0 += l.weight * x[0]
		s1 += l.weight * x[1]
		s2 += l.weight * x[2]
		s3 += l.weight * x[3]
		s4 += l.weight * x[4]
		s5 += l.weight * x[5]
		s6 += l.weight * x[6]
		s7 += l.weight * x[7]
	}
	return [lanes]float64{s0, s1, s2, s3, s4, s5, s6, s7}
}
