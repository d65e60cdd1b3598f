package rating

import (
	"cmp"
	"math"
	"slices"
)

// findGroups numbers from 1 the sets of players that all reach each other along "took points from" links.
// Only inside such a set are rating differences finite. Anchors count as linked to each other.
// A player in no set gets 0. The anchored set comes first, then the larger ones.
func findGroups(players int, cells []cell, anchors []int) (groupOf []int, groups int) {
	tookFrom := make([][]int32, players)
	gaveTo := make([][]int32, players)
	link := func(taker, giver int) {
		if known := tookFrom[taker]; len(known) == 0 || known[len(known)-1] != int32(giver) {
			tookFrom[taker] = append(known, int32(giver))
			gaveTo[giver] = append(gaveTo[giver], int32(taker))
		}
	}
	for _, c := range cells {
		low, high := c.players()
		halfPoints, games := c.totals()
		if halfPoints > 0 {
			link(low, high)
		}
		if halfPoints < 2*games {
			link(high, low)
		}
	}
	for i, anchor := range anchors {
		link(anchor, anchors[(i+1)%len(anchors)])
	}
	sets := strongComponents(tookFrom, gaveTo)
	for _, set := range sets {
		slices.Sort(set)
	}
	anchored := func(set []int) bool {
		if len(anchors) == 0 {
			return false
		}
		_, found := slices.BinarySearch(set, anchors[0])
		return found
	}
	sets = slices.DeleteFunc(sets, func(set []int) bool { return len(set) == 1 && !anchored(set) })
	weight := func(set []int) int {
		if anchored(set) {
			return math.MaxInt
		}
		return len(set)
	}
	slices.SortFunc(sets, func(a, b []int) int {
		return cmp.Or(cmp.Compare(weight(b), weight(a)), cmp.Compare(a[0], b[0]))
	})
	groupOf = make([]int, players)
	for i, set := range sets {
		for _, player := range set {
			groupOf[player] = i + 1
		}
	}
	return groupOf, len(sets)
}

// strongComponents is Kosaraju's algorithm.
func strongComponents(forward, backward [][]int32) (sets [][]int) {
	seen := make([]bool, len(forward))
	var visit func(links [][]int32, node int, finished []int) []int
	visit = func(links [][]int32, node int, finished []int) []int {
		if seen[node] {
			return finished
		}
		seen[node] = true
		for _, next := range links[node] {
			finished = visit(links, int(next), finished)
		}
		return append(finished, node)
	}
	var order []int
	for node := range forward {
		order = visit(forward, node, order)
	}
	clear(seen)
	for _, node := range slices.Backward(order) {
		if set := visit(backward, node, nil); set != nil {
			sets = append(sets, set)
		}
	}
	return sets
}

// sweep is a run of samples against one opponent that a player won without exception, or lost.
type sweep struct{ opponentElo, samples float64 }

// limitFromSweeps is the rating at which so many straight wins (side 1) or losses (side -1) have a chance of 5%.
// A sample is swept no more often than its expected score says, so the limit holds at any draw rate.
// A limit on the wrong side of the opponents' average says nothing, and is NaN.
func limitFromSweeps(sweeps []sweep, side float64) float64 {
	if len(sweeps) == 0 {
		return math.NaN()
	}
	low, high := side*sweeps[0].opponentElo-20_000, side*sweeps[0].opponentElo+20_000
	for range 50 {
		middle := (low + high) / 2
		logChance := 0.0
		for _, s := range sweeps {
			logChance += s.samples * math.Log(expectedScore(middle-side*s.opponentElo))
		}
		if logChance < math.Log(0.05) {
			low = middle
		} else {
			high = middle
		}
	}
	if low <= side*averageOpponent(sweeps) {
		return math.NaN()
	}
	return side * low
}

func averageOpponent(sweeps []sweep) float64 {
	var sum, samples float64
	for _, s := range sweeps {
		sum += s.samples * s.opponentElo
		samples += s.samples
	}
	return sum / samples
}

// bound gives each player outside all groups its limits on the scale of the first group.
func bound(ratings []Rating, cells []cell) {
	wins := map[int][]sweep{}
	losses := map[int][]sweep{}
	for _, c := range cells {
		player, opponent := c.players()
		halfPoints, _ := c.totals()
		won := halfPoints > 0
		if ratings[player].Group != 0 {
			player, opponent = opponent, player
			won = !won
		}
		if ratings[player].Group != 0 || ratings[opponent].Group != 1 {
			continue
		}
		s := sweep{ratings[opponent].Elo, c.count}
		if won {
			wins[player] = append(wins[player], s)
		} else {
			losses[player] = append(losses[player], s)
		}
	}
	for player := range ratings {
		ratings[player].AtLeast = limitFromSweeps(wins[player], 1)
		ratings[player].AtMost = limitFromSweeps(losses[player], -1)
	}
}
