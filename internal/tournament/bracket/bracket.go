// Package bracket pairs the formats whose later rounds depend on earlier results: Swiss and knockout.
// It is a pure function of its rules, the seed and the results, so a resumed run pairs as an unbroken one does.
package bracket

import (
	"slices"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/spec"
)

// Rules shape a bracket. Runs store them as JSON.
type Rules struct {
	Format     spec.Format `json:"format"`
	Players    int         `json:"players"`
	Games      int         `json:"games_per_encounter"`
	Encounters int         `json:"encounters_per_match"`
	Rounds     int         `json:"swiss_rounds"`
	Seeds      int         `json:"seeds"` // the players after these get their places in a knockout by lot
	TieBreaks  int         `json:"tie_breaks"`
	Cap        int         `json:"max_games"` // 0: none
	Race       Race        `json:"race,omitzero"`
}

// RulesOf is nil for a format whose pairings are fixed beforehand.
func RulesOf(t *spec.Tournament) *Rules {
	if !t.Format.Staged() {
		return nil
	}
	return &Rules{
		Format:     t.Format,
		Players:    len(t.Engines),
		Games:      t.Encounter.Games,
		Encounters: t.Rounds,
		Rounds:     t.SwissRounds,
		Seeds:      t.Seeds,
		TieBreaks:  t.TieBreaks,
		Cap:        t.Cap(),
	}
}

// Match is two players' games in one round.
type Match struct {
	Round      int    // from 1
	Players    [2]int // the first has White first
	HalfPoints [2]int
	TieBreaks  int
	Winner     int // in a knockout; -1 until there is one
}

// Stage is a stretch of games that can all be played at once: a round, or a tie-break in it.
type Stage struct {
	Matches    []*Match
	Encounters int // for each match
	// Before counts the games of all earlier stages, and Laps the encounters that one match could have had in them.
	Before, Laps int
}

// Place is a player's standing.
type Place struct {
	Byes int
	// Score and Buchholz are in half points. A bye scores as a match won without loss,
	// and Buchholz sums the opponents' scores.
	Score, Buchholz int
	// Reached is the last knockout round that the player got to; the winner's is one past the final.
	Reached int
}

// Bracket is a Swiss or a knockout in progress.
type Bracket struct {
	rules   Rules
	Stages  []Stage
	Matches []*Match
	Tree    [][]*Match // in a race, each round from the top of the tree, with its byes
	places  []Place
	current map[int]*Match // by player, in the last stage
	pending int            // games of the last stage
	round   int
	ranks   []int // in a knockout, each player's seeding from 0
	field   []int // and who is left, in the order of the tree; -1 for nobody
}

// New pairs the first round.
func New(rules Rules, seed uint64) *Bracket {
	b := &Bracket{rules: rules, places: make([]Place, rules.Players)}
	if rules.Race.On {
		b.drawRace(seed)
	} else if rules.Format == spec.Knockout {
		b.draw(seed)
	}
	b.advance()
	return b
}

// Add counts a game. Those of a stage may come in any order, but before any of the next.
func (b *Bracket) Add(o game.Outcome) {
	match := b.current[o.Players[game.White]]
	if match == nil {
		return // it was played under a higher limit of rounds
	}
	if !slices.Contains(match.Players[:], o.Players[game.Black]) {
		return // it is no game of this match, as only damage can bring about
	}
	for side, player := range o.Players {
		halfPoints := o.Result.HalfPoints(game.Color(side))
		match.HalfPoints[slices.Index(match.Players[:], player)] += halfPoints
		b.places[player].Score += halfPoints
	}
	b.pending--
	if b.pending == 0 {
		b.advance()
	}
}

// Over tells whether the last game has been counted.
func (b *Bracket) Over() bool { return b.pending == 0 }

func (b *Bracket) advance() {
	b.current = nil
	switch {
	case b.rules.Race.On:
		b.advanceRace()
	case b.rules.Format == spec.Knockout:
		b.advanceKnockout()
	case b.round < b.rules.Rounds:
		b.beginRound(b.pairSwiss())
	}
}

func (b *Bracket) beginRound(pairings [][2]int) {
	b.round++
	var matches []*Match
	for _, players := range pairings {
		matches = append(matches, &Match{Round: b.round, Players: players, Winner: -1})
	}
	b.Matches = append(b.Matches, matches...)
	b.beginStage(matches, b.rules.Encounters)
}

func (b *Bracket) beginStage(matches []*Match, encounters int) {
	stage := Stage{Matches: matches, Encounters: encounters, Before: b.scheduled()}
	if n := len(b.Stages); n > 0 {
		stage.Laps = b.Stages[n-1].Laps + b.Stages[n-1].Encounters
	}
	b.Stages = append(b.Stages, stage)
	b.current = map[int]*Match{}
	for _, match := range matches {
		for _, player := range match.Players {
			b.current[player] = match
		}
	}
	b.pending = b.scheduled() - stage.Before
}

func (b *Bracket) scheduled() int {
	if len(b.Stages) == 0 {
		return 0
	}
	last := b.Stages[len(b.Stages)-1]
	if b.rules.Race.On {
		return last.Before + len(last.Matches)
	}
	return last.Before + len(last.Matches)*last.Encounters*b.rules.Games
}

// Planned is the length of the run if no further tie-break is needed.
func (b *Bracket) Planned() int {
	matches := b.rules.Players - 1
	if b.rules.Format == spec.Swiss {
		matches = b.rules.Rounds * (b.rules.Players / 2)
	}
	games := b.scheduled() + (matches-len(b.Matches))*b.rules.Encounters*b.rules.Games
	if b.rules.Race.On {
		games = b.plannedRace()
	}
	if b.rules.Cap > 0 {
		return min(games, b.rules.Cap)
	}
	return games
}

// Places are the players' standings so far.
func (b *Bracket) Places() []Place {
	places := slices.Clone(b.places)
	for _, match := range b.Matches {
		for i, player := range match.Players {
			places[player].Buchholz += b.places[match.Players[1-i]].Score
		}
	}
	return places
}
