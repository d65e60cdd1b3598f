// Package tally counts committed games into standings: scores, ratings, the SPRT and the comparison of workers.
package tally

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/bracket"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
	"arbiter/rating"
)

// Tally folds a run's games, in any order, into its figures. It keeps no game, only one hash for each pair.
type Tally struct {
	rows         []standings.Row
	against      []map[int]standings.Score // by player and opponent
	sequence     *sequence                 // nil without an SPRT
	bracket      *bracket.Bracket          // nil unless the format has one
	workers      workers
	terminations map[game.Reason]int
	games        int
	repeats      int
	sampler      sampler
	pool         rating.Pool
	// What player 0 scored in distinct samples; used when there are two players.
	pairs, singles rating.Counts
}

// New starts an empty tally for the run.
func New(run *runs.Run) *Tally {
	t := &Tally{workers: workers{}, terminations: map[game.Reason]int{}, sampler: newSampler(), pairs: make(rating.Counts, 5), singles: make(rating.Counts, 3)}
	for _, engine := range run.Engines {
		t.Enter(engine.Name)
	}
	if run.Bracket != nil {
		t.bracket = bracket.New(*run.Bracket, run.Seed)
	}
	if run.Test != nil {
		t.sequence = newSequence(*run.Test)
	}
	return t
}

// Enter adds the next player.
func (t *Tally) Enter(name string) {
	t.rows = append(t.rows, standings.Row{Engine: name, Player: len(t.rows), Endings: map[game.Reason]standings.Score{}})
	t.against = append(t.against, map[int]standings.Score{})
}

// TestOver tells whether the run's SPRT needs no more games.
func (t *Tally) TestOver() bool { return t.sequence != nil && t.sequence.over() }

func addTo[K comparable](scores map[K]standings.Score, key K, halfPoints int) {
	score := scores[key]
	score.Count(halfPoints)
	scores[key] = score
}

// Add counts a game. Each game must come once.
func (t *Tally) Add(o game.Outcome) {
	t.games++
	t.terminations[o.Reason]++
	for side, player := range o.Players {
		row, halfPoints := &t.rows[player], o.Result.HalfPoints(game.Color(side))
		row.Count(halfPoints)
		[...]*standings.Score{&row.White, &row.Black}[side].Count(halfPoints)
		addTo(row.Endings, o.Reason, halfPoints)
		addTo(t.against[player], o.Players[1-side], halfPoints)
	}
	if t.sequence != nil {
		t.sequence.add(o)
	}
	if o.Worker != "" {
		t.workers.add(o)
	}
	if t.bracket != nil {
		t.bracket.Add(o)
	}
	if o.Reason.IsForfeit() {
		t.rows[o.Players[o.Offender]].Forfeits++
	}
	sample, complete := t.sampler.add(o)
	if !complete || sample.First == sample.Second {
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
func (t *Tally) Summary(run runs.Run) *standings.Summary {
	run.Games = t.games
	s := &standings.Summary{Run: run, Standings: slices.Clone(t.rows), Terminations: maps.Clone(t.terminations), Repeats: t.repeats}
	pool := t.pool.Clone()
	for _, half := range t.sampler.halves {
		pool.Add(single(half))
	}
	fit := pool.Fit(len(t.rows), rating.FitOptions{Anchors: run.Anchors()})
	for i := range s.Standings {
		row := &s.Standings[i]
		row.Rating = ratingOf(fit, i, row.Score)
		row.Endings, row.Opponents = maps.Clone(row.Endings), []standings.Opponent{}
		for _, opponent := range slices.Sorted(maps.Keys(t.against[i])) {
			row.Opponents = append(row.Opponents, standings.Opponent{Engine: t.rows[opponent].Engine, Score: t.against[i][opponent]})
			row.SonnebornBerger += t.against[i][opponent].Points * t.rows[opponent].Points
		}
		s.Forfeits += row.Forfeits
	}
	if s.Workers = t.workers.summary(t.rows); len(t.rows) == 2 {
		s.Match = t.match()
	}
	if t.sequence != nil {
		s.SPRT = t.sequence.state(*s.Match)
	}
	// In a gauntlet the seeds play more games, so raw points would flatter them.
	share := func(r standings.Row) float64 { return r.Points / float64(max(1, r.Games)) }
	slices.SortStableFunc(s.Standings, func(a, b standings.Row) int {
		return cmp.Or(cmp.Compare(share(b), share(a)), cmp.Compare(b.SonnebornBerger, a.SonnebornBerger))
	})
	if t.bracket != nil {
		applyBracket(s, t.bracket, t.rows)
	}
	return s
}

func (t *Tally) match() *standings.Match {
	m := &standings.Match{Engine: t.rows[0].Engine, Opponent: t.rows[1].Engine}
	counts := t.singles
	if t.pairs.Samples()+len(t.sampler.halves) > t.singles.Samples() {
		counts, m.Pentanomial = t.pairs, slices.Clone(t.pairs)
	}
	m.Estimate = standings.EstimateOf(counts)
	return m
}

// ratingOf labels a player's rating with whatever a reader must know before comparing it.
func ratingOf(fit *rating.Fit, player int, score standings.Score) standings.Rating {
	fitted := fit.Ratings[player]
	r := standings.Rating{Elo: standings.Figure(fitted.Elo), EloError: standings.Figure(fitted.Error), Group: fitted.Group, AtLeast: standings.Figure(fitted.AtLeast), AtMost: standings.Figure(fitted.AtMost)}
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
