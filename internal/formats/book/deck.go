package book

import "gonum.org/v1/gonum/mathext/prng"

// newTwister returns the generator that C++ calls std::mt19937_64.
func newTwister(seed uint64) *prng.MT19937_64 {
	twister := prng.NewMT19937_64()
	twister.Seed(seed)
	return twister
}

// deck is the order in which fastchess deals a book. Workers that share a seed rely on it to the bit.
type deck struct {
	seed   uint64
	random *prng.MT19937_64
	order  []uint32
	dealt  int // the places before this one are final
}

func newDeck(count int, seed uint64) *deck {
	d := &deck{seed: seed, random: newTwister(seed), order: make([]uint32, count)}
	for i := range d.order {
		d.order[i] = uint32(i)
	}
	return d
}

func (d *deck) at(place int) int {
	for ; d.dealt <= place; d.dealt++ {
		other := d.dealt + int(d.random.Uint64()%uint64(len(d.order)-d.dealt))
		d.order[d.dealt], d.order[other] = d.order[other], d.order[d.dealt]
	}
	return int(d.order[place])
}
