package plan

import (
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/conventions"
	"arbiter/internal/tournament/spec"
)

// encounter places one pairing's games in the schedule.
type encounter struct {
	players pairing
	round   int // from 1
	index   int // how many came before in the whole schedule
	lap     int // how many a pairing may have had before; it chooses the opening
	turn    int // how many count as having come before, in the alternation of colours
}

// layout turns encounters into games, with their numbers, colours and openings. All plans share it.
type layout struct {
	tournament  *spec.Tournament
	conventions conventions.Conventions
	issued      int      // games
	running     *running // nil unless the schedule runs on
}

// index is that of the encounter that the next game belongs to.
func (l *layout) index() int { return l.issued / l.tournament.Encounter.Games }

func (l *layout) reached(length int) bool { return length > 0 && l.issued >= length }

// issue returns the encounter's next games: at most so many, and none past the schedule's length.
func (l *layout) issue(e encounter, most, length int) []Game {
	var games []Game
	for l.index() == e.index && len(games) < most && !l.reached(length) {
		games = append(games, l.game(e))
		l.issued++
	}
	return games
}

func (l *layout) game(e encounter) Game {
	if l.running != nil {
		return l.running.next(e)
	}
	i := l.issued % l.tournament.Encounter.Games
	return Game{Seat: l.seat(e, i), Opening: l.opening(e, i)}
}

// seat places an encounter's i-th game.
func (l *layout) seat(e encounter, i int) game.Seat {
	shape := l.tournament.Encounter
	seat := game.Seat{Number: e.index*shape.Games + i + 1, Round: e.round, Players: e.players}
	swapped := shape.Swap && (e.turn*shape.Games+i)%2 == 1
	if swapped != shape.Reverse {
		seat.Players = pairing{e.players[1], e.players[0]}
	}
	if shape.Paired() {
		seat.Pair = (seat.Number + 1) / 2
	}
	return seat
}

// opening is the place in the book of the opening for an encounter's i-th game.
func (l *layout) opening(e encounter, i int) int {
	shape := l.tournament.Encounter
	perEncounter := (shape.Games + shape.Repeat - 1) / shape.Repeat
	switch {
	case !l.conventions.NewOpeningPerEncounter:
		return e.lap*perEncounter + i/shape.Repeat
	case shape.Policy == spec.EachRound:
		return e.round - 1
	case shape.Policy == spec.EachEncounter:
		return e.index
	case l.conventions.RepeatsSpanEncounters && len(l.tournament.Engines) == 2 && !shape.Paired():
		return (e.index*shape.Games + i) / shape.Repeat
	}
	return e.index*perEncounter + i/shape.Repeat
}
