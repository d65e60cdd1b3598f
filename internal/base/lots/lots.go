// Package lots draws the numbers with which cutechess-cli makes all its random choices, so that a seed means the same
// here. Stored runs resume by these numbers, so they must never change.
package lots

// The parameters of the 32-bit Mersenne twister.
const (
	words  = 624
	middle = 397
	matrix = 0x9908b0df
	spread = 1812433253
)

// Stream is a Mersenne twister, but for one thing: its twist adds a word's lowest bit where the published one joins
// the highest. So no library's generator gives its numbers.
type Stream struct {
	state [words]uint32
	place int
}

// New starts a stream from the low 32 bits of a seed.
func New(seed uint64) *Stream {
	s := &Stream{}
	word := uint32(seed)
	for i := range s.state {
		s.state[i] = word
		word = spread*(word^word>>30) + uint32(i+1)
	}
	return s
}

func (s *Stream) next() uint32 {
	following := (s.place + 1) % words
	joined := s.state[s.place]&1 + s.state[following]&(1<<31-1)
	word := s.state[(s.place+middle)%words] ^ joined>>1 ^ (joined&1)*matrix
	s.state[s.place] = word
	s.place = following

	word ^= word >> 11
	word ^= word << 7 & 0x9d2c5680
	word ^= word << 15 & 0xefc60000
	return word ^ word>>18
}

// Below draws a number from 0 to one less than the limit.
func (s *Stream) Below(limit int) int { return int(uint64(s.next()) % uint64(limit)) }

// Skip passes over so many draws.
func (s *Stream) Skip(draws int) {
	for range draws {
		s.next()
	}
}
