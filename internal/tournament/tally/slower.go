package tally

import (
	"math"
	"time"

	"arbiter/internal/base/student"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
)

const (
	// benchGap is how far the whole interval of a bench's speed ratio must lie from 1.
	benchGap = 0.02
	// thinkingFactor is how many times as long an engine must think, at the near end of the interval.
	thinkingFactor = 1.1
	fewestTimed    = 8
	// leastDelay is the difference in a move's time below which pipes and the system's scheduler may be the cause.
	leastDelay = 300 * time.Microsecond
	// luck is the chance with which equals may seem to differ. On a very noisy machine the 95% interval alone would
	// accuse one of them in almost 5% of short runs.
	luck = 1e-4
	// logScale turns logarithms into integers, whose sums do not depend on the order of the games.
	logScale = 1e4
)

// pace compares how long players 0 and 1 think about a move. It takes logarithms game by game, so that a load on
// the machine, which slows both, cancels, and one stalled move spoils no more than its game.
type pace struct {
	games   int
	logs    [2]int64 // by player: the sum of the logarithms of its nanoseconds a move
	squares int64    // the sum of the squares of their differences
}

func (p *pace) add(o game.Outcome) {
	white, black := o.Thinking[game.White], o.Thinking[game.Black]
	ofBoth := o.Players == [2]int{0, 1} || o.Players == [2]int{1, 0}
	if !ofBoth || white.Moves == 0 || black.Moves == 0 || o.Reason.IsForfeit() { // after a forfeit the engine starts cold
		return
	}
	p.games++
	p.logs[o.Players[game.White]] += logTime(white)
	p.logs[o.Players[game.Black]] += logTime(black)
	difference := logTime(white) - logTime(black)
	p.squares += difference * difference
}

func logTime(t game.Thinking) int64 {
	perMove := float64(max(t.Time, time.Microsecond)) / float64(t.Moves)
	return int64(math.Round(logScale * math.Log(perMove)))
}

// slowdown finds the player that clearly thinks longer, if one does.
func (p *pace) slowdown(rows []standings.Row) (_ standings.Slowdown, found bool) {
	if p.games < fewestTimed {
		return standings.Slowdown{}, false
	}
	slow, fast := 0, 1
	if p.logs[1] > p.logs[0] {
		slow, fast = 1, 0
	}
	games := float64(p.games)
	meanLog := func(player int) float64 { return float64(p.logs[player]) / logScale / games }
	delay := time.Duration(math.Exp(meanLog(slow)) - math.Exp(meanLog(fast)))
	mean := meanLog(slow) - meanLog(fast)
	variance := (float64(p.squares)/(logScale*logScale) - games*mean*mean) / (games - 1)
	deviation := math.Sqrt(max(0, variance) / games)
	margin := deviation * student.T(0.05, games-1)
	s := standings.Slowdown{
		Engine:   rows[slow].Engine,
		Opponent: rows[fast].Engine,
		Factor:   standings.Figure(math.Exp(mean)),
		Low:      standings.Figure(math.Exp(mean - margin)),
		High:     standings.Figure(math.Exp(mean + margin)),
		Source:   standings.ByGames,
	}
	beyondLuck := mean > deviation*student.T(luck, games-1)
	return s, s.Low > thinkingFactor && delay >= leastDelay && beyondLuck
}

// benchSlowdown finds the player whose bench was clearly slower, if one was.
func benchSlowdown(run *runs.Run, rows []standings.Row) (_ standings.Slowdown, found bool) {
	speed := run.Speed
	if speed == nil {
		return standings.Slowdown{}, false
	}
	s := standings.Slowdown{
		Engine:   rows[1].Engine,
		Opponent: rows[0].Engine,
		Factor:   standings.Figure(speed.Ratio),
		Low:      standings.Figure(speed.Low),
		High:     standings.Figure(speed.High),
		Source:   standings.ByBench,
	}
	if speed.Ratio < 1 {
		s.Engine, s.Opponent = s.Opponent, s.Engine
		s.Factor, s.Low, s.High = 1/s.Factor, 1/s.High, 1/s.Low
	}
	return s, speed.High < 1-benchGap || speed.Low > 1+benchGap
}

// comparesPace tells whether a run tests a change, and gives both engines the same work for each move.
func comparesPace(run *runs.Run) bool {
	if run.Test == nil && len(run.Builds) == 0 {
		return false
	}
	first, second := runs.ConditionsOfPlayer(run, 0), runs.ConditionsOfPlayer(run, 1)
	return runs.FixedSearch(first) && runs.SameLimits(first, second)
}

// slower has at most one finding for each of two engines.
func (t *Tally) slower(run *runs.Run) []standings.Slowdown {
	var found []standings.Slowdown
	bench, byBench := benchSlowdown(run, t.rows)
	if byBench {
		found = append(found, bench)
	}
	if !comparesPace(run) {
		return found
	}
	games, byGames := t.pace.slowdown(t.rows)
	switch {
	case !byGames:
		return found
	case !byBench || games.Engine != bench.Engine:
		return append(found, games)
	case games.Low > bench.High:
		return []standings.Slowdown{games} // the bench misses some of the loss
	}
	return found
}
