package progress

import (
	"fmt"
	"math"
	"time"

	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/standings"
)

const (
	// likelyShare of its mean length is about where half of all tests have ended.
	likelyShare = 0.75
	// nearBound is the share of the way to a bound from which a test is about to be decided.
	nearBound = 0.8
	// A usual game has so many moves, and uses this share of the clock.
	usualMoves      = 60
	usualClockShare = 0.8
)

// CapWatch warns when a cap makes a verdict unlikely. Its zero value is ready.
type CapWatch struct {
	saidGames, saidPace bool
}

// AtStart returns the warning that the settings alone call for, if any.
// A resumed test may be nearly decided, so that waits for its figures.
func (w *CapWatch) AtStart(o Outline) string {
	test := o.Run.Test
	if test == nil || o.Run.Games > 0 {
		return ""
	}
	needed := min(test.ExpectedGames(test.Elo0), test.ExpectedGames(test.Elo1))
	need := fmt.Sprintf("the test needs about %.0f games unless the difference is large", needed)
	byClock := gamesByClock(o)
	planned := float64(o.Run.Planned)
	if planned > 0 && planned <= byClock && planned < likelyShare*needed {
		w.saidGames = true
		return gameCapWarning(o.Run.Planned, need)
	}
	if byClock < likelyShare*needed {
		allows := fmt.Sprintf("at this clock and %d at a time it allows about %.0f games", o.Concurrency, byClock)
		return timeCapWarning(o.Tournament.MaxTime, allows, need)
	}
	return ""
}

// AtPace returns the warning that the games so far call for, if it has not been given.
func (w *CapWatch) AtPace(m *Meter, s *standings.Summary, elapsed time.Duration) string {
	if s.SPRT == nil || m.Pace(s, elapsed).Over {
		return ""
	}
	perSecond, known := m.settledPace(elapsed)
	if !known {
		return ""
	}
	left := s.SPRT.GamesLeft
	need := fmt.Sprintf("the test probably needs %d more games", left)
	byTime := perSecond * m.secondsToCap(elapsed)
	if !w.saidPace && outOfReach(s.SPRT, byTime) {
		w.saidPace = true
		w.saidGames = true // it has been said that no verdict is to be expected
		allows := fmt.Sprintf("at this pace it allows about %.0f more games", byTime)
		need += ", or about " + roughly(float64(left)/perSecond)
		return timeCapWarning(m.outline.Tournament.MaxTime, allows, need)
	}
	if !w.saidGames && s.Planned > 0 && outOfReach(s.SPRT, float64(s.Planned-s.Games)) {
		w.saidGames = true
		return gameCapWarning(s.Planned, need)
	}
	return ""
}

func gameCapWarning(games int, need string) string {
	return fmt.Sprintf("a verdict is unlikely within the cap of %d games: %s; raise --max-games, or widen the bounds",
		games, need)
}

func timeCapWarning(limit time.Duration, allows, need string) string {
	return fmt.Sprintf("a verdict is unlikely within the time cap of %s: %s, and %s; "+
		"raise --max-time, play faster games, or run the same command again to go on", limit, allows, need)
}

// settledPace is the games a second, once that can be relied on.
func (m *Meter) settledPace(elapsed time.Duration) (perSecond float64, known bool) {
	slots := max(1, m.outline.Concurrency)
	played := m.played()
	if played >= max(4, 2*slots) && elapsed >= time.Second {
		return m.perSecond(elapsed), true
	}
	// Games that are slow for the cap must not put the warning off. At best, all that are running end now.
	return float64(played+slots) / elapsed.Seconds(), elapsed.Seconds() >= m.secondsToCap(0)/5
}

// outOfReach tells whether so many more games will probably not decide the test.
func outOfReach(test *standings.TestState, games float64) bool {
	covered := max(test.LLR/test.Upper, test.LLR/test.Lower)
	if covered >= nearBound || games >= likelyShare*float64(test.GamesLeft) {
		return false
	}
	// The estimate of the games left is cautious at first, but a one-sided test goes on as it began.
	oneSided := !test.Elo.Exists() || test.LOS > 0.99 || test.LOS < 0.01
	if oneSided && covered > 0 {
		return games < float64(test.Games)*(1-covered)/covered
	}
	return true
}

// gamesByClock is about how many games fit in the time cap. It is infinite where the settings do not tell.
func gamesByClock(o Outline) float64 {
	t := o.Tournament
	if t.MaxTime == 0 || o.Concurrency == 0 {
		return math.Inf(1)
	}
	moves := usualMoves
	if most := t.Adjudication.MaxMoves; most > 0 {
		moves = min(moves, most)
	}
	var seconds float64
	for _, engine := range t.Engines {
		seconds += thinkingTime(engine.Limits, moves)
	}
	return float64(o.Concurrency) * t.MaxTime.Seconds() / seconds
}

// thinkingTime is an engine's seconds for so many moves, or 0 if something else than time may end its searches.
func thinkingTime(limits spec.Limits, moves int) float64 {
	switch {
	case limits.Nodes > 0 || limits.Depth > 0 || !limits.Timed():
		return 0
	case limits.MoveTime > 0:
		return float64(moves) * limits.MoveTime.Seconds()
	}
	period := limits.Clock[0]
	lasts := period.Moves
	if lasts == 0 {
		lasts = usualMoves
	}
	perMove := period.Time.Seconds()/float64(lasts) + period.Increment.Seconds()
	return usualClockShare * float64(moves) * perMove
}
