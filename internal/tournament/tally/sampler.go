package tally

import (
	"math/bits"

	"arbiter/internal/rules/game"
	"arbiter/rating"
)

// sampler joins the games of a pair into one sample, and marks samples that repeat earlier ones.
type sampler struct {
	halves map[int]game.Outcome // by pair: games whose partner has not come yet
	seen   map[uint64]struct{}  // the fingerprints of all samples, and of the games in them
}

func newSampler() sampler {
	return sampler{halves: map[int]game.Outcome{}, seen: map[uint64]struct{}{}}
}

// add returns the sample that the game completes, if it does.
func (s *sampler) add(o game.Outcome) (rating.Sample, bool) {
	sample := single(o)
	digest := fingerprint(o)
	if o.Pair != 0 {
		partner, arrived := s.halves[o.Pair]
		if !arrived {
			s.halves[o.Pair] = o
			return sample, false
		}
		delete(s.halves, o.Pair)
		sample.Paired = true
		sample.HalfPoints[1] = partner.Result.HalfPoints(game.Black)
		digest += fingerprint(partner) + 1 // unlike either game's own, even if the other's is 0
		s.remember(o)
		s.remember(partner)
	}
	if o.Digest != 0 {
		_, sample.Repeat = s.seen[digest]
		s.seen[digest] = struct{}{}
	}
	return sample, true
}

func (s *sampler) remember(o game.Outcome) {
	if o.Digest != 0 {
		s.seen[fingerprint(o)] = struct{}{}
	}
}

// unpaired returns the games whose partner has not come, each as a sample of its own.
func (s *sampler) unpaired() (samples []rating.Sample) {
	among := map[uint64]bool{}
	for _, half := range s.halves {
		digest := fingerprint(half)
		_, seen := s.seen[digest]
		sample := single(half)
		sample.Repeat = half.Digest != 0 && (seen || among[digest])
		among[digest] = true
		samples = append(samples, sample)
	}
	return samples
}

// dropHalves stops waiting for partners.
func (s *sampler) dropHalves() {
	for _, half := range s.halves {
		s.remember(half)
	}
	clear(s.halves)
}

func single(o game.Outcome) rating.Sample {
	return rating.Sample{
		First:      o.Players[game.White],
		Second:     o.Players[game.Black],
		HalfPoints: [2]int{o.Result.HalfPoints(game.White)},
	}
}

// fingerprint ties a game's digest to its players. It is mixed well enough for two to be added.
func fingerprint(o game.Outcome) uint64 {
	high, low := bits.Mul64(o.Digest^uint64(o.Players[0])<<32^uint64(o.Players[1]), 0x9e3779b97f4a7c15)
	return high ^ low
}

// firstPlayersOutcome is the index into rating.Counts of what player 0 scored in a sample of two players.
func firstPlayersOutcome(s rating.Sample) int {
	halfPoints := s.HalfPoints[0]
	if s.Paired {
		halfPoints += s.HalfPoints[1]
	}
	if s.First == 0 {
		return halfPoints
	}
	return 2*gamesIn(s) - halfPoints
}

// countGames adds what player 0 scored in each game of a sample.
func countGames(games rating.Counts, s rating.Sample) {
	for _, halfPoints := range s.HalfPoints[:gamesIn(s)] {
		alone := rating.Sample{First: s.First, HalfPoints: [2]int{halfPoints}}
		games[firstPlayersOutcome(alone)]++
	}
}

func gamesIn(s rating.Sample) int {
	if s.Paired {
		return 2
	}
	return 1
}
