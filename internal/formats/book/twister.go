package book

// twister is the generator MT19937-64 of Matsumoto and Nishimura.
type twister struct {
	state [312]uint64
	at    int
}

func newTwister(seed uint64) *twister {
	t := &twister{}
	for i := range t.state {
		t.state[i] = seed
		seed = 6364136223846793005*(seed^seed>>62) + uint64(i+1)
	}
	return t
}

func (t *twister) next() uint64 {
	const size, middle, low = len(t.state), 156, 1<<31 - 1
	joined := t.state[t.at]&^low | t.state[(t.at+1)%size]&low
	x := t.state[(t.at+middle)%size] ^ joined>>1 ^ joined&1*0xb5026f5aa96619e9
	t.state[t.at], t.at = x, (t.at+1)%size
	x ^= x >> 29 & 0x5555555555555555
	x ^= x << 17 & 0x71d67fffeda60000
	x ^= x << 37 & 0xfff7eee000000000
	return x ^ x>>43
}

// deck is the order in which fastchess deals a book. Workers that share a seed rely on it to the bit.
type deck struct {
	seed   uint64
	random *twister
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
		other := d.dealt + int(d.random.next()%uint64(len(d.order)-d.dealt))
		d.order[d.dealt], d.order[other] = d.order[other], d.order[d.dealt]
	}
	return int(d.order[place])
}
