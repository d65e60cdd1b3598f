package plan

import (
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/bracket"
	"arbiter/internal/tournament/spec"
)

// running gives out colours and openings by what the game before had, where layout works them out from a game's place.
type running struct {
	tournament *spec.Tournament
	swapped    map[pairing]bool // whose turn it is to have White
	last       encounter
	issued     int
	opening    int
	uses       int // of that opening
}

func newRunning(t *spec.Tournament) *running {
	return &running{tournament: t, swapped: map[pairing]bool{}, opening: -1}
}

// next returns the schedule's next game, which belongs to the encounter.
func (r *running) next(e encounter) Game {
	shape := r.tournament.Encounter
	otherPlayers := r.issued == 0 || e.players != r.last.players
	if otherPlayers && shape.Reverse {
		r.swapped[e.players] = !r.swapped[e.players]
	}
	if r.takesNewOpening(e, otherPlayers) {
		r.opening++
		r.uses = 0
	}
	r.uses++
	r.issued++
	r.last = e
	seat := game.Seat{Number: r.issued, Round: e.round, Players: e.players}
	if r.swapped[e.players] {
		seat.Players = pairing{e.players[1], e.players[0]}
	}
	if shape.Swap {
		r.swapped[e.players] = !r.swapped[e.players]
	}
	if shape.Paired() && r.tournament.Format != spec.Knockout { // whose matches may end within a pair
		seat.Pair = (seat.Number + 1) / 2
	}
	return Game{Seat: seat, Opening: r.opening}
}

func (r *running) takesNewOpening(e encounter, otherPlayers bool) bool {
	shape := r.tournament.Encounter
	switch shape.Policy {
	case spec.EachRound:
		return e.round != r.last.round
	case spec.EachEncounter:
		return otherPlayers
	}
	return otherPlayers || r.uses >= shape.Repeat
}

// race is the plan of a knockout whose matches end as soon as they are decided.
type race struct {
	*running
	bracket *bracket.Bracket
	stage   int // of the next game, or an earlier one
}

func (p *race) Length() int { return p.bracket.Planned() }

func (p *race) Learn(o game.Outcome) { p.bracket.Add(o) }

func (p *race) Next(most int) (games []Game, wait bool) {
	limit := p.tournament.Cap()
	for len(games) < most && (limit == 0 || p.issued < limit) {
		match := p.upcoming()
		if match == nil {
			return games, len(games) == 0 && !p.bracket.Over()
		}
		if len(games) > 0 && match.Players != p.last.players {
			break
		}
		games = append(games, p.next(encounter{players: match.Players, round: match.Round}))
	}
	return games, false
}

// upcoming is the match of the next game, or nil if that is not known.
func (p *race) upcoming() *bracket.Match {
	for ; p.stage < len(p.bracket.Stages); p.stage++ {
		stage := p.bracket.Stages[p.stage]
		if within := p.issued - stage.Before; within < len(stage.Matches) {
			return stage.Matches[within]
		}
	}
	return nil
}
