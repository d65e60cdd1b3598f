package scheduler

import (
	"arbiter/internal/tournament/conventions"
	"arbiter/internal/tournament/spec"
)

// pairing is two engines; the first has White first.
type pairing [2]int

// pairingsOf lists the encounters of one cycle of a format whose pairings are fixed beforehand.
func pairingsOf(t *spec.Tournament) (pairings []pairing) {
	engines := len(t.Engines)
	if t.Format == spec.RoundRobin && t.Dialect == conventions.Cutechess {
		return rotation(engines)
	}
	for first := range engines {
		for second := range engines {
			wanted := first < second
			switch t.Format {
			case spec.Pyramid:
				wanted = second < first
			case spec.Gauntlet:
				wanted = wanted && first < t.Seeds && (second >= t.Seeds || t.Dialect == conventions.Fastchess)
			}
			if wanted {
				pairings = append(pairings, pairing{first, second})
			}
		}
	}
	return pairings
}

// rotation is the circle method: the first engine stays, and the others move on by a seat after each turn.
func rotation(engines int) (pairings []pairing) {
	seats := engines + engines%2
	seated := func(seat, turn int) int {
		if seat == 0 {
			return 0
		}
		return 1 + (seat-1+seats-1-turn)%(seats-1)
	}
	for turn := range seats - 1 {
		for seat := range seats / 2 {
			if p := (pairing{seated(seat, turn), seated(seats-1-seat, turn)}); max(p[0], p[1]) < engines {
				pairings = append(pairings, p)
			}
		}
	}
	return pairings
}
