// Package tally counts committed games into standings: scores, ratings, the SPRT and the comparison of workers.
package tally

import (
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/bracket"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/standings"
	"arbiter/internal/tournament/tune"
	"arbiter/rating"
)

// Tally folds a run's games, in any order, into its figures. It keeps no game, only hashes to tell repeats by.
type Tally struct {
	rows         []standings.Row
	against      []map[int]standings.Score // by player and opponent
	sequence     *sequence                 // nil without an SPRT of our own
	foreign      *foreignTest              // nil without a front end's
	bracket      *bracket.Bracket          // nil unless the format has one
	tuner        *tune.Tuner               // nil unless the run is a tune
	workers      workers
	terminations map[game.Reason]int
	games        int
	forfeits     int
	repeats      int
	kept         int
	isImport     bool
	sampler      sampler
	pool         rating.Pool
	// What player 0 scored in distinct samples; used when there are two players.
	pairs, singles rating.Counts
	pairedGames    rating.Counts // the games of those pairs
	pace           pace
	likeness       likeness
}

// New starts an empty tally for the run.
func New(run *runs.Run) *Tally {
	t := &Tally{
		isImport:     run.Format == spec.Import,
		workers:      workers{},
		terminations: map[game.Reason]int{},
		sampler:      newSampler(),
		pairs:        make(rating.Counts, 5),
		singles:      make(rating.Counts, 3),
		pairedGames:  make(rating.Counts, 3),
	}
	for _, engine := range run.Engines {
		t.Enter(engine.Name)
	}
	if run.Bracket != nil {
		t.bracket = bracket.New(*run.Bracket, run.Seed)
	}
	if runs.IsForeign(run.Test) {
		t.foreign = newForeignTest(*run.Test)
	} else if run.Test != nil {
		t.sequence = newSequence(*run.Test)
	}
	if run.Tune != nil {
		t.tuner = tune.New(run.Tune, run.Seed)
	}
	return t
}

// Kept counts the games that were taken over from earlier runs.
func (t *Tally) Kept() int { return t.kept }

// Tuner is nil unless the run is a tune.
func (t *Tally) Tuner() *tune.Tuner { return t.tuner }

// Enter adds the next player.
func (t *Tally) Enter(name string) {
	row := standings.Row{Engine: name, Player: len(t.rows), Endings: map[game.Reason]standings.Score{}}
	t.rows = append(t.rows, row)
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
	if o.Origin != "" && !t.isImport {
		t.kept++
	}
	t.terminations[o.Reason]++
	t.addScore(o, game.White)
	t.addScore(o, game.Black)
	if t.sequence != nil {
		t.sequence.add(o)
	}
	if t.foreign != nil {
		t.foreign.add(o)
	}
	if o.Worker != "" {
		t.workers.add(o)
	}
	if t.bracket != nil {
		t.bracket.Add(o)
	}
	if o.Reason.IsForfeit() {
		t.forfeits++
		t.rows[o.Players[o.Offender]].Forfeits++
	}
	if t.tuner != nil {
		t.tuner.Add(o)
		return
	}
	t.pace.add(o)
	if partner, arrived := t.sampler.halves[o.Pair]; arrived {
		t.likeness.add(o, partner)
	}
	sample, complete := t.sampler.add(o)
	if complete && sample.First != sample.Second {
		t.addSample(sample)
	}
}

func (t *Tally) addScore(o game.Outcome, side game.Color) {
	player := o.Players[side]
	halfPoints := o.Result.HalfPoints(side)
	row := &t.rows[player]
	row.Count(halfPoints)
	if side == game.White {
		row.White.Count(halfPoints)
	} else {
		row.Black.Count(halfPoints)
	}
	addTo(row.Endings, o.Reason, halfPoints)
	addTo(t.against[player], o.Players[side.Other()], halfPoints)
}

func (t *Tally) addSample(sample rating.Sample) {
	t.pool.Add(sample)
	switch {
	case sample.Repeat:
		t.repeats += gamesIn(sample)
	case sample.Paired:
		t.pairs[firstPlayersOutcome(sample)]++
		countGames(t.pairedGames, sample)
	default:
		t.singles[firstPlayersOutcome(sample)]++
	}
}
