package tally

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
	"arbiter/rating"
)

// Summary fits the ratings and returns the figures so far. Later games do not change it.
func (t *Tally) Summary(run runs.Run) *standings.Summary {
	if t.tuner != nil {
		return t.tuneSummary(run, t.tuner.Result())
	}
	s := t.totals(run)
	s.Standings = slices.Clone(t.rows)
	fit := t.fit(run.Anchors())
	for player := range s.Standings {
		row := &s.Standings[player]
		row.Rating = ratingOf(fit, player, row.Score)
		row.Endings = maps.Clone(row.Endings)
		t.fillOpponents(row)
	}
	if len(t.rows) == 2 {
		s.Match = t.match()
		s.Slower = t.slower(&run)
		s.Identical = t.identical(&run)
	}
	if t.sequence != nil {
		s.SPRT = t.sequence.state(*s.Match)
	}
	if t.foreign != nil {
		s.SPRT = t.foreign.state(*s.Match, t.repeats)
	}
	slices.SortStableFunc(s.Standings, byShareOfPoints)
	if t.bracket != nil {
		applyBracket(s, t.bracket, t.rows)
	}
	return s
}

// LiveSummary is Summary, except that a tune's values may leave out the last few pairs.
func (t *Tally) LiveSummary(run runs.Run) *standings.Summary {
	if t.tuner != nil {
		return t.tuneSummary(run, t.tuner.RecentResult())
	}
	return t.Summary(run)
}

func (t *Tally) totals(run runs.Run) *standings.Summary {
	run.Games = t.games
	return &standings.Summary{
		Run:          run,
		Standings:    []standings.Row{},
		Terminations: maps.Clone(t.terminations),
		Forfeits:     t.forfeits,
		Repeats:      t.repeats,
		Kept:         t.kept,
		Workers:      t.workers.summary(t.rows),
	}
}

// tuneSummary has no standings, since an engine's score against itself says nothing.
func (t *Tally) tuneSummary(run runs.Run, result *standings.Tuning) *standings.Summary {
	s := t.totals(run)
	s.Tuning = result
	s.Repeats = t.tuner.RepeatedGames()
	return s
}

// Recount is an earlier summary with the run's totals brought up to date, and the rest marked as lagging.
// Unlike that of Summary, its cost does not depend on the number of engines.
func (t *Tally) Recount(run runs.Run, earlier *standings.Summary) *standings.Summary {
	s := *earlier
	s.Run = run
	s.Games = t.games
	s.Terminations = maps.Clone(t.terminations)
	s.Forfeits = t.forfeits
	s.Repeats = t.repeats
	s.Lagging = true
	if t.bracket != nil {
		s.Planned = t.bracket.Planned()
	}
	return &s
}

// fit counts a game whose partner has not come as a sample of its own.
func (t *Tally) fit(anchors map[int]float64) *rating.Fit {
	pool := t.pool.Clone()
	for _, half := range t.sampler.unpaired() {
		pool.Add(half)
	}
	return pool.Fit(len(t.rows), rating.FitOptions{Anchors: anchors})
}

func (t *Tally) fillOpponents(row *standings.Row) {
	against := t.against[row.Player]
	row.Opponents = []standings.Opponent{}
	for _, player := range slices.Sorted(maps.Keys(against)) {
		opponent := &t.rows[player]
		row.Opponents = append(row.Opponents, standings.Opponent{Engine: opponent.Engine, Score: against[player]})
		row.SonnebornBerger += against[player].Points * opponent.Points
	}
}

// byShareOfPoints puts the best first. In a gauntlet the seeds play more games, so raw points would flatter them.
func byShareOfPoints(a, b standings.Row) int {
	share := func(r standings.Row) float64 { return r.Points / float64(max(1, r.Games)) }
	return cmp.Or(cmp.Compare(share(b), share(a)), cmp.Compare(b.SonnebornBerger, a.SonnebornBerger))
}

func (t *Tally) match() *standings.Match {
	m := &standings.Match{Engine: t.rows[0].Engine, Opponent: t.rows[1].Engine}
	counts := t.singles
	games := t.singles
	mostlyPaired := t.pairs.Samples()+len(t.sampler.halves) > t.singles.Samples()
	if mostlyPaired {
		counts = t.pairs
		games = t.pairedGames
		m.Pentanomial = slices.Clone(t.pairs)
	}
	m.Waiting = len(t.sampler.halves)
	m.Estimate = standings.EstimateOf(counts)
	setGames(m, games)
	return m
}

func setGames(m *standings.Match, games rating.Counts) {
	m.Losses = games[0]
	m.Draws = games[1]
	m.Wins = games[2]
}

// ratingOf labels a player's rating with whatever a reader must know before comparing it.
func ratingOf(fit *rating.Fit, player int, score standings.Score) standings.Rating {
	fitted := fit.Ratings[player]
	r := standings.Rating{
		Elo:      standings.Figure(fitted.Elo),
		EloError: standings.Figure(fitted.Error),
		Group:    fitted.Group,
		AtLeast:  standings.Figure(fitted.AtLeast),
		AtMost:   standings.Figure(fitted.AtMost),
	}
	switch {
	case score.Games == 0:
		r.Note = "no games"
	case r.Group == 0 && score.Wins == score.Games:
		r.Note = "won every game"
	case r.Group == 0 && score.Losses == score.Games:
		r.Note = "lost every game"
	case r.Group == 0:
		r.Note = "won or lost every game against each opponent"
	case fit.Groups > 1:
		r.Note = fmt.Sprintf("group %d", r.Group)
	}
	return r
}
