package rating

import "slices"

// MaxPlayers is how many players a pool can hold.
const MaxPlayers = 1 << playerBits

const playerBits = 24

// Sample is one game, or a pair of games on one opening. Players are numbered from 0.
type Sample struct {
	First, Second int    // First has White, and then Black if there is a second game
	HalfPoints    [2]int // what First scored in each game: 0, 1 or 2
	Paired        bool   // there is a second game
	Repeat        bool   // it repeats an earlier sample, so it is no evidence and the pool ignores it
}

// Pool counts samples. Its size depends on the number of pairings, not of games. The zero value is empty.
type Pool struct {
	// Sorting samples in batches is several times quicker than counting each in a large map.
	counted []cell // never changed, only replaced
	recent  []kind
}

// kind packs all that tells samples apart, such that sorting brings each pairing's kinds together.
// From the top: the lower player, the higher one, and the lower player's half-points
// as White and as Black, in two bits each.
type kind uint64

const (
	notPlayed  = 3
	outcomeLen = 4
)

func (k kind) players() (low, high int) {
	return int(k >> (outcomeLen + playerBits)), int(k >> outcomeLen & (MaxPlayers - 1))
}

// halfPoints is what the lower player scored as White (game 0) or as Black (game 1), or notPlayed.
func (k kind) halfPoints(game int) int { return int(k >> (2 - 2*game) & 3) }

// Add counts a sample. A repeat, or a game against oneself, says nothing and is ignored.
func (p *Pool) Add(s Sample) {
	if s.Repeat || s.First == s.Second {
		return
	}
	low, high := s.First, s.Second
	asWhite, asBlack := s.HalfPoints[0], notPlayed
	if s.Paired {
		asBlack = s.HalfPoints[1]
	}
	if low > high {
		low, high = high, low
		asWhite, asBlack = opposite(asBlack), opposite(asWhite)
	}
	k := kind(low)<<(outcomeLen+playerBits) | kind(high)<<outcomeLen | kind(asWhite<<2|asBlack)
	p.recent = append(p.recent, k)
	const smallestBatch = 256
	if len(p.recent) >= max(smallestBatch, 2*len(p.counted)) {
		p.counted = merge(p.counted, p.recent)
		p.recent = p.recent[:0]
	}
}

func opposite(halfPoints int) int {
	if halfPoints == notPlayed {
		return notPlayed
	}
	return 2 - halfPoints
}

// Clone returns a pool that can grow apart from this one.
func (p *Pool) Clone() *Pool { return &Pool{counted: p.counted, recent: slices.Clone(p.recent)} }

// cell is a kind of sample with its count.
type cell struct {
	kind
	count float64
}

// cells are sorted, so that sums come out the same to the last bit in every run.
func (p *Pool) cells() []cell { return merge(p.counted, slices.Clone(p.recent)) }

// merge counts more samples into a copy of some cells. It sorts the samples.
func merge(cells []cell, samples []kind) []cell {
	slices.Sort(samples)
	merged := make([]cell, 0, len(cells)+len(samples))
	for _, k := range samples {
		for len(cells) > 0 && cells[0].kind <= k {
			merged = append(merged, cells[0])
			cells = cells[1:]
		}
		if len(merged) == 0 || merged[len(merged)-1].kind != k {
			merged = append(merged, cell{kind: k})
		}
		merged[len(merged)-1].count++
	}
	return append(merged, cells...)
}

// totals returns the lower player's half-points and the number of games in one sample.
func (k kind) totals() (halfPoints, games int) {
	for game := range 2 {
		if h := k.halfPoints(game); h != notPlayed {
			halfPoints += h
			games++
		}
	}
	return halfPoints, games
}
