package bracket

import (
	"cmp"
	"maps"
	"slices"
)

// history is who has met whom.
type history struct {
	met       map[[2]int]int
	fewest    int   // meetings between any two; those who have had no more are fresh to each other
	mostStale int   // how many opponents at most are not fresh to one player
	firsts    []int // how much more often each player had White first than second
}

func (b *Bracket) history() *history {
	n := b.rules.Players
	h := &history{met: map[[2]int]int{}, firsts: make([]int, n), mostStale: b.round}
	for _, match := range b.Matches {
		first, second := match.Players[0], match.Players[1]
		h.met[[2]int{min(first, second), max(first, second)}]++
		h.firsts[first]++
		h.firsts[second]--
	}
	if len(h.met) == n*(n-1)/2 {
		h.fewest = slices.Min(slices.Collect(maps.Values(h.met)))
	}
	return h
}

func (h *history) fresh(a, b int) bool { return h.met[[2]int{min(a, b), max(a, b)}] == h.fewest }

// rematches is the fewest that pairing an even number of players needs.
func (h *history) rematches(players []int) int {
	if 2*(len(players)-1-h.mostStale) >= len(players) {
		return 0 // each is fresh to half the others, so by Dirac's theorem all can be paired
	}
	fresh := func(a, b int) bool { return h.fresh(players[a], players[b]) }
	return len(players)/2 - largestMatching(len(players), fresh)
}

func without(players []int, at int) []int { return slices.Delete(slices.Clone(players), at, at+1) }

// pairSwiss goes down the table.
// Each player gets the nearest opponent in score that forces no needless rematch on anyone.
func (b *Bracket) pairSwiss() (pairings [][2]int) {
	h := b.history()
	waiting := make([]int, b.rules.Players)
	for i := range waiting {
		waiting[i] = i
	}
	slices.SortStableFunc(waiting, func(x, y int) int { return cmp.Compare(b.places[y].Score, b.places[x].Score) })
	if len(waiting)%2 == 1 {
		waiting = b.giveBye(waiting, h)
	}
	needed := h.rematches(waiting)
	for len(waiting) > 0 {
		top, rest := waiting[0], waiting[1:]
		for _, at := range b.preferences(top, rest) {
			opponent := rest[at]
			others := without(rest, at)
			left := needed
			if !h.fresh(top, opponent) {
				left--
			}
			if left < 0 || h.rematches(others) > left {
				continue
			}
			if h.firsts[opponent] < h.firsts[top] {
				top, opponent = opponent, top
			}
			pairings = append(pairings, [2]int{top, opponent})
			waiting = others
			needed = left
			break
		}
	}
	return pairings
}

// preferences orders the places of a player's possible opponents.
// In a group with one score, the upper half meets the lower.
func (b *Bracket) preferences(player int, others []int) (places []int) {
	level := 0
	for at, other := range others {
		places = append(places, at)
		if b.places[other].Score == b.places[player].Score {
			level++
		}
	}
	middle := max(0, (level-1)/2)
	slices.Reverse(places[:middle])
	return slices.Concat(places[middle:level], places[:middle], places[level:])
}

// giveBye rests the lowest of those with the fewest byes whose absence forces the fewest rematches.
func (b *Bracket) giveBye(ranked []int, h *history) []int {
	fewest := slices.MinFunc(b.places, func(x, y Place) int { return cmp.Compare(x.Byes, y.Byes) }).Byes
	chosen := 0
	best := len(ranked)
	for at := len(ranked) - 1; at >= 0 && best > 0; at-- {
		if b.places[ranked[at]].Byes > fewest {
			continue
		}
		if rematches := h.rematches(without(ranked, at)); rematches < best {
			chosen = at
			best = rematches
		}
	}
	place := &b.places[ranked[chosen]]
	place.Byes++
	place.Score += 2 * b.rules.Encounters * b.rules.Games
	return without(ranked, chosen)
}
