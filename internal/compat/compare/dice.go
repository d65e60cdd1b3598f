package main

import (
	"math/rand/v2"
	"strconv"
)

// dice are the randomness of one line, which thus depends only on the seed and its number.
type dice struct{ *rand.Rand }

func newDice(seed uint64, number int) dice { return dice{rand.New(rand.NewPCG(seed, uint64(number)))} }

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

// between includes both ends.
func (d dice) between(least, most int) int { return least + d.IntN(most-least+1) }

// number is between, as an argument.
func (d dice) number(least, most int) string { return strconv.Itoa(d.between(least, most)) }

func pick[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

// some keeps each word with a chance of one in n.
func (d dice) some(n int, words ...string) (kept []string) {
	for _, word := range words {
		if d.oneIn(n) {
			kept = append(kept, word)
		}
	}
	return kept
}
