package rating

import (
	"maps"
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/lapack/lapack64"
)

// fewNeighbours is how many neighbours a player may have, to be eliminated for less than a row of a matrix costs.
const fewNeighbours = 24

// network is the information matrix of one group's free players, in a form that solves equations.
//
// Players with few opponents are eliminated one by one, as in Gauss's method. Only the core that remains is
// inverted as a square matrix. So a chain of matches, or a gauntlet, takes room in proportion to its players.
type network struct {
	diagonal   []float64
	eliminated []elimination
	core       []int32
	inverse    blas64.General // of the core
}

// link is the negated entry of a matrix between one player and another.
type link struct {
	to     int32
	weight float64
}

type elimination struct {
	player int32
	links  []link
}

// reduce eliminates what it can. Each link stands once, under either of its players.
// The diagonal is changed, and the links that the elimination made between players of the core are returned.
func (n *network) reduce(links [][]link) (added [][]link) {
	r := reduction{network: n, neighbours: neighboursOfLight(links), added: make([][]link, len(links))}
	gone := make([]bool, len(links))
	for most := 1; most <= fewNeighbours; most += 1 + most/2 { // the fewest first, since they add the fewest links
		waiting := make([]int32, len(links))
		for player := range waiting {
			waiting[player] = int32(player)
		}
		for ; len(waiting) > 0; waiting = waiting[1:] {
			player := waiting[0]
			if r.neighbours[player] == nil || len(r.neighbours[player]) > most {
				continue
			}
			gone[player] = true
			for _, l := range r.eliminate(player) {
				waiting = append(waiting, l.to)
			}
		}
	}
	for player := range links {
		if !gone[player] {
			n.core = append(n.core, int32(player))
		}
	}
	return r.added
}

// reduction is a network while its players are being eliminated.
type reduction struct {
	*network
	neighbours []map[int32]float64 // nil for a player who is gone, or who has too many ever to go
	added      [][]link
}

func neighboursOfLight(links [][]link) []map[int32]float64 {
	degrees := make([]int, len(links))
	for player, own := range links {
		degrees[player] += len(own)
		for _, l := range own {
			degrees[l.to]++
		}
	}
	r := reduction{neighbours: make([]map[int32]float64, len(links))}
	for player, degree := range degrees {
		if degree <= 2*fewNeighbours {
			r.neighbours[player] = map[int32]float64{}
		}
	}
	for player, own := range links {
		for _, l := range own {
			r.connect(int32(player), l.to, l.weight)
		}
	}
	return r.neighbours
}

func (r *reduction) connect(a, b int32, weight float64) {
	if r.neighbours[a] != nil {
		r.neighbours[a][b] += weight
	}
	if r.neighbours[b] != nil {
		r.neighbours[b][a] += weight
	}
}

// eliminate links a player's neighbours with each other in its place, and returns its own links.
func (r *reduction) eliminate(player int32) (links []link) {
	for _, other := range slices.Sorted(maps.Keys(r.neighbours[player])) {
		links = append(links, link{other, r.neighbours[player][other]})
		delete(r.neighbours[other], player)
	}
	r.neighbours[player] = nil
	for i, first := range links {
		share := first.weight / r.diagonal[player]
		r.diagonal[first.to] -= share * first.weight
		for _, second := range links[:i] {
			r.connect(first.to, second.to, share*second.weight)
			r.added[first.to] = append(r.added[first.to], link{second.to, share * second.weight})
		}
	}
	r.eliminated = append(r.eliminated, elimination{player, links})
	r.added[player] = nil
	return links
}

// invertCore takes the links from before the reduction and those that it added. It tells whether there is an inverse.
func (n *network) invertCore(linkSets ...[][]link) bool {
	if slices.ContainsFunc(n.eliminated, func(e elimination) bool { return !(n.diagonal[e.player] > 0) }) {
		return false
	}
	size := len(n.core)
	if size == 0 {
		return true
	}
	n.inverse = blas64.General{Rows: size, Cols: size, Stride: size, Data: make([]float64, size*size)}
	places := slices.Repeat([]int{-1}, len(n.diagonal))
	for place, player := range n.core {
		places[player] = place
	}
	for place, player := range n.core {
		n.row(place)[place] = n.diagonal[player]
		for _, links := range linkSets {
			for _, l := range links[player] {
				if other := places[l.to]; other >= 0 {
					n.row(min(place, other))[max(place, other)] -= l.weight
				}
			}
		}
	}
	factor, ok := lapack64.Potrf(blas64.Symmetric{Uplo: blas.Upper, N: size, Stride: size, Data: n.inverse.Data})
	if ok {
		_, ok = lapack64.Potri(factor)
	}
	for i := range size {
		for j := range i {
			n.row(i)[j] = n.row(j)[i]
		}
	}
	return ok
}

func (n *network) row(place int) []float64 { return n.inverse.Data[place*len(n.core):][:len(n.core)] }

// solve multiplies a vector by the inverse of the whole matrix, in place. It is quick for one with few entries.
// Until the core is inverted, its diagonal stands in for it.
func (n *network) solve(vector []float64) {
	for _, e := range n.eliminated {
		if vector[e.player] == 0 {
			continue
		}
		share := vector[e.player] / n.diagonal[e.player]
		for _, l := range e.links {
			vector[l.to] += share * l.weight
		}
	}
	solved := make([]float64, len(n.core))
	for place, player := range n.core {
		if n.inverse.Data == nil {
			solved[place] = vector[player] / n.diagonal[player]
		} else if vector[player] != 0 {
			floats.AddScaled(solved, vector[player], n.row(place))
		}
	}
	for place, player := range n.core {
		vector[player] = solved[place]
	}
	for _, e := range slices.Backward(n.eliminated) {
		sum := vector[e.player]
		for _, l := range e.links {
			sum += l.weight * vector[l.to]
		}
		vector[e.player] = sum / n.diagonal[e.player]
	}
}

// column sets a vector to a player's column of the inverse. A fixed player has none, and gets zeros.
func (n *network) column(vector []float64, player int32) {
	clear(vector)
	if player != fixed {
		vector[player] = 1
		n.solve(vector)
	}
}
