package search

import (
	"math/bits"

	"arbiter/internal/chess"
)

type bound uint8

const (
	lowerBound bound = 1 << iota
	upperBound
	exact = lowerBound | upperBound
)

type entry struct {
	key   uint64
	move  chess.Move
	score int16
	game  uint16
	depth uint8
	bound bound
}

const entriesPerMegabyte = 1 << 20 / 16

// table remembers searched positions. Entries of earlier games count as empty, so a new game touches no memory.
type table struct {
	entries []entry
	game    uint16
}

func (t *table) newGame() {
	if t.game++; t.game == 0 {
		clear(t.entries)
	}
}

func (t *table) slot(key uint64) *entry {
	index, _ := bits.Mul64(key, uint64(len(t.entries)))
	return &t.entries[index]
}

// probe returns the zero entry for an unknown position.
func (t *table) probe(key uint64) entry {
	if e := t.slot(key); e.key == key && e.game == t.game {
		return *e
	}
	return entry{}
}

func (t *table) store(key uint64, move chess.Move, score Score, depth int, b bound) {
	if move == chess.NoMove {
		move = t.probe(key).move
	}
	*t.slot(key) = entry{key: key, move: move, score: int16(score), game: t.game, depth: uint8(depth), bound: b}
}

// settles tells whether a score with this bound makes a search of the window needless.
func (b bound) settles(score, alpha, beta Score) bool {
	return b == exact || b == lowerBound && score >= beta || b == upperBound && score <= alpha
}
