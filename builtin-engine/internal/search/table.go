package search

import (
	"math/bits"
	"sync/atomic"

	"arbiter/internal/rules/chess"
)

type bound uint8

const (
	lowerBound bound = 1 << iota
	upperBound
	exact = lowerBound | upperBound
)

// settles tells whether a score with this bound makes a search of the window needless.
func (b bound) settles(score, alpha, beta Score) bool {
	return b == exact || b == lowerBound && score >= beta || b == upperBound && score <= alpha
}

// entry is what is known of a position. The zero value is nothing.
type entry struct {
	move          chess.Move
	score, static Score
	depth         int
	bound         bound
}

// slot holds an entry in one word, and that word xor the key in another. Threads need no lock:
// a slot that two of them wrote at once matches no key.
type slot struct{ check, data atomic.Uint64 }

const (
	slotsPerMegabyte = 1 << 20 / 16
	ageShift         = 58
)

// table remembers searched positions for all threads.
type table struct {
	slots []slot
	age   uint64 // counts searches; the last six bits are stored
}

func (t *table) clear() {
	if t.age > 0 {
		clear(t.slots)
	}
	t.age = 0
}

func (t *table) slot(key uint64) *slot {
	index, _ := bits.Mul64(key, uint64(len(t.slots)))
	return &t.slots[index]
}

// probe counts mates from the root, so many plies up.
func (t *table) probe(key uint64, ply int) entry {
	s := t.slot(key)
	data := s.data.Load()
	if s.check.Load()^data != key {
		return entry{}
	}
	return entry{
		move:   chess.Move(data),
		score:  Score(int16(data >> 16)).nearer(-ply),
		static: Score(int16(data >> 32)),
		depth:  int(uint8(data >> 48)),
		bound:  bound(data >> 56 & 3),
	}
}

// store keeps a much deeper entry of the present search.
func (t *table) store(key uint64, ply int, e entry) {
	s := t.slot(key)
	old := s.data.Load()
	if old>>ageShift == t.age&63 && e.bound != exact && int(uint8(old>>48)) > e.depth+4 {
		return
	}
	if e.move == chess.NoMove && s.check.Load()^old == key {
		e.move = chess.Move(old)
	}
	data := uint64(e.move) |
		uint64(uint16(e.score.nearer(ply)))<<16 |
		uint64(uint16(e.static))<<32 |
		uint64(e.depth)<<48 |
		uint64(e.bound)<<56 |
		t.age<<ageShift
	s.data.Store(data)
	s.check.Store(data ^ key)
}
