package book

import "math/bits"

// shuffled maps an index to its place in a seeded permutation of count items, using no memory.
// It is a Feistel network over the next even power of two, applied again until it lands in range.
// Stored runs resume by this order, so it must never change.
func shuffled(index, count int, seed uint64) int {
	const rounds = 8
	half := max(2, (bits.Len(uint(count-1))+1)/2)
	mask := uint64(1)<<half - 1
	for value := uint64(index); ; {
		left, right := value>>half, value&mask
		for round := range uint64(rounds) {
			left, right = right, left^scramble(scramble(seed)+round<<40+right)&mask
		}
		value = left<<half | right
		if value < uint64(count) {
			return int(value)
		}
	}
}

// scramble is the output function of SplitMix64.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
