package bracket

import "slices"

// largestMatching is the most disjoint pairs that a graph allows, by Edmonds' blossom algorithm.
func largestMatching(size int, joined func(a, b int) bool) (pairs int) {
	m := matcher{
		joined: joined,
		mate:   slices.Repeat([]int{-1}, size),
		parent: make([]int, size),
		base:   make([]int, size),
	}
	for root := range size {
		if m.mate[root] < 0 && m.augment(root) {
			pairs++
		}
	}
	return pairs
}

type matcher struct {
	joined func(a, b int) bool
	mate   []int
	parent []int // the way back to the root, over unmatched edges
	base   []int // the stem of the blossom that holds each vertex
	queue  []int // the outer vertices
	outer  []bool
}

// augment looks for an alternating path from an unmatched root, and flips it.
func (m *matcher) augment(root int) bool {
	for v := range m.base {
		m.parent[v] = -1
		m.base[v] = v
	}
	m.queue = m.queue[:0]
	m.outer = make([]bool, len(m.mate))
	m.reach(root)
	for next := 0; next < len(m.queue); next++ {
		from := m.queue[next]
		for to := range m.mate {
			switch {
			case m.base[from] == m.base[to] || m.mate[from] == to || !m.joined(from, to):
			case m.outer[to]:
				m.shrink(from, to)
			case m.parent[to] >= 0:
			case m.mate[to] >= 0:
				m.parent[to] = from
				m.reach(m.mate[to])
			default:
				m.parent[to] = from
				m.flip(to)
				return true
			}
		}
	}
	return false
}

// flip swaps the matched and unmatched edges on the way from an unmatched vertex back to the root.
func (m *matcher) flip(v int) {
	for v >= 0 {
		back := m.parent[v]
		next := m.mate[back]
		m.mate[v] = back
		m.mate[back] = v
		v = next
	}
}

func (m *matcher) reach(v int) {
	if !m.outer[v] {
		m.outer[v] = true
		m.queue = append(m.queue, v)
	}
}

// shrink treats the odd cycle that an edge between two outer vertices closes as one outer vertex.
func (m *matcher) shrink(a, b int) {
	stem := m.commonStem(a, b)
	inside := make([]bool, len(m.mate))
	m.markSide(a, b, stem, inside)
	m.markSide(b, a, stem, inside)
	for v := range m.base {
		if inside[m.base[v]] {
			m.base[v] = stem
			m.reach(v)
		}
	}
}

// markSide walks one side of a cycle down to its stem, and leaves a way back around the other side.
func (m *matcher) markSide(v, across, stem int, inside []bool) {
	for m.base[v] != stem {
		mate := m.mate[v]
		inside[m.base[v]] = true
		inside[m.base[mate]] = true
		m.parent[v] = across
		across = mate
		v = m.parent[mate]
	}
}

func (m *matcher) commonStem(a, b int) int {
	above := make([]bool, len(m.mate))
	for a = m.base[a]; m.mate[a] >= 0; a = m.base[m.parent[m.mate[a]]] {
		above[a] = true
	}
	above[a] = true
	for b = m.base[b]; !above[b]; {
		b = m.base[m.parent[m.mate[b]]]
	}
	return b
}
