package scheduler

import (
	"arbiter/internal/game"
	"arbiter/internal/spec"
)

// pairing is two engines; the first has White first.
type pairing [2]int

// booking is a planned game, with the place of its opening in the order of the book.
type booking struct {
	game.Seat
	opening int
}

// plan yields a tournament's encounters in schedule order. It is a pure function of the tournament.
type plan struct {
	tournament *spec.Tournament
	pairings   []pairing // those of every round
	issued     int       // encounters
}

func newPlan(t *spec.Tournament) *plan {
	p := &plan{tournament: t}
	for first := range t.Engines {
		for second := first + 1; second < len(t.Engines); second++ {
			if t.Format != spec.Gauntlet || first < t.Seeds && second >= t.Seeds {
				p.pairings = append(p.pairings, pairing{first, second})
			}
		}
	}
	return p
}

// games is the length of the whole schedule, or 0 if it has no end. A cap never splits a pair.
func (p *plan) games() int {
	t := p.tournament
	games, limit := t.Rounds*len(p.pairings)*t.Encounter.Games, t.MaxGames
	if t.Encounter.Paired() {
		limit -= limit % 2
	}
	if limit > 0 && (games == 0 || limit < games) {
		return limit
	}
	return games
}

// next returns the games of the next encounter, or nil after the last.
func (p *plan) next() []booking {
	shape := p.tournament.Encounter
	earlier, total := p.issued*shape.Games, p.games()
	if total > 0 && earlier >= total {
		return nil
	}
	encounter := bookEncounter(shape, p.pairings[p.issued%len(p.pairings)], p.issued/len(p.pairings), earlier)
	if p.issued++; total > 0 {
		return encounter[:min(len(encounter), total-earlier)]
	}
	return encounter
}

// bookEncounter lays out one pairing's games in a round, counted from 0, after so many earlier games.
func bookEncounter(shape spec.Encounter, players pairing, round, earlier int) []booking {
	openingsPerRound := (shape.Games + shape.Repeat - 1) / shape.Repeat
	games := make([]booking, shape.Games)
	for i := range games {
		seat := game.Seat{Number: earlier + i + 1, Round: round + 1, Players: players}
		if shape.Swap && (round*shape.Games+i)%2 == 1 {
			seat.Players = pairing{players[1], players[0]}
		}
		if shape.Paired() {
			seat.Pair = (seat.Number + 1) / 2
		}
		games[i] = booking{seat, round*openingsPerRound + i/shape.Repeat}
	}
	return games
}
