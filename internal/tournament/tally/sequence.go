package tally

import (
	"slices"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
	"arbiter/rating"
)

// sequence feeds the test whole samples in schedule order. Short games finish first and length is tied
// to result, so the order of finishing would skew the test, and make it depend on concurrency.
type sequence struct {
	test           runs.Test
	early          map[int]game.Outcome // games that wait for an earlier one
	taken          int                  // the number of the last game taken
	sampler        sampler
	pairs, singles rating.Counts // singles counts every game, paired or not
	repeatsInARow  int
	llr            float64
	path           path
}

func newSequence(test runs.Test) *sequence {
	return &sequence{
		test:    test,
		early:   map[int]game.Outcome{},
		sampler: newSampler(),
		pairs:   make(rating.Counts, 5),
		singles: make(rating.Counts, 3),
	}
}

func (s *sequence) exhausted() bool { return s.test.Pass > 0 && s.repeatsInARow >= s.test.Pass }

func (s *sequence) over() bool { return s.test.Decide(s.llr) != rating.Undecided || s.exhausted() }

func (s *sequence) add(o game.Outcome) {
	s.early[o.Number] = o
	for !s.over() {
		next, arrived := s.early[s.taken+1]
		if !arrived {
			return
		}
		delete(s.early, next.Number)
		s.taken++
		if sample, complete := s.sampler.add(next); complete {
			s.take(sample)
		}
	}
}

func (s *sequence) take(sample rating.Sample) {
	if sample.Repeat {
		s.repeatsInARow += gamesIn(sample)
		return
	}
	s.repeatsInARow = 0
	if sample.Paired {
		s.pairs[firstPlayersOutcome(sample)]++
	}
	countGames(s.singles, sample)
	s.llr = s.test.LLR(s.counts())
	s.path.trace(standings.Step{Games: s.singles.Samples(), LLR: s.llr})
}

func (s *sequence) counts() rating.Counts {
	if s.test.Model.OfGames() || s.pairs.Samples() == 0 {
		return s.singles
	}
	return s.pairs
}

func (s *sequence) state(match standings.Match) *standings.TestState {
	state := &standings.TestState{
		SPRT:      s.test.SPRT,
		Match:     match,
		LLR:       s.llr,
		Verdict:   s.test.Decide(s.llr),
		Games:     s.singles.Samples(),
		Exhausted: s.exhausted(),
		Caution:   Caution(s.test.SPRT, s.counts()),
	}
	state.Waiting = len(s.early) + len(s.sampler.halves)
	setGames(&state.Match, s.singles)
	state.Path = s.path.endingAt(standings.Step{Games: state.Games, LLR: s.llr})
	state.Lower, state.Upper = s.test.Bounds()
	state.Estimate = standings.EstimateOf(s.singles)
	if match.Pentanomial != nil || state.Games == 0 {
		state.Pentanomial = slices.Clone(s.pairs)
		state.Estimate = standings.EstimateOf(s.pairs)
	}
	if !s.over() {
		state.GamesLeft = int(s.test.GamesLeft(s.counts())) + 1
	}
	return state
}
