package plan

import (
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/spec"
)

// fixed is the plan of a format that plays the same pairings in every round.
type fixed struct {
	layout
	pairings []pairing
	balanced bool
}

func (p *fixed) Length() int {
	t := p.tournament
	games := t.Rounds * len(p.pairings) * t.Encounter.Games
	limit := t.Cap()
	if limit > 0 && (games == 0 || limit < games) {
		return limit
	}
	return games
}

func (p *fixed) Learn(game.Outcome) {}

func (p *fixed) Next(most int) (games []Game, wait bool) {
	index := p.index()
	lap, place := index/len(p.pairings), index%len(p.pairings)
	e := encounter{players: p.pairings[place], round: lap + 1, index: index, lap: lap, turn: lap}
	switch {
	case p.conventions.RoundPerEncounter:
		e.round = index + 1
	case p.conventions.RoundRobinRotates && p.tournament.Format == spec.RoundRobin:
		perTurn := len(p.tournament.Engines) / 2
		e.round = index/perTurn + 1
	case p.running != nil && p.tournament.Format == spec.Pyramid:
		// Each engine but the first has a round, against those before it.
		e.round = lap*(len(p.tournament.Engines)-1) + e.players[0]
	}
	if p.conventions.ColoursFollowPairing {
		e.turn += place
	}
	if p.balanced && (e.players[0]+e.players[1])%2 == 0 {
		// Down the list, each engine then starts with White against every other opponent.
		e.turn++
	}
	return p.issue(e, most, p.Length()), false
}
