package tally

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"arbiter/internal/base/text"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
	"arbiter/rating"
)

// foreignTest follows a test that a front end judges. It never ends a run.
type foreignTest struct {
	test    runs.Test
	samples runs.Samples
	covered int // the run's games that the earlier score stands in for
	path    path
}

func newForeignTest(test runs.Test) *foreignTest {
	f := &foreignTest{test: test, samples: runs.Samples{Halves: map[int]int{}}}
	if earlier := test.Foreign.Earlier; earlier != nil {
		f.samples.Games = earlier.Games
		f.samples.Pairs = earlier.Pairs
		maps.Copy(f.samples.Halves, earlier.Halves)
	}
	return f
}

func (f *foreignTest) add(o game.Outcome) {
	if f.test.Foreign.Earlier.Covers(o.Number) {
		f.covered++
	} else if addSample(&f.samples, o, f.test.Foreign.Pairs) {
		f.path.trace(f.now())
	}
}

// addSample counts a game, and tells whether that completes a sample.
func addSample(s *runs.Samples, o game.Outcome, inPairs bool) bool {
	halfPoints := firstPlayersOutcome(single(o))
	if inPairs {
		pair := (o.Number + 1) / 2
		partner, arrived := s.Halves[pair]
		if !arrived {
			s.Halves[pair] = halfPoints
			return false
		}
		delete(s.Halves, pair)
		s.Games[partner]++
		s.Pairs[partner+halfPoints]++
	}
	s.Games[halfPoints]++
	return true
}

func (f *foreignTest) counts() rating.Counts {
	if f.test.Foreign.Pairs {
		return f.samples.Pairs[:]
	}
	return f.samples.Games[:]
}

func (f *foreignTest) now() standings.Step {
	step := standings.Step{Games: rating.Counts(f.samples.Games[:]).Samples()}
	if f.counts().Samples() > 0 {
		step.LLR = runs.ForeignLLR(&f.test, f.counts())
	}
	return step
}

func (f *foreignTest) state(match standings.Match, repeats int) *standings.TestState {
	now := f.now()
	state := &standings.TestState{
		SPRT:    f.test.SPRT,
		Match:   standings.Match{Engine: match.Engine, Opponent: match.Opponent, Waiting: len(f.samples.Halves)},
		LLR:     now.LLR,
		Verdict: f.test.Decide(now.LLR),
		Games:   now.Games,
		Caution: Caution(f.test.SPRT, f.counts()),
		Foreign: true,
		Path:    f.path.endingAt(now),
	}
	if earlier := f.test.Foreign.Earlier; earlier != nil {
		state.Carried = earlier.Through + len(earlier.Beyond) - f.covered
	}
	if repeats > 0 {
		const format = "The test takes %s that repeated earlier ones move for move as new evidence, as the " +
			"drop-in mode does, so its LLR and margins claim too much; use a larger book or a clock. %s"
		state.Caution = strings.TrimSpace(fmt.Sprintf(format, text.Count(repeats, "game"), state.Caution))
	}
	setGames(&state.Match, f.samples.Games[:])
	state.Lower, state.Upper = f.test.Bounds()
	state.Estimate = standings.EstimateOf(f.counts())
	if f.test.Foreign.Pairs {
		state.Pentanomial = slices.Clone(f.samples.Pairs[:])
	}
	if state.Verdict == rating.Undecided {
		state.GamesLeft = int(f.test.GamesLeft(f.counts())) + 1
	}
	return state
}

// WithoutStoredScore drops a foreign test's earlier score where a run's games add up to just that,
// so that the test rests on games that can be verified. Outcomes visits those games.
func WithoutStoredScore(test runs.Test, outcomes func(func(game.Outcome)) error) (*runs.Test, error) {
	counting := *test.Foreign
	earlier := counting.Earlier
	if earlier == nil {
		return &test, nil
	}
	stored := runs.Samples{Halves: map[int]int{}}
	err := outcomes(func(o game.Outcome) {
		if earlier.Covers(o.Number) {
			addSample(&stored, o, counting.Pairs)
		}
	})
	if stored.Games == earlier.Games && stored.Pairs == earlier.Pairs && maps.Equal(stored.Halves, earlier.Halves) {
		counting.Earlier = nil
	}
	test.Foreign = &counting
	return &test, err
}
