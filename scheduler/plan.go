package scheduler

import (
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/bracket"
	"arbiter/internal/tournament/conventions"
	"arbiter/internal/tournament/spec"
)

// booking is a planned game, with the place of its opening in the order of the book.
type booking struct {
	game.Seat
	opening int
}

// encounter places one pairing's games in the schedule.
type encounter struct {
	players pairing
	round   int // from 1
	lap     int // how many encounters a pairing may have had before
	index   int // how many came before in the whole schedule
}

// plan yields a tournament's encounters in schedule order. It is a pure function of the tournament,
// the seed and, in a Swiss or a knockout, the results that it is told.
type plan struct {
	tournament *spec.Tournament
	pairings   []pairing        // those of every cycle, unless there is a bracket
	bracket    *bracket.Bracket // may be nil
	stage      int
	issued     int // games
	portion    int // the most games to hand out at once; 0: a whole encounter
}

func newPlan(t *spec.Tournament, seed uint64) *plan {
	if rules := bracket.RulesOf(t); rules != nil {
		return &plan{tournament: t, bracket: bracket.New(*rules, seed)}
	}
	return &plan{tournament: t, pairings: pairingsOf(t)}
}

// games is the length of the whole schedule as far as it is known, or 0 if it has no end.
func (p *plan) games() int {
	if p.bracket != nil {
		return p.bracket.Planned()
	}
	t := p.tournament
	games := t.Rounds * len(p.pairings) * t.Encounter.Games
	if limit := t.Cap(); limit > 0 && (games == 0 || limit < games) {
		return limit
	}
	return games
}

// next returns the next games of an encounter. It returns none after the last, or if it must wait for results.
func (p *plan) next() (games []booking, wait bool) {
	length, total := p.tournament.Encounter.Games, p.games()
	if total > 0 && p.issued >= total {
		// A knockout's last match may yet need a tie-break.
		return nil, p.tournament.Format == spec.Knockout && !p.bracket.Over() && total != p.tournament.Cap()
	}
	e, known := p.locate()
	if !known {
		return nil, true
	}
	for i := p.issued % length; i < length && (total == 0 || p.issued < total) && (p.portion == 0 || len(games) < p.portion); i++ {
		games = append(games, p.book(e, i))
		p.issued++
	}
	return games, false
}

func (p *plan) locate() (e encounter, known bool) {
	t := p.tournament
	if e.index = p.issued / t.Encounter.Games; p.bracket == nil {
		e.players, e.lap = p.pairings[e.index%len(p.pairings)], e.index/len(p.pairings)
		switch e.round = e.lap + 1; {
		case t.Dialect == conventions.Fastchess:
			e.round = e.index + 1
		case t.Dialect == conventions.Cutechess && t.Format == spec.RoundRobin:
			e.round = e.index/(len(t.Engines)/2) + 1
		}
		return e, true
	}
	for ; p.stage < len(p.bracket.Stages); p.stage++ {
		stage := p.bracket.Stages[p.stage]
		if within := e.index - stage.Before/t.Encounter.Games; within < len(stage.Matches)*stage.Encounters {
			match := stage.Matches[within%len(stage.Matches)]
			e.players, e.round, e.lap = match.Players, match.Round, stage.Laps+within/len(stage.Matches)
			return e, true
		}
	}
	return e, false
}

// book lays out an encounter's i-th game.
func (p *plan) book(e encounter, i int) booking {
	shape := p.tournament.Encounter
	turn := e.lap
	if p.tournament.Format == spec.Swiss {
		turn %= p.tournament.Rounds // the bracket has chosen who starts with White
	} else if p.tournament.Dialect == conventions.Fastchess && p.bracket == nil {
		turn += e.index % len(p.pairings)
	}
	seat := game.Seat{Number: e.index*shape.Games + i + 1, Round: e.round, Players: e.players}
	if swapped := shape.Swap && (turn*shape.Games+i)%2 == 1; swapped != shape.Reverse {
		seat.Players = pairing{e.players[1], e.players[0]}
	}
	if shape.Paired() {
		seat.Pair = (seat.Number + 1) / 2
	}
	return booking{seat, p.opening(e, i)}
}

// opening is the place in the book of the opening for an encounter's i-th game.
func (p *plan) opening(e encounter, i int) int {
	t := p.tournament
	shape := t.Encounter
	perEncounter := (shape.Games + shape.Repeat - 1) / shape.Repeat
	switch {
	case t.Dialect == "":
		return e.lap*perEncounter + i/shape.Repeat
	case shape.Policy == spec.EachRound:
		return e.round - 1
	case shape.Policy == spec.EachEncounter:
		return e.index
	case t.Dialect == conventions.Cutechess && len(t.Engines) == 2 && !shape.Paired():
		return (e.index*shape.Games + i) / shape.Repeat // the repetitions run on while the pairing stays
	}
	return e.index*perEncounter + i/shape.Repeat
}
