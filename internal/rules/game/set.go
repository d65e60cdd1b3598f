package game

import "iter"

// Set is a set of game numbers, at one bit a game. The zero value is empty.
type Set []uint64

// Add puts a number in the set.
func (s *Set) Add(number int) {
	for len(*s) <= number/64 {
		*s = append(*s, 0)
	}
	(*s)[number/64] |= 1 << (number % 64)
}

// Has tells whether the number is in the set.
func (s Set) Has(number int) bool {
	return number >= 0 && number/64 < len(s) && s[number/64]>>(number%64)&1 != 0
}

// All yields the numbers in order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for number := range 64 * len(s) {
			if s.Has(number) && !yield(number) {
				return
			}
		}
	}
}
