package plan

import (
	"arbiter/internal/tournament/conventions"
	"arbiter/internal/tournament/spec"
)

// pairing is two engines; the first has White first.
type pairing [2]int

// pairingsOf lists the encounters of one round of a format whose pairings are fixed beforehand.
func pairingsOf(t *spec.Tournament, c conventions.Conventions) []pairing {
	engines := len(t.Engines)
	if t.Format == spec.Tuning {
		return []pairing{{0, 0}}
	}
	if t.Format == spec.RoundRobin && c.RoundRobinRotates {
		return rotation(engines)
	}
	var pairings []pairing
	for first := range engines {
		for second := range engines {
			if meet(t, c, first, second) {
				pairings = append(pairings, pairing{first, second})
			}
		}
	}
	return pairings
}

func meet(t *spec.Tournament, c conventions.Conventions, first, second int) bool {
	switch t.Format {
	case spec.Pyramid:
		return second < first
	case spec.Gauntlet:
		return first < second && first < t.Seeds && (second >= t.Seeds || c.GauntletSeedsMeet)
	}
	return first < second
}

// rotation is the circle method: the first engine stays, and the others move on by a seat after each turn.
func rotation(engines int) []pairing {
	seats := engines + engines%2 // with an odd number, whoever faces the empty seat rests
	seated := func(seat, turn int) int {
		if seat == 0 {
			return 0
		}
		return 1 + (seat-1+seats-1-turn)%(seats-1)
	}
	var pairings []pairing
	for turn := range seats - 1 {
		for seat := range seats / 2 {
			p := pairing{seated(seat, turn), seated(seats-1-seat, turn)}
			if max(p[0], p[1]) < engines {
				pairings = append(pairings, p)
			}
		}
	}
	return pairings
}
