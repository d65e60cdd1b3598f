package engine

import (
	"cmp"
	"math/rand/v2"
)

// handicap weakens the engine in ways that do not depend on the machine's speed.
type handicap struct {
	randomPercent int // of its moves
	depth         int
	nodes         uint64
}

// handicaps are those of the levels from 1. The level after the last has none.
var handicaps = [...]handicap{
	{randomPercent: 100, depth: 1},
	{randomPercent: 70, depth: 1},
	{randomPercent: 40, depth: 1},
	{randomPercent: 20, depth: 1},
	{randomPercent: 8, depth: 1},
	{depth: 1},
	{nodes: 250},
	{nodes: 600},
	{nodes: 1500},
	{nodes: 4000},
	{nodes: 12_000},
}

const topLevel = len(handicaps) + 1

// weaken applies a level. Its chance moves follow from the position, so games repeat.
// Of the time limits only the hard one stays, as a guard against losing on time.
func (o *order) weaken(level int, s searcher) {
	if level == topLevel {
		return
	}
	h := handicaps[level-1]
	o.Soft = 0
	o.Depth = tighter(o.Depth, h.depth)
	o.Nodes = tighter(o.Nodes, h.nodes)
	chance := rand.NewPCG(s.key(), uint64(level))
	if int(chance.Uint64()%100) >= h.randomPercent {
		return
	}
	if len(o.only) == 0 {
		o.only = s.moves()
	}
	if n := uint64(len(o.only)); n > 0 {
		o.only = o.only[chance.Uint64()%n:][:1]
	}
}

// tighter is the smaller of two limits, where 0 is none.
func tighter[N int | uint64](a, b N) N { return min(cmp.Or(a, b), cmp.Or(b, a)) }
