package main

import (
	"math"
	"sync"

	"arbiter/builtin-engine/internal/eval"
)

const (
	// shards is fixed, so that sums, and with them the weights, do not depend on the number of processors.
	shards = 4
	// pull draws each weight toward its untuned value, as strongly as a few thousand positions would.
	// It must be strong, since the positions of one game share a result and so say little more than one.
	pull = 4e-3
)

// vector has a middlegame and an endgame number for each term.
type vector [eval.Terms][2]float64

// gradient returns that of the summed squared error, and the mean squared error.
func (d *dataset) gradient(weights *vector) (total vector, loss float64) {
	var parts [shards]vector
	var losses [shards]float64
	var group sync.WaitGroup
	for shard := range shards {
		group.Go(func() {
			part := &parts[shard]
			sum := 0.0
			for _, s := range d.samples[shard*len(d.samples)/shards : (shard+1)*len(d.samples)/shards] {
				var middle, end float64
				for _, f := range d.features[s.first:s.last] {
					middle += weights[f.term][0] * float64(f.count)
					end += weights[f.term][1] * float64(f.count)
				}
				expected := expectation(middle*float64(s.middle) + end*float64(s.end))
				miss := expected - float64(s.target)
				sum += miss * miss
				slope := 2 * miss * expected * (1 - expected) / logit
				for _, f := range d.features[s.first:s.last] {
					part[f.term][0] += slope * float64(s.middle) * float64(f.count)
					part[f.term][1] += slope * float64(s.end) * float64(f.count)
				}
			}
			losses[shard] = sum
		})
	}
	group.Wait()
	for shard := range shards {
		for term := range total {
			total[term][0] += parts[shard][term][0]
			total[term][1] += parts[shard][term][1]
		}
		loss += losses[shard] / float64(len(d.samples))
	}
	return total, loss
}

// fit descends by Adam from the untuned weights, and returns the error before and after.
func (d *dataset) fit(epochs int) (fitted [eval.Terms]eval.Weight, before, after float64) {
	var start, momentum, energy vector
	for term, w := range eval.Untuned() {
		start[term] = [2]float64{float64(w.Middle), float64(w.End)}
	}
	weights := start
	for epoch := range epochs {
		var slopes vector
		slopes, after = d.gradient(&weights)
		if epoch == 0 {
			before = after
		}
		rate := 3 * (1 - float64(epoch)/float64(epochs))
		for term := range weights {
			for i := range 2 {
				slope := slopes[term][i] + pull*(weights[term][i]-start[term][i])
				momentum[term][i] = 0.9*momentum[term][i] + 0.1*slope
				energy[term][i] = 0.99*energy[term][i] + 0.01*slope*slope
				weights[term][i] -= rate * momentum[term][i] / (math.Sqrt(energy[term][i]) + 1e-12)
			}
		}
	}
	for term, w := range weights {
		fitted[term] = eval.Weight{Middle: int32(math.Round(w[0])), End: int32(math.Round(w[1]))}
	}
	return fitted, before, after
}
