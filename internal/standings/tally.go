package standings

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"arbiter/internal/game"
	"arbiter/rating"
)

// Tally folds a run's games, in any order, into its figures. It keeps no game, only one hash for each pair.
type Tally struct {
	rows         []Row
	terminations map[game.Reason]int
	games        int
	repeats      int
	sampler      sampler
	pool         rating.Pool
	// What player 0 scored in distinct samples; used when there are two players.
	pairs, singles rating.Counts
}

// NewTally starts an empty tally for the run.
func NewTally(run *Run) *Tally {
	t := &Tally{terminations: map[game.Reason]int{}, sampler: newSampler(), pairs: make(rating.Counts, 5), singles: make(rating.Counts, 3)}
	for player, engine := range run.Engines {
		t.rows = append(t.rows, Row{Engine: engine.Name, Player: player})
	}
	return t
}

// Add counts a game. Each game must come once.
func (t *Tally) Add(o game.Outcome) {
	t.games++
	t.terminations[o.Reason]++
	for side, player := range o.Players {
		t.rows[player].add(o.Result.HalfPoints(game.Color(side)))
	}
	if o.Reason.IsForfeit() {
		t.rows[o.Players[o.Offender]].Forfeits++
	}
	sample, complete := t.sampler.add(o)
	if !complete {
		return
	}
	t.pool.Add(sample)
	switch {
	case sample.Repeat:
		t.repeats += gamesIn(sample)
	case sample.Paired:
		t.pairs[firstPlayersOutcome(sample)]++
	default:
		t.singles[firstPlayersOutcome(sample)]++
	}
}

// Summary fits the ratings and returns the figures so far. Later games do not change it.
func (t *Tally) Summary(run Run) *Summary {
	run.Games = t.games
	s := &Summary{Run: run, Standings: slices.Clone(t.rows), Terminations: maps.Clone(t.terminations), Repeats: t.repeats}
	pool := t.pool.Clone()
	for _, half := range t.sampler.halves {
		pool.Add(single(half))
	}
	fit := pool.Fit(len(t.rows), rating.FitOptions{})
	for i := range s.Standings {
		row := &s.Standings[i]
		row.Rating = ratingOf(fit, i, row.Score)
		s.Forfeits += row.Forfeits
	}
	if len(t.rows) == 2 {
		s.Match = t.match()
	}
	// In a gauntlet the seeds play more games, so raw points would flatter them.
	share := func(r Row) float64 { return r.Points / float64(max(1, r.Games)) }
	slices.SortStableFunc(s.Standings, func(a, b Row) int {
		return cmp.Or(cmp.Compare(share(b), share(a)), cmp.Compare(math.Round(1e3*float64(b.Elo)), math.Round(1e3*float64(a.Elo))))
	})
	return s
}

func (t *Tally) match() *Match {
	m := &Match{Engine: t.rows[0].Engine, Opponent: t.rows[1].Engine}
	counts := t.singles
	if t.pairs.Samples()+len(t.sampler.halves) > t.singles.Samples() {
		counts, m.Pentanomial = t.pairs, slices.Clone(t.pairs)
	}
	m.setEstimate(counts.Estimate())
	return m
}

func (m *Match) setEstimate(e rating.Estimate) {
	m.Elo, m.EloError, m.NElo, m.NEloError, m.LOS = Figure(e.Elo), Figure(e.EloError), Figure(e.NElo), Figure(e.NEloError), Figure(e.LOS)
}

// ratingOf labels a player's rating with whatever a reader must know before comparing it.
func ratingOf(fit *rating.Fit, player int, score Score) Rating {
	fitted := fit.Ratings[player]
	r := Rating{Elo: Figure(fitted.Elo), EloError: Figure(fitted.Error), Group: fitted.Group, AtLeast: Figure(fitted.AtLeast), AtMost: Figure(fitted.AtMost)}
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
